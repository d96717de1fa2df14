"""The grid's keys, clipboard and touch, tried on a probability table."""

import pytest
from playwright.sync_api import expect

from tests.support.canvas import Canvas
from tests.support.grid import Grid


@pytest.fixture
def grid(open_document):
    page = open_document("explaining-away")
    Canvas(page).select("Locked")
    locked = Grid(page, "P(Locked")
    locked.click(0, 2)
    return locked


def test_keys_move_the_cursor_as_in_a_spreadsheet(grid):
    for key, cell in [
        ("Tab", (0, 3)),
        ("Enter", (1, 2)),
        ("Shift+Tab", (0, 3)),
        ("Home", (0, 2)),
        ("ControlOrMeta+End", (3, 3)),
        ("PageUp", (0, 3)),
    ]:
        grid.press(key)
        grid.expect_cursor(*cell)
    grid.press("Shift+ArrowDown", "Shift+ArrowLeft")
    expect(grid.selected).to_have_count(4)
    grid.press("ControlOrMeta+a")
    expect(grid.selected).to_have_count(16)


def test_a_column_typed_at_full_speed_lands_in_order_and_escape_drops_an_entry(grid):
    grid.type("0.9")
    grid.press("Escape")
    grid.type("\n0,2\n30%\n2/5\n")
    for row, cells in enumerate([[0.95, 0.05], [0.2, 0.8], [0.3, 0.7], [0.4, 0.6]]):
        grid.expect_row(row, cells)


def test_one_pasted_value_covers_the_selection(grid):
    grid.select((0, 2), (2, 2))
    grid.paste("0.25\r\n")
    for row, cells in enumerate([[0.25, 0.75]] * 3 + [[0.05, 0.95]]):
        grid.expect_row(row, cells)


def test_an_input_method_can_begin_an_entry(grid):
    devtools = grid.page.context.new_cdp_session(grid.page)
    devtools.send("Input.imeSetComposition", {"text": "0.", "selectionStart": 2, "selectionEnd": 2})
    devtools.send("Input.insertText", {"text": "0.5"})
    grid.press("Enter")
    grid.expect_row(0, [0.5, 0.5])


def test_a_second_tap_opens_a_cell(open_document):
    page = open_document("explaining-away", has_touch=True)
    Canvas(page).select("Locked")
    grid = Grid(page, "P(Locked")
    grid.tap(1, 2)
    grid.expect_cursor(1, 2)
    grid.tap(1, 2)
    expect(page.locator(":focus")).to_have_value("0.7")
    page.keyboard.insert_text("0.4")
    grid.tap(0, 2)
    grid.expect_row(1, [0.4, 0.6])
