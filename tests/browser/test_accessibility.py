import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from hunchwork.examples import example
from tests.support.canvas import Canvas
from tests.support.documents import observing
from tests.support.tree import TreeDriver

pytestmark = pytest.mark.parametrize("theme", ["light", "dark"])


def violations(page, within=None):
    found = Axe().run(page, within, {"resultTypes": ["violations"]}).response["violations"]
    return [(each["id"], node["html"]) for each in found for node in each["nodes"]]


def check_tabs(page, signs):
    """The whole screen with the first tab, then each other tab. A sign shows that it is filled."""
    for position, (name, sign) in enumerate(signs.items()):
        page.get_by_role("tab", name=name).click()
        expect(page.get_by_role("tabpanel", name=name)).to_contain_text(sign)
        assert violations(page, ".tabs" if position else None) == [], name


def test_the_home_page_passes_axe(new_page, theme):
    page = new_page(color_scheme=theme, reduced_motion="reduce")
    page.get_by_role("button", name="The locked box").first.wait_for()
    assert violations(page) == []


def test_the_network_screen_passes_axe(open_document, theme):
    document = observing(example("explaining-away"), Locked="yes", Gold="yes")
    page = open_document(document, color_scheme=theme, reduced_motion="reduce")
    Canvas(page).select("Trap")
    page.get_by_role("grid").wait_for()
    check_tabs(
        page, {"Why": "41.1%", "Sums": "rule", "Count": "100", "Ask": "%", "Node": "Depends on"}
    )


def test_the_table_screen_passes_axe(open_document, theme):
    page = open_document("attack", color_scheme=theme, reduced_motion="reduce")
    TreeDriver(page).node("Root").click()
    check_tabs(page, {"Why": "0.541", "Try": "Element", "Rules": "then", "Assess": "Overfitting"})
