from playwright.sync_api import expect

from tests.support.canvas import Canvas


def open_ask(open_document):
    page = open_document("explaining-away")
    canvas = Canvas(page)
    page.get_by_role("tab", name="Ask").click()
    return page, canvas, page.get_by_role("textbox", name="Question")


def test_a_question_is_completed_answered_pinned_and_kept_live(open_document):
    page, canvas, box = open_ask(open_document)
    asked = page.get_by_role("region", name="Ask a question")
    box.press_sequentially("P(tr")
    expect(page.get_by_role("option", name="Trap", selected=True)).to_be_visible()
    expect(asked).to_contain_text("Keep typing")
    box.press("Tab")
    page.get_by_role("option", name="and", exact=True).click()
    expect(box).to_have_value("P(Trap and ")
    box.press_sequentially("Glod")
    expect(asked.locator("mark")).to_have_text("Glod")
    expect(asked).to_contain_text('Did you mean "Gold"?')
    box.fill("Trap | Gold, not Gold")
    expect(asked).to_contain_text("impossible")
    box.fill("Trap = ")
    expect(asked.get_by_role("option")).to_have_text(["yes", "no"])
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        box.press(key)
    expect(asked.get_by_role("status", name="P(Trap = no)")).to_contain_text("63.0%")
    box.fill("trap ∧ gold | locked")
    expect(asked.get_by_role("status")).to_have_text("22.9% 0.229239")
    box.press("Enter")
    expect(box).to_have_value("")

    pinned = page.get_by_role("list", name="Pinned questions")
    canvas.state("Gold").click()
    expect(pinned).to_contain_text("1 ignored")
    expect(pinned.get_by_role("status")).to_contain_text("22.9%")
    pinned.get_by_text("Add the observations").click()
    expect(pinned.get_by_role("status")).to_contain_text("41.1%")
    canvas.select("Gold")
    canvas.press("Delete")
    expect(pinned).to_contain_text('The node in "Gold" has been deleted.')
    canvas.press("Mod+z")
    expect(pinned.get_by_role("status")).to_contain_text("41.1%")
    pinned.get_by_role("button", name="Unpin").click()
    expect(pinned).to_have_count(0)


def test_the_evidence_is_weighed_explained_and_followed_up(open_document):
    page, canvas, _ = open_ask(open_document)
    canvas.select("Trap")
    leads = page.get_by_role("list", name="Nodes to check")
    expect(leads.get_by_role("button")).to_have_text(["Locked"])
    expect(leads).to_contain_text("if yes → 62.3%")
    canvas.state("Locked").click()
    canvas.select("Trap")
    expect(page.get_by_role("status", name="Chance of the observations")).to_contain_text("46.0%")
    expect(leads.get_by_role("button")).to_have_text(["Gold"])
    expect(leads).to_contain_text("if yes → 41.1%")

    page.get_by_role("button", name="Most likely explanation").click()
    picks = page.get_by_role("list", name="Likeliest states").get_by_role("listitem")
    expect(picks).to_have_text(["Gold" + "no" + " alone: yes", "Trap" + "yes"])
    expect(page.get_by_role("status", name="Chance of this explanation")).to_contain_text("39.4%")
