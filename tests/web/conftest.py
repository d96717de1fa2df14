import pytest

from tests.support.tab import Tab


@pytest.fixture
def open_tab():
    tabs = []

    def connect(server, document):
        tabs.append(Tab(server, document))
        return tabs[-1]

    yield connect
    for tab in tabs:
        tab.close()
