"""Timing work, and printing results as Markdown tables, a row at a time."""

import os
import platform
from collections.abc import Callable
from time import perf_counter


def describe_machine() -> str:
    system = f"{platform.system()} {platform.machine()}"
    return f"{system}, {os.cpu_count()} cores, Python {platform.python_version()}"


def print_header(*titles: str) -> None:
    print_row(*titles)
    print("|---" + "|--:" * (len(titles) - 1) + "|")


def print_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def duration(seconds: float) -> str:
    if seconds < 0.9995e-3:
        return f"{seconds * 1e6:.3g} µs"
    return f"{seconds * 1e3:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def ratio(times: float) -> str:
    return f"{times:.1f}x" if times < 10 else f"{times:,.0f}x"


def best_time(work: Callable[[], object]) -> float:
    times: list[float] = []
    while len(times) < 7 and sum(times) < 2:
        start = perf_counter()
        work()
        times.append(perf_counter() - start)
    return min(times)
