import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.support.canvas import BOXES, Canvas, overlap


@pytest.fixture
def canvas(open_document):
    opened = Canvas(open_document("explaining-away"))
    opened.expect_belief("Locked", "46.0%")
    return opened


def place(node):
    return re.search(r"translate\(.*?\)", node.get_attribute("style"))[0]


def expect_place(node, where, there=True):
    check = expect(node).to_have_attribute if there else expect(node).not_to_have_attribute
    check("style", re.compile(re.escape(where)))


def test_adding_and_naming_a_node_is_one_undo_step(canvas):
    canvas.add(130, 130)
    canvas.enter("<i>Guard</i>")
    canvas.expect_belief("<i>Guard</i>", "50.0%")
    canvas.press("Mod+z")
    expect(canvas.nodes).to_have_count(3)
    canvas.press("Mod+Shift+z")
    expect(canvas.node("<i>Guard</i>")).to_be_visible()


def test_a_node_is_renamed_in_place(canvas):
    canvas.page.mouse.dblclick(*canvas.heading("Gold"))
    canvas.enter("Loot")
    canvas.expect_belief("Loot", "30.0%")


def test_an_arc_that_closes_a_loop_is_refused_and_the_loop_is_lit(canvas):
    canvas.drag_arc("Trap", "Gold")
    expect(canvas.arcs).to_have_count(3)
    canvas.drag_arc("Gold", "Trap")
    expect(canvas.element.get_by_role("alert")).to_contain_text("cannot form a loop")
    expect(canvas.arc("Trap", "Gold")).to_have_attribute("data-look", "loop")
    expect(canvas.arc("Trap", "Locked")).not_to_have_attribute("data-look", "loop")
    expect(canvas.arcs).to_have_count(3)


def test_deleting_an_arc_averages_and_undo_restores(canvas):
    canvas.arc("Gold", "Locked").click()
    canvas.press("Delete")
    canvas.expect_belief("Locked", f"{0.37 * 0.825 + 0.63 * 0.425:.1%}")
    canvas.press("Mod+z")
    canvas.expect_belief("Locked", "46.0%")


def test_states_are_added_renamed_reordered_and_removed_on_the_node(canvas):
    states = canvas.node("Gold").get_by_role("button", name="Gold = ")
    canvas.select("Gold")
    canvas.press("s")
    canvas.enter("fake")
    expect(states).to_have_text(["yes30.0%", "no70.0%", "fake0.0%"])
    expect(canvas.node("Locked").get_by_role("button", name="2 rows not filled")).to_be_visible()

    canvas.press("e")
    canvas.page.keyboard.type("real")
    canvas.press("ArrowDown", "Alt+ArrowUp")
    canvas.node("Gold").get_by_role("button", name="Remove fake").click()
    canvas.node("Gold").get_by_role("button", name="Done").click()
    expect(states).to_have_text(["no70.0%", "real30.0%"])
    canvas.expect_belief("Locked", "46.0%")


def test_a_box_selects_nodes_that_then_move_as_one_step(canvas):
    trap, gold, locked = (canvas.node(name) for name in ("Trap", "Gold", "Locked"))
    before = [place(node) for node in (trap, gold, locked)]
    x, y = canvas.heading("Gold")
    canvas.drag(canvas.point(30, 100), (x, y + 20))
    canvas.drag((x, y), (x + 30, y - 70))
    expect_place(trap, before[0], there=False)
    expect_place(gold, before[1], there=False)
    expect_place(locked, before[2])
    canvas.press("Mod+z")
    expect_place(trap, before[0])
    expect_place(gold, before[1])


def test_nodes_are_copied_within_and_between_documents(canvas):
    canvas.press("Mod+a", "Mod+c", "Mod+v")
    canvas.expect_belief("Locked 2", "46.0%")
    boxes = canvas.nodes.evaluate_all(BOXES)
    assert not any(overlap(a, b) for a, b in combinations(boxes, 2))
    page = canvas.page
    page.get_by_role("button", name="Document menu").click()
    page.get_by_role("menuitem", name="New document").click()
    page.get_by_text("Double-click anywhere").wait_for()
    other = Canvas(page)
    other.press("Mod+v")
    other.state("Locked").click()
    other.expect_belief("Trap", "62.3%")


def test_a_note_is_written_on_the_canvas(canvas):
    canvas.page.mouse.click(*canvas.point(140, 120))
    canvas.press("t")
    canvas.enter("Ask about <b>bluffs</b>")
    expect(canvas.page.get_by_text("Saved", exact=True)).to_be_visible()
    canvas.page.reload()
    expect(canvas.element.get_by_text("Ask about <b>bluffs</b>")).to_be_visible()


def test_a_network_is_drawn_by_keyboard_alone(open_document):
    canvas = Canvas(open_document())
    for key, name in (("n", "Rain"), ("c", "Wet"), ("n", "Hose")):
        canvas.press(key)
        canvas.enter(name)
        expect(canvas.node(name)).to_be_focused()
    canvas.press("a")
    canvas.enter("wet")
    expect(canvas.page.get_by_role("grid", name="P(Wet | Rain, Hose)")).to_be_visible()


def test_find_brings_back_a_node_that_was_panned_away(canvas):
    canvas.page.mouse.move(*canvas.point(60, 300))
    canvas.page.mouse.wheel(0, 3000)
    expect(canvas.node("Gold")).not_to_be_in_viewport()
    canvas.press("/")
    canvas.enter("gol")
    expect(canvas.node("Gold")).to_be_in_viewport()


def test_automatic_layout_puts_parents_above_children(open_document):
    canvas = Canvas(open_document("causal-chain"))
    canvas.page.get_by_role("button", name="Lay out automatically").click()
    expect(canvas.page.get_by_role("button", name="Undo move")).to_be_enabled()
    food, trap, locked = (canvas.heading(name)[1] for name in ("Food", "Trap", "Locked"))
    assert food < trap < locked


def test_the_sheet_lists_the_shortcuts(canvas):
    canvas.press("?")
    sheet = canvas.page.get_by_role("dialog", name="Shortcuts")
    for label in ("Undo", "Add a child", "Fill down", "Rule a state out"):
        expect(sheet.get_by_text(label, exact=True)).to_be_visible()
