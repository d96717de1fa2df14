import pytest
from playwright.sync_api import expect

from hunchwork.examples import example
from tests.support.canvas import Canvas
from tests.support.documents import Desk
from tests.support.grid import Grid


@pytest.fixture
def dock(open_document):
    def open_table(node, document="explaining-away"):
        page = open_document(document)
        canvas = Canvas(page)
        page.get_by_role("listbox", name="Nodes").get_by_role("option").get_by_text(
            node, exact=True
        ).click()
        return canvas, Grid(page, f"P({node}")

    return open_table


def three_states():
    desk = Desk(example("locked-box"))
    return desk.do("add_state", node="trap", state="maybe", name="maybe")


def test_typing_along_a_row_leaves_exactly_what_was_typed(dock):
    canvas, grid = dock("Trap", three_states())
    grid.click(0, 0)
    grid.type("0.2\t0.3\t0.5\n")
    grid.expect_row(0, [0.2, 0.3, 0.5])
    canvas.expect_belief("Trap", "50.0%", "maybe")
    grid.type("0.6\n")
    grid.expect_row(0, [0.6, 0.15, 0.25])


def test_a_row_that_cannot_sum_to_one_is_flagged_and_holds_back_beliefs(dock):
    canvas, grid = dock("Trap", three_states())
    grid.click(0, 0)
    grid.type("0.2\t0.2\t0.4\n")
    expect(grid.row(0)).to_contain_text("Sums to 0.8")
    expect(canvas.element.get_by_role("alert")).to_contain_text("table of Trap sums to 0.8")
    expect(canvas.nodes.filter(has_text="%")).to_have_count(0)
    grid.row(0).get_by_role("button", name="Normalise").click()
    canvas.expect_belief("Trap", "25.0%")


def test_a_refused_entry_says_why_and_keeps_its_text(dock):
    canvas, grid = dock("Trap")
    grid.click(0, 0)
    grid.type("45\n")
    expect(canvas.page.get_by_role("alert")).to_contain_text("For a percentage, type 45%")
    grid.press("F2", "End")
    grid.type("%\n")
    grid.expect_row(0, [0.45, 0.55])


def test_a_range_is_copied_filled_down_and_pasted_as_in_a_spreadsheet(dock):
    _, grid = dock("Locked")
    grid.select((0, 2), (1, 3))
    assert grid.copy() == "0.95\t0.05\n0.7\t0.3"
    grid.press("ControlOrMeta+d")
    grid.expect_row(1, [0.95, 0.05])
    grid.click(1, 2)
    grid.paste("10%\r\n0,2\r\n")
    for row, cells in enumerate([[0.95, 0.05], [0.1, 0.9], [0.2, 0.8], [0.05, 0.95]]):
        grid.expect_row(row, cells)
    grid.press("ControlOrMeta+z")
    grid.expect_row(2, [0.8, 0.2])


def test_a_pasted_sheet_is_placed_by_its_labels_not_its_order(dock):
    _, grid = dock("Locked")
    grid.click(2, 3)
    grid.paste(
        "Gold\tTrap\tNo\tYes\n"
        "no\tno\t0.6\t0.4\nno\tyes\t0.8\t0.2\nyes\tno\t0.7\t0.3\nYes\tyes\t0.9\t0.1\n"
    )
    for row, chance in enumerate([0.1, 0.2, 0.3, 0.4]):
        grid.expect_row(row, [chance, round(1 - chance, 1)])


def test_a_paste_that_does_not_fit_changes_nothing(dock):
    canvas, grid = dock("Locked")
    grid.click(3, 2)
    grid.paste("0.1\n0.2")
    expect(canvas.page.get_by_text("the table of Locked ends at row 4")).to_be_visible()
    grid.expect_row(3, [0.05, 0.95])


def test_dragging_a_bar_moves_beliefs_as_it_goes_and_is_one_undo_step(dock):
    canvas, grid = dock("Trap")
    mouse, box = canvas.page.mouse, grid.cell(0, 0).bounding_box()
    x, y = box["x"] + 120, box["y"] + 14
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + 200, y, steps=5)
    canvas.expect_belief("Trap", "100.0%")
    mouse.move(x - 100, y, steps=5)
    canvas.expect_belief("Trap", "0.0%")
    mouse.up()
    grid.press("ControlOrMeta+z")
    canvas.expect_belief("Trap", "37.0%")


def test_the_row_that_matches_the_evidence_is_marked(dock):
    canvas, grid = dock("Locked")
    matches = grid.element.get_by_role("row").filter(has_text="matches the evidence")
    canvas.state("Trap", "no").click()
    expect(matches).to_have_count(2)
    canvas.state("Gold", "yes").click()
    expect(matches).to_have_count(1)
    expect(matches).to_have_attribute("aria-rowindex", "4")


def test_a_push_does_not_overwrite_the_cell_being_typed_in(dock):
    canvas, grid = dock("Trap")
    other = canvas.page.context.new_page()
    other.goto(canvas.page.url)
    Canvas(other).select("Trap")
    grid.click(0, 0)
    grid.type("0.1")
    theirs = Grid(other, "P(Trap")
    theirs.click(0, 0)
    theirs.type("0.9\n")
    canvas.expect_belief("Trap", "90.0%")
    grid.type("5\n")
    theirs.expect_row(0, [0.15, 0.85])


def test_a_table_of_65536_rows_is_edited_at_its_far_end(dock):
    desk = Desk()
    desk.do("add_node", id="big", name="Big", x=700, y=500)
    for number in range(16):
        desk.do("add_node", id=f"p{number}", x=number % 8 * 200, y=number // 8 * 150)
        desk.do("add_arc", parent=f"p{number}", child="big")
    canvas, grid = dock("Big", desk.document)
    expect(grid.cell(0, 16)).to_be_in_viewport()
    canvas.page.get_by_role("button", name="65,536 rows to fill in").click()
    grid.expect_cursor(0, 16)
    grid.type("0.25\n")
    grid.press("ArrowUp", "ControlOrMeta+Shift+ArrowDown", "ControlOrMeta+d")
    canvas.expect_belief("Big", "25.0%")
    grid.expect_row(65_535, [0.25, 0.75])
    assert grid.element.get_by_role("row").count() < 40
    assert grid.copy().split("\n") == ["0.25"] * 65_536


def test_a_wide_table_keeps_its_row_notes_in_view(dock):
    desk = Desk(three_states())
    for number in range(6):
        desk.do("add_node", id=f"cause{number}", x=200 * number, y=-200)
        desk.do("add_arc", parent=f"cause{number}", child="trap")
    canvas, grid = dock("Trap", desk.document)
    grid.click(0, 6)
    grid.type("0.2\t0.2\t")
    grid.expect_cursor(0, 8)
    grid.type("0.4\n")
    mend = grid.row(0).get_by_role("button", name="Sums to 0.8. Normalise")
    for distance in (-2000, 2000):
        canvas.page.mouse.wheel(distance, 0)
        expect(mend).to_be_in_viewport(ratio=1)
    mend.click()
    grid.expect_row(0, [0.25, 0.25, 0.5])
