"""Editing and running a drawn tree of 1,001 steps, in frames of the browser's display."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from benchmarks.browser import editor
from benchmarks.page import frame_times, idle_frame, report, scroll, time_until_painted
from benchmarks.report import print_header
from hunchwork.document.mind.steps import BooleanTest, Step, Tree
from hunchwork.document.mind.world import WorldVariable
from hunchwork.document.model import Document
from hunchwork.formats.hunch import write_hunch

DECISIONS = 500
EDITS = 20


def add_options(parser: argparse.ArgumentParser) -> None:
    """This suite has none."""


def balanced_tree() -> Document:
    """Step n leads to steps 2n and 2n + 1, and each level tests a variable of its own."""
    levels = range(1, DECISIONS.bit_length() + 1)
    variables = [WorldVariable(id=f"v{level}", name=f"Fact {level}") for level in levels]
    steps = [
        Step(id=f"s{n}", tree="t", rank=n, action=f"act {n}") for n in range(1, 2 * DECISIONS + 2)
    ]
    for n in range(1, DECISIONS + 1):
        test = BooleanTest(kind="boolean", variable=f"v{n.bit_length()}")
        steps[n - 1] = steps[n - 1].but(
            test=test, exits={"yes": f"s{2 * n}", "no": f"s{2 * n + 1}"}
        )
    return Document().put(*variables, *steps, Tree(id="t", name="Large", root="s1"))


def run(options: argparse.Namespace) -> None:
    print_header("Work", "Median", "95th percentile")
    with TemporaryDirectory() as folder:
        file = Path(folder) / "large.hunch.json"
        file.write_text(write_hunch(balanced_tree()))
        with editor(file) as page:
            _measure(page)


def _time_key(page: Page, key: str, selector: str) -> float:
    page.wait_for_timeout(300)
    return time_until_painted(page, "keydown", selector, lambda: page.keyboard.press(key))


def _measure(page: Page) -> None:
    page.locator(".tree-outcome button").wait_for()
    page.wait_for_timeout(2000)
    frame = idle_frame(page)
    page.get_by_role("button", name="Fit to the window").click()
    page.get_by_role("switch", name="Fact 1").focus()
    times = [_time_key(page, " ", ".tree-outcome") for _ in range(EDITS)]
    report("Control to lit path, 1,001 steps in view", times, frame)

    page.locator(".tree-outcome button").click()
    page.wait_for_timeout(1000)
    times = []
    for edit in range(EDITS):
        page.keyboard.press("F2")
        page.keyboard.type(f"act {edit}")
        times.append(_time_key(page, "Enter", ".tree-outcome"))
    report("Retyped step to lit path, 1,001 steps", times, frame)
    report("Pan 1,001 steps", frame_times(page, lambda: scroll(page, 600, 250, 10)), frame)
