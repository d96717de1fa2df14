from pathlib import Path

import pytest
from playwright.sync_api import expect

from hunchwork.formats.table_files import read_raw_table
from tests.support.sheet import SheetDriver

DATA = Path(__file__).parents[1] / "data"


@pytest.fixture
def creature(open_document):
    return SheetDriver(open_document("creature"))


def choose(sheet, item):
    sheet.page.get_by_role("menuitem", name=item).click()


def test_examples_are_typed_into_a_new_table_without_a_pause(open_document):
    sheet = SheetDriver.new(open_document())
    sheet.grid.type("near\t3\tflee\nfar\t12\twait\nnear\t20\tfight\n")
    sheet.expect_count("3 rows")
    sheet.expect_column("Action", ["flee", "wait", "fight"])
    expect(sheet.header("Column 2")).to_have_accessible_name("Column 2: number, attribute")
    sheet.page.reload()
    SheetDriver(sheet.page).expect_column("Column 2", [3, 12, 20])


def test_typing_is_completed_from_the_column(creature):
    creature.settings("Tribe").get_by_text("Norse").wait_for()
    creature.page.keyboard.press("Escape")
    creature.enter(0, "Tribe", "No")
    creature.expect_column("Tribe", ["Norse", "Celtic"])


def test_a_pasted_csv_fills_an_empty_table_and_is_one_undo_step(open_document):
    sheet = SheetDriver.new(open_document())
    sheet.grid.paste((DATA / "attack.csv").read_text())
    sheet.expect_count("12 rows")
    expect(sheet.notices).to_contain_text("“#” only names the rows, so it is ignored")
    sheet.page.get_by_role("button", name="Undo import table").click()
    expect(sheet.header("Action")).to_be_visible()


def test_pasted_rows_are_added_under_the_columns_that_their_header_names(creature):
    creature.grid.click(0, 1)
    creature.grid.press(*["ArrowDown"] * 9)
    creature.grid.paste("tribe\tFeedback\nMaya\t0.5\nInca\t0.6\n")
    creature.expect_count("11 rows")
    creature.grid.expect_row(10, ["", "", "", "Inca", "0.6"])


def test_rows_are_duplicated_moved_and_deleted(creature):
    creature.grid.cell(1, 2).click(button="right")
    choose(creature, "Duplicate row")
    creature.expect_column("Example", ["D1", "D2", "D2", "D3"])
    creature.grid.click(0, 1)
    creature.grid.press("Alt+ArrowDown")
    creature.expect_column("Example", ["D2", "D1", "D2", "D3"])
    creature.grid.select((0, 1), (2, 1))
    creature.grid.press("ControlOrMeta+Delete")
    creature.expect_column("Example", ["D3", "D4"])
    creature.grid.press("ControlOrMeta+z")
    creature.expect_count("10 rows")


def test_columns_are_added_named_moved_and_deleted(creature):
    headers = creature.grid.element.get_by_role("columnheader").get_by_role("button")
    creature.page.get_by_role("button", name="Add a column").click()
    expect(creature.page.get_by_role("textbox", name="Column name")).to_be_focused()
    creature.page.keyboard.type("Size\n")
    expect(creature.page.get_by_role("dialog")).to_have_count(0)
    creature.settings("Size").get_by_role("button", name="Move left").click()
    creature.page.keyboard.press("Escape")
    creature.settings("Defense").get_by_role("button", name="Delete column").click()
    expect(headers).to_have_text(["Example", "Allegiance", "Size", "Tribe", "Feedback"])


def test_rows_are_sorted_and_filtered_and_an_edit_lands_in_the_row_shown(creature):
    creature.settings("Feedback").get_by_role("button", name="Sort descending").click()
    creature.expect_column("Example", ["D2", "D6", "D8"])
    creature.settings("Tribe").get_by_role("checkbox", name="Aztec").check()
    creature.page.keyboard.press("Escape")
    creature.expect_count("2 of 9 rows")
    creature.enter(0, "Feedback", "0.1")
    creature.notices.get_by_role("button", name="Remove the filter Tribe is Aztec").click()
    creature.expect_column("Feedback", [0.4, 0.2, 0.1])


def test_an_entry_goes_to_its_row_though_another_tab_sorts_meanwhile(creature):
    other = creature.page.context.new_page()
    other.goto(creature.page.url)
    theirs = SheetDriver(other)
    creature.grid.click(1, creature.column("Tribe"))
    creature.grid.type("Zulu")
    theirs.settings("Feedback").get_by_role("button", name="Sort descending").click()
    expect(creature.grid.cell(0, 1)).to_have_text("D2")
    creature.grid.press("Enter")
    theirs.expect_column("Tribe", ["Zulu", "Greek"])


def test_a_messy_file_says_what_was_assumed(open_document, tmp_path):
    lines = [f"{['Yes', 'No'][n % 2]};{n},5;{'ab'[n % 2]}" for n in range(30)]
    lines += ["yes ;oops;a", "Yes;0,5;b"]
    (tmp_path / "messy.csv").write_text("\r\n".join(["Armed;Range;Act", *lines]), "utf-16")
    sheet = SheetDriver(open_document(tmp_path / "messy.csv"))
    expect(sheet.notices).to_contain_text("Range: “oops” is not a number")
    expect(sheet.notices).to_contain_text("2 rows contradict each other")
    expect(sheet.grid.row(0).get_by_role("img", name="Contradicts another row")).to_be_visible()
    sheet.notices.get_by_role("listitem").filter(has_text="oops").get_by_role("button").click()
    sheet.expect_column("Range", ["oops"])
    expect(sheet.notices).to_contain_text("Armed: “yes” read as “Yes”")
    sheet.notices.get_by_role("button", name="Keep apart").click()
    expect(
        sheet.settings("Armed").get_by_role("checkbox", name="yes 1", exact=True)
    ).to_be_visible()


def test_a_download_holds_the_table_with_no_live_formula(creature):
    creature.enter(0, "Tribe", "=1+1")
    creature.expect_column("Tribe", ["=1+1"])
    expect(creature.page.get_by_text("Saved", exact=True)).to_be_visible()
    creature.page.get_by_role("button", name="Table menu").click()
    with creature.page.expect_download() as download:
        choose(creature, "Download as CSV")
    data = download.value.path().read_bytes()
    assert b",=1+1" not in data
    assert list(read_raw_table(data, "saved.csv").columns[3][:2]) == ["=1+1", "Celtic"]


def test_a_table_of_100000_rows_is_edited_at_its_far_end(open_document, tmp_path):
    lines = [f"{'ab'[n % 2]},{'xyz'[n % 3]},{'pq'[n % 2]}" for n in range(100_000)]
    (tmp_path / "long.csv").write_text("\n".join(["A,B,C", *lines]))
    sheet = SheetDriver(open_document(tmp_path / "long.csv"))
    sheet.expect_count("100,000 rows")
    sheet.grid.click(0, 2)
    sheet.grid.press("ControlOrMeta+Shift+ArrowDown", "ControlOrMeta+d")
    sheet.grid.expect_row(99_999, ["b", "x", "q"])
    sheet.expect_count("100,000 rows")


def test_notes_that_do_not_fit_one_line_take_another(open_document, tmp_path):
    path = tmp_path / "survey.csv"
    rows = [f"S{n},{n or 'lots'},{'yes' if n % 3 else 'YES'},{n % 2}\n" for n in range(20)]
    path.write_text("Student ID,Hours studied in a week,Part-time job,Passed\n" + "".join(rows))
    notices = SheetDriver(open_document(path)).notices
    for action in ("Show", "Use it", "Keep apart"):
        expect(notices.get_by_role("button", name=action)).to_be_in_viewport(ratio=1)


def test_long_numbers_under_short_headers_are_shown_whole(open_document, tmp_path):
    path = tmp_path / "gold.csv"
    path.write_text("a,b,c\n999999,1234567890123,88888888\n1,2,3\n")
    grid = SheetDriver(open_document(path)).grid
    grid.expect_row(0, [999999, 1234567890123, 88888888])
    clipped = "all => all.filter(e => e.scrollWidth > e.clientWidth).map(e => e.textContent)"
    assert grid.row(0).locator("span").evaluate_all(clipped) == []
