"""From an edit in an example table to the repainted tree, in frames of the browser's display."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.browser import editor
from benchmarks.page import frame_times, idle_frame, report, scroll, time_until_painted
from benchmarks.report import print_header

EDITS = 30
ATTRIBUTES = 20


def add_options(parser: argparse.ArgumentParser) -> None:
    """This suite has none."""


def noisy_table(rows: int, random: np.random.Generator) -> str:
    """Three attributes decide the target, but one row in ten is wrong, so the tree is large."""
    codes = random.integers(4, size=(rows, ATTRIBUTES))
    is_yes = (codes[:, :3].sum(axis=1) > 4) ^ (random.random(rows) < 0.1)
    cells = np.c_[np.array(["low", "mid", "high", "top"])[codes], np.where(is_yes, "yes", "no")]
    names = [*(f"Stat {number + 1}" for number in range(ATTRIBUTES)), "Attack"]
    return "\n".join(map(",".join, [names, *cells.tolist()]))


def run(options: argparse.Namespace) -> None:
    print_header("Work", "Median", "95th percentile")
    for rows in (1_000, 100_000):
        with TemporaryDirectory() as folder:
            file = Path(folder) / "noisy.csv"
            file.write_text(noisy_table(rows, np.random.default_rng(options.seed)))
            _measure(file, rows)


def _measure(file: Path, rows: int) -> None:
    with editor(file) as page:
        page.locator(".tree-card").first.wait_for()
        page.wait_for_timeout(2000)
        frame = idle_frame(page)
        page.get_by_role("gridcell").first.click()
        page.keyboard.press("End")
        times = []
        for edit in range(EDITS):
            # A class of its own is sure to show: the legend is drawn with the tree.
            page.keyboard.type(f"new{edit % 2}")
            page.wait_for_timeout(300)
            times.append(
                time_until_painted(
                    page, "keydown", ".tree-legend", lambda: page.keyboard.press("Enter")
                )
            )
            page.wait_for_timeout(300)
            page.keyboard.press("ArrowUp")
        report(f"Cell edit to repainted tree, {rows:,} rows", times, frame)
        page.get_by_role("button", name="Open more of the tree").click()
        page.wait_for_timeout(1500)
        times = frame_times(page, lambda: scroll(page, 600, 250, 10))
        report(f"Pan the opened tree of {rows:,} rows", times, frame)
