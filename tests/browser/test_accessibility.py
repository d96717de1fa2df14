from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from hunchwork.examples import example
from tests.support.canvas import Canvas
from tests.support.documents import observing
from tests.support.tree import TreeDriver

RULES_BY_THEME = {"light": {}, "dark": {"runOnly": ["color-contrast"]}}  # Only colours differ.


def violations(page, within="html"):
    if not page.evaluate("'axe' in window"):  # `Axe.run` would load it again every time.
        page.evaluate(Axe().axe_script)
    found = []
    for theme, rules in RULES_BY_THEME.items():
        page.emulate_media(color_scheme=theme)
        page.wait_for_function(
            "() => !document.getAnimations().some(a => a instanceof CSSTransition)"
        )
        options = {"resultTypes": ["violations"], **rules}
        run = "async (given) => (await axe.run(...given)).violations"
        for rule in page.evaluate(run, [within, options]):
            found += [(theme, rule["id"], node["html"]) for node in rule["nodes"]]
    return found


def check_tabs(page, signs):
    """The whole screen with the first tab, then each other tab. A sign shows that it is filled."""
    for position, (name, sign) in enumerate(signs.items()):
        page.get_by_role("tab", name=name).click()
        expect(page.get_by_role("tabpanel", name=name)).to_contain_text(sign)
        assert violations(page, ".tabs" if position else "html") == [], name


def test_the_home_page_passes_axe(new_page):
    page = new_page(reduced_motion="reduce")
    page.get_by_role("button", name="The locked box").first.wait_for()
    assert violations(page) == []


def test_the_network_screen_passes_axe(open_document):
    document = observing(example("explaining-away"), Locked="yes", Gold="yes")
    page = open_document(document, reduced_motion="reduce")
    Canvas(page).select("Trap")
    page.get_by_role("grid").wait_for()
    check_tabs(
        page, {"Why": "41.1%", "Sums": "rule", "Count": "100", "Ask": "%", "Node": "Depends on"}
    )


def test_the_table_screen_passes_axe(open_document):
    page = open_document("attack", reduced_motion="reduce")
    TreeDriver(page).node("Root").click()
    check_tabs(page, {"Why": "0.541", "Try": "Element", "Rules": "then", "Assess": "Overfitting"})
