"""Drives a learned tree. A node goes by the conditions that lead to it, or by "Root"."""

import re

from playwright.sync_api import expect


class TreeDriver:
    def __init__(self, page):
        self.page = page
        self.element = page.get_by_role("region", name="Learned tree")
        self.status = page.get_by_role("status", name="About this tree")
        self.panel = page.get_by_role("tabpanel")
        self.nodes = self.element.locator(".react-flow__node")
        self.lit = self.element.locator(".tree-card[data-lit] b")

    def node(self, place):
        return self.element.get_by_label(re.compile(f"^{re.escape(place)}: "))

    def expect_node(self, place, start):
        expect(self.node(place)).to_have_accessible_name(re.compile(re.escape(f"{place}: {start}")))

    def candidate(self, name):
        return self.panel.get_by_role("list", name="Columns by gain").get_by_role(
            "button", name=name
        )

    def open_tab(self, name):
        self.page.get_by_role("tab", name=name).click()
