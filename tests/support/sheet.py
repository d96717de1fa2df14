"""Drives an example table. Columns go by name, and rows count from 0."""

from playwright.sync_api import expect

from tests.support.grid import Grid


class SheetDriver:
    def __init__(self, page):
        self.page = page
        self.element = page.get_by_role("region", name="Example table")
        self.grid = Grid(page, None)
        self.grid.row(0).wait_for()

    @classmethod
    def new(cls, page):
        """Add a table, which opens ready for typing or pasting."""
        page.get_by_role("button", name="New table").click()
        expect(page.locator(".grid-input")).to_be_focused()
        return cls(page)

    @property
    def notices(self):
        return self.element.get_by_role("list", name="Filters and notes")

    def header(self, name):
        return self.grid.element.get_by_role("button", name=f"{name}: ")

    def column(self, name):
        """The column's place in the grid, once it has been scrolled into view."""
        self.grid.element.hover(position={"x": 100, "y": 45})
        for distance in (0, -100_000, *[400] * 40):
            self.page.mouse.wheel(distance, 0)
            self.page.wait_for_timeout(60)
            if self.header(name).count():
                break
        self.header(name).scroll_into_view_if_needed()
        return int(self.header(name).locator("..").get_attribute("aria-colindex")) - 1

    def settings(self, name):
        self.column(name)
        self.header(name).click()
        return self.page.get_by_role("dialog", name=f"Column {name}")

    def enter(self, row, name, text):
        self.grid.click(row, self.column(name))
        self.grid.type(text + "\n")

    def expect_count(self, text):
        expect(self.element.get_by_role("status")).to_have_text(text)

    def expect_column(self, name, texts):
        column = self.column(name)
        for row, text in enumerate(texts):
            expect(self.grid.cell(row, column)).to_have_text(str(text))
