"""Drives scenarios and Present mode, finding their parts by their ARIA roles."""

from playwright.sync_api import expect

from tests.support.canvas import Canvas


class Lesson:
    def __init__(self, page):
        self.page = page
        self.canvas = Canvas(page)
        self.why = page.get_by_role("status", name="Why")
        self.list = page.get_by_role("list", name="Scenarios")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def present(self):
        self.button("Present").click()
        self.page.get_by_role("main", name="Presentation").get_by_role("application").wait_for()

    def choose(self, scenario, action):
        self.button(scenario).hover()
        self.button(f"Actions for {scenario}").click()
        self.page.get_by_role("menuitem", name=action).click()

    def expect_step(self, name):
        expect(self.page.get_by_role("heading", name=name, exact=True, level=2)).to_be_visible()

    def expect_story(self, pattern, sentence):
        expect(self.why.get_by_role("paragraph")).to_have_text(sentence)
        expect(self.why.get_by_role("heading")).to_have_text(pattern)
