"""Drives a spreadsheet grid as a user would, finding its parts by their ARIA roles."""

from playwright.sync_api import expect


class Grid:
    """Rows count from 0 below the header, and columns from 0 with the label columns included."""

    def __init__(self, page, name):
        self.page = page
        self.element = page.get_by_role("grid", name=name)

    def row(self, row):
        return self.element.locator(f'[role=row][aria-rowindex="{row + 2}"]')

    def cell(self, row, column):
        return self.row(row).locator(f'[aria-colindex="{column + 1}"]')

    @property
    def selected(self):
        return self.element.locator("[aria-selected=true]")

    def _point(self, row, column):
        """A point on the cell's text, clear of anything drawn beside it."""
        self.cell(row, column).wait_for()
        box = self.cell(row, column).bounding_box()
        return box["x"] + 20, box["y"] + box["height"] / 2

    def click(self, row, column):
        self.page.mouse.click(*self._point(row, column))

    def double_click(self, row, column):
        self.page.mouse.dblclick(*self._point(row, column))

    def tap(self, row, column):
        self.page.touchscreen.tap(*self._point(row, column))

    def select(self, start, end):
        """Drag from one (row, column) to another."""
        self.page.mouse.move(*self._point(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self._point(*end), steps=3)
        self.page.mouse.up()

    def type(self, text):
        """Type with no pauses. In `text`, a tab presses Tab and a newline Enter."""
        for character in text:
            self.page.keyboard.press({"\t": "Tab", "\n": "Enter"}.get(character, character))

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def paste(self, text):
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.press("ControlOrMeta+v")

    def copy(self, key="ControlOrMeta+c"):
        self.page.evaluate("navigator.clipboard.writeText('')")
        self.press(key)
        # Rows that are not loaded reach the clipboard a moment later.
        for _ in range(200):
            if text := self.page.evaluate("navigator.clipboard.readText()"):
                return text
            self.page.wait_for_timeout(50)
        raise AssertionError("Nothing was copied.")

    def expect_row(self, row, texts):
        """Wait until the cells after the labels read `texts`."""
        cells = self.row(row).locator("[role=gridcell][aria-selected]")
        expect(cells).to_have_text([str(text) for text in texts])

    def expect_cursor(self, row, column):
        """Wait until this is the cell that a screen reader is told has the focus."""
        cell = self.cell(row, column)
        expect(cell).to_be_in_viewport(ratio=0.9)
        focused = self.page.locator(":focus")
        expect(focused).to_have_attribute("aria-activedescendant", cell.get_attribute("id"))
