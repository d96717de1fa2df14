"""Peak memory and the slowest answer on all 24 networks, each in a process of its own."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from time import perf_counter

import numpy as np

from benchmarks import networks, walks
from benchmarks.report import duration, print_header, print_row
from hunchwork.bayes.inference import Inference, warm_up

CLICKS = 60


def add_options(parser: argparse.ArgumentParser) -> None:
    """This suite has none."""


def run(options: argparse.Namespace) -> None:
    print_header("Network", "Peak memory", "Slowest answer")
    for name in networks.SMALL + networks.OTHERS + networks.LARGE:
        with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
            peak, slowest = pool.submit(_measure, name, options.seed).result()
        print_row(name, f"{peak / 1e6:,.0f} MB", duration(slowest))


def _measure(name: str, seed: int) -> tuple[int, float]:
    import resource  # Windows has none, and can still run the other suites.

    warm_up()
    network = networks.load(name)
    inference, slowest = Inference(network), 0.0
    for click in walks.clicks(network, np.random.default_rng(seed), CLICKS):
        start = perf_counter()
        inference.beliefs()
        slowest = max(slowest, perf_counter() - start)
        walks.apply_click(inference, *click)
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit, slowest
