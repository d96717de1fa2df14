import pytest
from playwright.sync_api import expect

from hunchwork.document.sheets.building import add_raw_table
from hunchwork.examples import example
from hunchwork.tables.raw import RawTable
from tests.support.canvas import Canvas
from tests.support.documents import Desk
from tests.support.grid import Grid
from tests.support.sheet import SheetDriver


def choose(page, select, option):
    page.get_by_role("button", name=select).click()
    page.get_by_role("option", name=option, exact=True).click()


def test_a_table_is_read_and_typed_as_counts(open_document):
    canvas = Canvas(open_document("locked-box"))
    canvas.select("Locked")
    canvas.page.get_by_role("radio", name="Counts").click()
    grid = Grid(canvas.page, "P(Locked")
    grid.expect_row(0, [29, 8])
    grid.expect_row(1, [18, 45])
    grid.click(0, 1)
    grid.type("30\t10\n1 of 4\n")
    grid.expect_row(1, [1, 3])
    expect(grid.row(1)).to_contain_text("4 cases: little data")
    canvas.expect_belief("Locked", f"{0.37 * 0.75 + 0.63 * 0.25:.1%}")


@pytest.fixture
def boxes(open_document):
    raw = RawTable(["trap", "Shut"], [["yes", "yes", "no"], ["yes", "jammed", "no"]])
    page = open_document(add_raw_table(example("locked-box"), "boxes", "Boxes", raw))
    page.get_by_role("tab", name="Fit").click()
    choose(page, "follow the rows of", "Boxes")
    return Canvas(page)


def test_a_linked_network_follows_its_rows_live(boxes):
    boxes.expect_belief("Trap", f"{5.7 / 13:.1%}")
    other = boxes.page.context.new_page()
    other.goto(boxes.page.url.partition("#")[0] + "#table/boxes")
    SheetDriver(other).enter(3, "trap", "yes")
    boxes.expect_belief("Trap", f"{6.7 / 14:.1%}")
    boxes.select("Trap")
    grid = Grid(boxes.page, "P(Trap")
    expect(grid.row(0)).to_contain_text("4 examples: little data")
    boxes.page.get_by_role("radio", name="My chances").click()
    grid.expect_row(0, [0.37, 0.63])


def test_a_column_and_a_stray_value_are_matched_by_hand(boxes):
    choose(boxes.page, "Column for Locked", "Shut")
    expect(boxes.page.get_by_text("“jammed” (1 row) is no state")).to_be_visible()
    choose(boxes.page, "What “jammed” means", "yes")
    boxes.state("Trap").click()
    boxes.expect_belief("Locked", f"{(290 / 37 + 2) / 12:.1%}")


def test_em_shows_progress_and_can_be_cancelled(open_document):
    desk = Desk()
    for number in range(60):
        desk.do(
            "add_node", id=f"n{number}", x=0, y=number * 120, parents=[f"n{number - 1}"][:number]
        )
        desk.paste(f"n{number}", 0, 0, [["0.9"], ["0.2"]][: 1 + bool(number)])
    desk.do("sample_sheet", sheet="s", rows=20_000, missing=0.8)
    page = open_document(desk.document)
    page.get_by_role("tab", name="Fit").click()
    choose(page, "follow the rows of", "Sample")
    expect(page.get_by_role("progressbar")).to_be_attached()
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_text("Each table counts only the rows")).to_be_attached()
    expect(page.get_by_text("Working out the beliefs")).to_have_count(0)


def test_a_table_is_sampled_and_a_network_is_started_from_one(open_document):
    page = open_document("locked-box")
    page.get_by_role("tab", name="Fit").click()
    page.get_by_role("button", name="Sample a table").click()
    SheetDriver(page).expect_count("1,000 rows")

    page = open_document("attack")
    page.get_by_role("button", name="Table menu").click()
    page.get_by_role("menuitem", name="Start a network").click()
    canvas = Canvas(page)
    expect(canvas.nodes).to_have_count(11)
    canvas.expect_belief("Team size", f"{(6 + 10 / 3) / 22:.1%}", "many")
