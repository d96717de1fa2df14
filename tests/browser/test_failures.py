from playwright.sync_api import expect

from tests.support.canvas import Canvas
from tests.support.sheet import SheetDriver


def lose(page, chunk):
    """As after an upgrade, which gives the page's files new names."""
    page.route(f"**/{chunk}-*.js", lambda route: route.fulfill(status=404))
    return page.get_by_role("alert").filter(has_text="This could not be shown")


def forgive(page_errors, chunk):
    assert page_errors
    page_errors[:] = [error for error in page_errors if chunk not in error]


def test_a_screen_that_cannot_load_says_so_and_a_reload_mends_it(open_document, page_errors):
    page = open_document("locked-box")
    failure = lose(page, "TableScreen")
    page.get_by_role("button", name="New table").click()
    expect(failure).to_be_visible()
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()
    page.unroute_all()
    failure.get_by_role("button", name="Reload").click()
    SheetDriver(page)
    forgive(page_errors, "TableScreen")


def test_a_panel_that_fails_leaves_the_canvas_and_the_other_tabs(open_document, page_errors):
    page = open_document("locked-box")
    canvas, failure = Canvas(page), lose(page, "Derivation")
    page.get_by_role("tab", name="Sums").click()
    expect(failure).to_be_visible()
    canvas.state("Locked").click()
    page.get_by_role("tab", name="Why").click()
    expect(page.get_by_role("status", name="Why")).to_contain_text("61.7%")
    forgive(page_errors, "Derivation")
