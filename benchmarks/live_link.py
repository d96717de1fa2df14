"""The live link: calls a second over loopback, and what they do to a click in the editor."""

import argparse
import json
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from threading import Event
from time import perf_counter, sleep
from urllib.request import Request, urlopen

from playwright.sync_api import Page

from benchmarks.browser import editor
from benchmarks.page import idle_frame, report, time_until_painted
from benchmarks.report import print_header

WANTED_RATE, SECONDS, CLICKS = 200, 3, 40


def add_options(parser: argparse.ArgumentParser) -> None:
    """This suite has none."""


def _play(address: str, key: str, stop: Event, rate: float) -> float:
    """Call for eight characters, at most `rate` times a second. Returns the rate reached."""
    start = perf_counter()
    for tick in count():
        if stop.is_set() or perf_counter() - start > 60:
            break
        body = {"character": f"guard {tick % 8}", "observe": {"Noise": tick % 3 == 0}}
        headers = {"Authorization": f"Bearer {key}"}
        with urlopen(Request(f"{address}/decide", json.dumps(body).encode(), headers)) as response:
            response.read()
        sleep(max(0, start + (tick + 1) / rate - perf_counter()))
    return tick / (perf_counter() - start)


def _clicks(page: Page) -> list[float]:
    state, times = page.get_by_role("button", name="Noise = yes").element_handle(), []
    for _ in range(CLICKS):
        times.append(time_until_painted(page, "click", ".state-belief", state.click))
        page.wait_for_timeout(150)
    return times


def run(options: argparse.Namespace) -> None:
    with editor("example:guard") as page, ThreadPoolExecutor(1) as game:
        page.get_by_role("button", name="Network").click()
        page.get_by_role("button", name="Noise = yes, ").wait_for()
        origin, _, rest = page.url.partition("/d/")
        id = rest.partition("#")[0]
        key = page.request.get(f"{origin}/api/documents/{id}/key").json()["key"]
        address, frame = f"{origin}/api/live/{id}", idle_frame(page)

        print_header("Work", "Median", "95th percentile")
        report("Click to painted beliefs, with no game", _clicks(page), frame)
        playing = game.submit(_play, address, key, stop := Event(), WANTED_RATE)
        times = _clicks(page)
        stop.set()
        report(f"The same, with {playing.result():.0f} calls a second", times, frame)

        playing = game.submit(_play, address, key, stop := Event(), float("inf"))
        page.wait_for_timeout(SECONDS * 1000)
        stop.set()
        print(
            f"\nOne client calling as fast as it can gets {playing.result():.0f} answers a second."
        )
