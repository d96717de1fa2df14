"""What a user waits for in the page, in frames of the browser's own display."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from playwright.sync_api import Page

from benchmarks import networks
from benchmarks.browser import editor
from benchmarks.report import print_header, print_row

CLICKS = 40
PAUSE_MS = 400  # Between clicks, as from a quick hand.

# Resolves after the first frame that is drawn with a change to the selected elements in it.
_TIME_UNTIL_PAINTED = """([event, selector]) => { window.timing = new Promise(resolve => {
    let start;
    addEventListener(event, () => { start = performance.now() }, {capture: true, once: true});
    const read = () => [...document.querySelectorAll(selector)].map(e => e.textContent).join();
    const before = read();
    const look = () => {
        if (read() === before) return requestAnimationFrame(look);
        const channel = new MessageChannel();
        channel.port1.onmessage = () => resolve(performance.now() - start);
        channel.port2.postMessage(0);
    };
    requestAnimationFrame(look);
})}"""
_RECORD_FRAMES = """() => {
    const stamps = window.stamps = [];
    const note = time => {
        stamps.push(time);
        if (window.stamps === stamps) requestAnimationFrame(note);
    };
    requestAnimationFrame(note);
}"""


def add_options(parser: argparse.ArgumentParser) -> None:
    """This suite has none."""


def time_until_painted(page: Page, event: str, selector: str, act: Callable[[], object]) -> float:
    """Milliseconds from the DOM `event` that `act` causes until the selected text is repainted."""
    page.evaluate(_TIME_UNTIL_PAINTED, [event, selector])
    act()
    return float(page.evaluate("window.timing"))


def frame_times(page: Page, act: Callable[[], object]) -> list[float]:
    page.evaluate(_RECORD_FRAMES)
    act()
    stamps = page.evaluate("() => { const all = window.stamps; window.stamps = null; return all }")
    return [float(gap) for gap in np.diff(stamps)]


def idle_frame(page: Page) -> float:
    return float(np.median(frame_times(page, lambda: page.wait_for_timeout(500))))


def report(work: str, times: Sequence[float], frame: float) -> None:
    median, slow = np.percentile(times, [50, 95])
    print_row(work, *(f"{time:.0f} ms, {time / frame:.1f} frames" for time in (median, slow)))


def scroll(page: Page, x: float, y: float, distance: float = 120) -> None:
    page.mouse.move(x, y)
    for step in range(90):
        page.mouse.wheel(0, distance if step < 45 else -distance)


def run(options: argparse.Namespace) -> None:
    print_header("Work", "Median", "95th percentile")
    for name in ("alarm", "andes", "munin"):
        _network(name, np.random.default_rng(options.seed))
    _long_table()


def _network(name: str, random: np.random.Generator) -> None:
    variables = [variable for variable in networks.load(name) if variable.parents]
    with editor(networks.path_of(name)) as page:
        page.locator(".react-flow__node").first.wait_for()
        page.wait_for_timeout(2000)
        frame = idle_frame(page)
        if name == "munin":
            times = frame_times(page, lambda: scroll(page, 600, 300, 4))
            report("Pan with all of munin's 1,041 nodes in view", times, frame)
        times = []
        for pick in random.choice(len(variables), CLICKS // 4):
            if name != "alarm":  # Larger networks open too far out to show their states.
                page.keyboard.press("/")
                page.keyboard.type(variables[pick].name + "\n")
                page.wait_for_timeout(700)
            states = page.get_by_role("button", name=f"{variables[pick].name} = ")
            possible = states.filter(has_not=page.get_by_text("0.0%", exact=True))
            if possible.count() > 1:
                state = possible.first.element_handle()
                for _ in range(4):
                    times.append(time_until_painted(page, "click", ".state-belief", state.click))
                    page.wait_for_timeout(PAUSE_MS)
        report(f"Click to painted beliefs on {name}", times, frame)
        if name == "munin":
            report(
                "Pan munin, zoomed in", frame_times(page, lambda: scroll(page, 600, 200, 20)), frame
            )


def _long_table() -> None:
    names = [f"P{number}" for number in range(16)]
    lines = [f"variable {name} {{ type discrete [2] {{ a, b }}; }}" for name in ["Big", *names]]
    families = [*names, f"Big | {', '.join(names)}"]
    lines += [f"probability ({family}) {{ default 0.3, 0.7; }}" for family in families]
    with TemporaryDirectory() as folder:
        (file := Path(folder) / "long.bif").write_text("\n".join(lines))
        with editor(file) as page:
            page.locator(".react-flow__node").first.wait_for()
            page.get_by_role("option", name="Big").click()
            page.wait_for_timeout(1500)
            frame = idle_frame(page)
            times = frame_times(page, lambda: scroll(page, 600, 660))
            report("Scroll a probability table of 65,536 rows", times, frame)
