"""Drives the canvas with the real mouse and keys, finding its parts by their ARIA roles."""

import re

from playwright.sync_api import expect

BOXES = "nodes => nodes.map(node => node.getBoundingClientRect().toJSON())"


def overlap(a, b):
    across = a["left"] < b["right"] and b["left"] < a["right"]
    return across and a["top"] < b["bottom"] and b["top"] < a["bottom"]


class Canvas:
    """Points are in pixels from the canvas's top left corner."""

    def __init__(self, page, name="Network"):
        self.page = page
        self.element = page.get_by_role("region", name=name, exact=True)
        self.element.get_by_role("application").wait_for()

    @property
    def nodes(self):
        return self.element.locator("[aria-roledescription=node]")

    @property
    def arcs(self):
        return self.element.get_by_role("button", name=re.compile("^Arc from"))

    def node(self, name):
        return self.element.get_by_role("group", name=name, exact=True)

    def arc(self, parent, child):
        return self.element.get_by_role("button", name=f"Arc from {parent} to {child}", exact=True)

    def state(self, node, state="yes"):
        name = re.compile(f"^{re.escape(node)} = {re.escape(state)}(,|$)".replace("/", r"\/"))
        return self.element.get_by_role("button", name=name)

    def expect_belief(self, node, shown, state="yes"):
        expect(self.state(node, state).get_by_text(shown, exact=True)).to_be_attached()

    def point(self, x, y):
        box = self.element.bounding_box()
        return box["x"] + x, box["y"] + y

    def heading(self, name):
        """Where a node's name is on the screen, once it has stopped moving."""
        self.node(name).hover(position={"x": 40, "y": 12})
        box = self.node(name).bounding_box()
        return box["x"] + 40, box["y"] + 12

    def select(self, name):
        self.page.mouse.click(*self.heading(name))

    def add(self, x, y):
        self.page.mouse.dblclick(*self.point(x, y))

    def enter(self, text):
        self.page.keyboard.type(text + "\n")

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=6)
        self.page.mouse.up()

    def drag_arc(self, source, target):
        """From a node's handle to another node, or to a point."""
        end = self.heading(target) if isinstance(target, str) else self.point(*target)
        self.heading(source)
        handle = self.node(source).get_by_role("button", name="Drag to draw an arc").bounding_box()
        self.drag((handle["x"] + handle["width"] / 2, handle["y"] + handle["height"] / 2), end)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key.replace("Mod", "ControlOrMeta"))
