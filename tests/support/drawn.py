"""Drives a drawn tree's canvas with the real mouse and keys."""

import re

from playwright.sync_api import expect

from tests.support.canvas import Canvas


class Drawn(Canvas):
    def __init__(self, page):
        super().__init__(page, "Drawn tree")
        self.field = self.element.get_by_role("textbox", name="Action or question")

    @classmethod
    def open(cls, page, name):
        page.get_by_role("navigation", name="Contents").get_by_text(name, exact=True).click()
        return cls(page)

    @classmethod
    def new(cls, page):
        contents = page.get_by_role("navigation", name="Contents")
        contents.get_by_role("button", name=re.compile("^New .*tree")).click()
        return cls(page)

    def port(self, step, branch):
        name = re.compile(f"^Port {re.escape(branch)}(,|$)")
        return self.node(step).get_by_role("button", name=name)

    def branch(self, step, branch, target):
        name = f"Branch {branch} from {step} to {target}"
        return self.element.get_by_role("button", name=name, exact=True)

    def name(self, text):
        expect(self.field).to_be_focused()
        self.enter(text)

    def drag_branch(self, step, branch, target):
        """From a port to another step, or to a point."""
        end = self.heading(target) if isinstance(target, str) else self.point(*target)
        self.port(step, branch).hover()
        box = self.port(step, branch).bounding_box()
        self.drag((box["x"] + box["width"], box["y"] + box["height"] / 2), end)

    def grow(self, step, branch, text):
        self.port(step, branch).press("Enter")
        self.name(text)

    def expect_action(self, action):
        expect(self.element.get_by_role("status", name="Action now")).to_have_text(action)
        expect(self.node(action).get_by_role("img", name="The action taken")).to_be_visible()

    def problems(self, count):
        name = {0: "No problems", 1: "1 problem"}.get(count, f"{count} problems")
        return self.element.get_by_role("button", name=name, exact=True)
