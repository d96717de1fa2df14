import pytest

from hunchwork.wording import percent


@pytest.mark.parametrize(
    ("chance", "written"),
    [(0, "0.0%"), (1e-9, "<0.1%"), (0.8555, "85.6%"), (0.1445, "14.4%"), (0.9999, ">99.9%")],
)
def test_a_percentage_never_rounds_to_a_certainty_and_complements_add_up(chance, written):
    assert percent(chance) == written
