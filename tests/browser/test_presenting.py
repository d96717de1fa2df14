import re

from playwright.sync_api import expect

from hunchwork.examples import example
from tests.support.documents import Desk
from tests.support.lesson import Lesson


def test_a_scenario_is_saved_captioned_applied_updated_moved_and_deleted(open_document):
    page = open_document("locked-box")
    tab = page.context.new_page()
    tab.goto(page.url)
    lesson, other = Lesson(page), Lesson(tab)
    page.bring_to_front()
    lesson.canvas.state("Locked", "no").click()
    lesson.button("Save the evidence as a scenario").click()
    expect(page.get_by_role("textbox", name="Name")).to_be_focused()
    page.keyboard.type("<b>Mine</b>")
    page.keyboard.press("Tab")
    page.keyboard.type("Would you open it?")
    lesson.button("Done").click()
    expect(other.page.get_by_role("region", name="Lesson")).to_contain_text("Would you open it?")
    expect(other.button("<b>Mine</b>")).to_have_attribute("aria-current", "step")

    lesson.button("It is locked").click()
    lesson.canvas.expect_belief("Trap", "61.7%")
    lesson.canvas.press("Mod+Z")
    lesson.canvas.expect_belief("Trap", "15.1%")
    lesson.expect_step("<b>Mine</b>")

    lesson.canvas.state("Locked").click()
    expect(lesson.button("Restore its evidence")).to_be_visible()
    lesson.choose("<b>Mine</b>", "Update from the evidence")
    expect(lesson.button("Restore its evidence")).to_be_hidden()
    lesson.choose("<b>Mine</b>", "Move up")
    lesson.choose("100 boxes", "Delete")
    names = ["Suppose a trap", "Suppose no trap", "It is locked", "Mine", "It is not locked"]
    expect(other.list.get_by_role("listitem")).to_contain_text(names)
    expect(other.list.get_by_role("listitem")).to_have_count(5)


def test_scenarios_are_compared_side_by_side_and_an_impossible_one_is_named(open_document):
    desk = Desk(example("sprinkler"))
    for node, state in [("sprinkler", "no"), ("rain", "no"), ("wet", "yes")]:
        desk.do("observe", node=node, state=state)
    page = open_document(desk.do("save_scenario", scenario="dew", name="Dew"))
    page.get_by_role("button", name="Compare scenarios").click()
    dialog = page.get_by_role("dialog")
    for name in ["Clouds", "A hissing", "Wet, and", "Under a clear", "Dew"]:
        dialog.get_by_role("button", name=name).click()
    expect(dialog.get_by_role("row", name="Rain = yes").get_by_role("cell")).to_have_text(
        ["50.0%", "70.8%", "Impossible", "20.8"]
    )
    expect(dialog.get_by_role("rowheader")).to_have_text(
        ["Rain = yes", "Sprinkler = yes", "Cloudy = yes", "Wet grass = yes"]
    )
    expect(dialog.get_by_text(re.compile("^Dew: .*Wet grass"))).to_be_visible()


def test_fast_presses_are_one_step_each_and_a_detour_does_not_lose_the_place(open_document):
    lesson = Lesson(open_document("sprinkler"))
    lesson.present()
    lesson.canvas.press("PageUp", "ArrowRight", "PageDown", "ArrowDown", "ArrowLeft", "ArrowRight")
    lesson.expect_step("Wet grass")
    lesson.canvas.state("Cloudy").click()
    lesson.canvas.expect_belief("Rain", "97.6%")
    expect(lesson.button("Restore its evidence")).to_be_visible()
    lesson.canvas.press("ArrowRight")
    lesson.expect_step("Wet, and the sprinkler")
    lesson.canvas.expect_belief("Rain", "32.0%")
    lesson.button("Previous scenario").click()
    lesson.expect_step("Wet grass")


def test_presenting_needs_no_scenarios_enlarges_the_graph_and_edits_nothing(open_document):
    desk = Desk(example("explaining-away"))
    for scenario in example("explaining-away").scenarios:
        desk.do("delete_scenario", scenario=scenario)
    lesson = Lesson(open_document(desk.document))
    canvas = lesson.canvas
    width = canvas.node("Trap").bounding_box()["width"]
    canvas.press("Shift+P")
    expect(lesson.page.get_by_role("navigation", name="Contents")).to_be_hidden()
    assert canvas.node("Trap").bounding_box()["width"] > 1.25 * width

    canvas.select("Trap")
    canvas.press("Delete", "N", "ArrowRight")
    canvas.state("Locked").click()
    expect(lesson.why).to_contain_text("Trap rose from 37.0% to 62.3%")
    expect(canvas.nodes).to_have_count(3)
    canvas.press("Escape")
    expect(lesson.button("Present")).to_be_focused()
    canvas.expect_belief("Trap", "62.3%")


def test_impossible_evidence_is_named_beside_the_graph_and_covers_no_node(open_document):
    lesson = Lesson(open_document("sprinkler"))
    lesson.present()
    for node, state in [("Sprinkler", "no"), ("Rain", "no"), ("Wet grass", "yes")]:
        lesson.canvas.state(node, state).click()
    notice = lesson.page.get_by_role("alert").filter(has_text="cannot all be true")
    stage = lesson.canvas.element.bounding_box()
    assert notice.bounding_box()["x"] >= stage["x"] + stage["width"]
    notice.get_by_role("button", name="Retract Wet grass").click()
    lesson.canvas.expect_belief("Wet grass", "0.0%")
