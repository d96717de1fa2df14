import random

import pytest
from playwright.sync_api import expect

from hunchwork.document.sheets.building import raw_table
from hunchwork.examples import example
from tests.support.sheet import SheetDriver
from tests.support.tree import TreeDriver


@pytest.fixture
def attack(open_document):
    page = open_document("attack")
    tree = TreeDriver(page)
    tree.expect_node("Root", "Team size, gain 0.541")
    return page, tree, SheetDriver(page)


def test_a_pasted_table_grows_a_tree_whose_root_follows_edits_in_two_tabs(open_document):
    document = example("attack")
    raw = raw_table(document, *document.sheets)
    page = open_document()
    sheet, tree = SheetDriver.new(page), TreeDriver(page)
    expect(page.get_by_text("The tree will grow here")).to_be_visible()
    sheet.grid.paste("\n".join(map("\t".join, [raw.names, *zip(*raw.columns, strict=True)])))
    tree.expect_node("Root", "Team size, gain 0.541")
    expect(tree.candidate("Team size")).to_have_text("Team size 0.541")
    expect(tree.candidate("Element")).to_have_text("Element 0.000")

    other = page.context.new_page()
    other.goto(page.url)
    TreeDriver(other).expect_node("Root", "Team size")
    for row in (0, 2, 5):
        sheet.enter(row, "Team size", "single")
    tree.expect_node("Root", "Time, gain 0.208")
    TreeDriver(other).expect_node("Root", "Time, gain 0.208")


def test_a_selected_node_shows_its_rows_and_its_tie_and_can_be_pinned(attack):
    _, tree, sheet = attack
    tree.node("Team size = many").click()
    expect(sheet.element.get_by_role("status")).to_contain_text("6 of 12")
    expect(tree.panel).to_contain_text("A 5-way tie")
    tree.candidate("Time").click()
    tree.panel.get_by_role("button", name="Pin it here").click()
    tree.expect_node("Team size = many", "Time, gain 0.252")
    expect(tree.panel).to_contain_text("Left alone, the tree would choose On quest")
    tree.panel.get_by_role("button", name="Unpin Time").click()
    tree.expect_node("Team size = many", "On quest")


def test_an_edit_flashes_what_it_changed_and_leaves_the_selected_node_in_place(attack):
    page, tree, sheet = attack
    selected = tree.node("Team size = many")
    selected.click()
    expect(sheet.element.get_by_role("status")).to_contain_text("6 of 12")
    column, before = sheet.column("Attack"), selected.bounding_box()
    page.evaluate(
        """() => { const animate = Element.prototype.animate; window.flashed = [];
        Element.prototype.animate = function (...all) {
            flashed.push(this.querySelector("b")?.textContent);
            return animate.apply(this, all) } }"""
    )
    sheet.grid.click(0, column)
    sheet.grid.type("Y\n")
    expect(tree.node("Team size = many, On quest = T, Element = air")).to_have_count(0)
    flashed = page.evaluate("flashed.filter(Boolean)")
    assert flashed
    assert "Team size" not in flashed
    expect(selected).to_contain_class("selected")
    assert selected.bounding_box() == pytest.approx(before, abs=1)


def test_a_drag_of_the_depth_slider_is_one_undo_step(attack):
    page, tree, _ = attack
    thumb = page.get_by_role("slider", name="Depth").locator("../..").bounding_box()
    page.mouse.move(thumb["x"] + 7, thumb["y"] + 7)
    page.mouse.down()
    page.mouse.move(thumb["x"] - 120, thumb["y"] + 7, steps=20)
    page.mouse.up()
    expect(tree.status).to_have_text("3 leaves, 1 level deep")
    page.keyboard.press("ControlOrMeta+z")
    expect(tree.status).to_have_text("8 leaves, 4 levels deep")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()


def test_stepping_makes_one_split_at_a_time_and_explains_each(attack):
    page, tree, _ = attack
    page.get_by_role("button", name="Step through").click()
    tree.expect_node("Root", "not split yet")
    page.get_by_role("button", name="Next split").click()
    tree.expect_node("Team size = many", "not split yet")
    page.get_by_role("button", name="Play").click()
    expect(tree.panel).to_contain_text("Split on On quest")
    page.get_by_role("button", name="Back to the whole tree").click()
    expect(tree.nodes).to_have_count(12)


def test_a_row_or_a_typed_case_lights_its_path_even_through_a_fold(attack):
    page, tree, sheet = attack
    tree.element.get_by_role("button", name="Fold On quest").click()
    expect(tree.nodes).to_have_count(4)
    sheet.grid.click(3, 2)
    expect(tree.lit).to_have_text(["Team size", "On quest", "Element", "Achievement", "Y"])
    expect(tree.status).to_have_text("Predicts Y (100%)")
    tree.open_tab("Try")
    element = page.get_by_role("combobox", name="Element")
    expect(element).to_have_value("air")
    element.fill("lava")
    expect(tree.lit).to_have_text(["Team size", "On quest", "Element"])
    expect(tree.status).to_contain_text("unseen value")
    element.fill("")
    element.blur()
    expect(tree.status).to_contain_text("missing value")
    element.click()
    page.get_by_role("option", name="earth").click()
    expect(tree.lit).to_have_text(["Team size", "On quest", "Element", "Y"])


def test_rules_light_their_leaves_and_copy_as_text(attack):
    page, tree, _ = attack
    tree.open_tab("Rules")
    tree.panel.get_by_role("button", name="Team size = single").hover()
    expect(tree.lit).to_have_text(["Team size", "N"])
    tree.panel.get_by_role("button", name="Copy as text").click()
    expect(page.get_by_text("Copied 8 rules.")).to_be_visible()
    lines = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert lines[0] == "if Team size = few then Attack = Y  (4 examples)"
    assert len(lines) == 8


def test_a_wide_fan_is_folded_until_more_is_asked_for(open_document, tmp_path):
    draw = random.Random(1)
    rows = [f"t{draw.randrange(30)},{draw.choice('ab')},{draw.choice('YN')}" for _ in range(600)]
    (file := tmp_path / "towns.csv").write_text("\n".join(["Town,Side,Attack", *rows]))
    tree = TreeDriver(open_document(file))
    tree.element.get_by_role("button", name="24 more branches").click()
    expect(tree.element.get_by_role("button", name="more branches")).to_have_count(0)
    expect(tree.node("Town = t22")).to_be_visible()


def test_the_legend_lies_outside_the_picture(open_document):
    tree = TreeDriver(open_document("attack"))
    legend = tree.page.get_by_role("note", name="Legend").bounding_box()
    assert legend["y"] + legend["height"] <= tree.element.bounding_box()["y"]
