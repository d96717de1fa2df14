import pytest
from playwright.sync_api import expect


@pytest.fixture
def editor(page):
    page.get_by_role("region", name="Gallery").get_by_role("button", name="The locked box").click()
    page.get_by_role("option", name="Locked").click()
    return page


def test_an_uncertain_clue_moves_beliefs_part_of_the_way(editor):
    trap = editor.get_by_role("button", name="Trap = yes")
    editor.get_by_role("slider", name="If no").focus()
    for _ in range(5):
        editor.keyboard.press("PageDown")
    expect(trap).to_contain_text(f"{(29 + 8 / 2) / (47 + 53 / 2):.1%}")
    editor.get_by_role("complementary", name="Details").get_by_role(
        "button", name="Retract"
    ).click()
    expect(trap).to_contain_text("37.0%")


def test_states_and_parents_are_edited_from_the_side_panel(editor):
    panel = editor.get_by_role("complementary", name="Details")
    panel.get_by_role("button", name="Add state").click()
    expect(panel.get_by_role("textbox", name="State 3")).to_be_focused()
    editor.keyboard.type("jammed\n")
    expect(editor.get_by_role("button", name="Locked = jammed")).to_contain_text("0.0%")
    panel.get_by_role("button", name="Move state jammed up").click()
    expect(panel.get_by_role("textbox", name="State 2")).to_have_value("jammed")

    panel.get_by_role("button", name="Remove parent Trap").click()
    average = f"{(29 / 37 + 18 / 63) / 2:.1%}"
    expect(editor.get_by_role("button", name="Locked = yes")).to_contain_text(average)
    panel.get_by_role("button", name="Add parent").click()
    editor.get_by_role("menuitem", name="Trap").click()
    expect(editor.get_by_role("option", name="depends on Trap")).to_be_visible()
    expect(editor.get_by_role("button", name="Locked = yes")).to_contain_text(average)


def test_a_name_that_is_taken_is_refused(editor):
    name = editor.get_by_role("textbox", name="Name", exact=True)
    name.fill("Trap")
    name.press("Enter")
    expect(editor.get_by_text('There is already a node named "Trap".')).to_be_visible()
    expect(name).to_have_value("Locked")


def test_a_note_still_being_typed_survives_a_reload(editor):
    editor.on("dialog", lambda dialog: dialog.accept())
    note = editor.get_by_role("textbox", name="Note")
    note.fill("Not yet entered")
    editor.reload()
    editor.get_by_role("option", name="Locked").click()
    expect(note).to_have_value("Not yet entered")
