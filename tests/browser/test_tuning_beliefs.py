from playwright.sync_api import expect

from hunchwork.examples import example
from tests.support.canvas import Canvas
from tests.support.documents import observing


def test_a_wanted_belief_is_previewed_applied_and_undone(open_document):
    page = open_document(observing(example("locked-box"), Locked="yes"))
    canvas = Canvas(page)
    page.get_by_role("tab", name="Fit").click()
    page.get_by_role("radio", name="From the answer").click()
    page.get_by_role("button", name="P(Trap): ").hover()
    expect(page.get_by_role("mark")).to_have_text("0.37")

    wanted = page.get_by_role("textbox", name="Wanted belief")
    wanted.fill("180")
    wanted.press("Enter")
    expect(page.get_by_role("alert").filter(has_text="from 0 to 100")).to_be_visible()
    wanted.fill("80%")
    wanted.press("Enter")
    change = page.get_by_role("button", name="P(Locked | no Trap) 0.286 → 0.115")
    change.focus()
    expect(page.get_by_role("region", name="Preview")).to_contain_text("Trap61.7% → 80.0%")
    expect(page.get_by_role("mark")).to_have_text("0.2857")
    canvas.expect_belief("Trap", "61.7%")

    change.click()
    canvas.expect_belief("Trap", "80.0%")
    expect(page.get_by_text("It is 80.0%, as you want.")).to_be_visible()
    page.get_by_role("button", name="Undo").click()
    canvas.expect_belief("Trap", "61.7%")
