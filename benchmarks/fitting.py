"""Filling tables from cases: counting against pyAgrum's learner, and EM."""

import argparse
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

import hunchwork
from benchmarks import networks
from benchmarks.agrum import Model, gum
from benchmarks.report import best_time, duration, print_header, print_row, ratio
from hunchwork.bayes import fitting
from hunchwork.bayes.sampling import sample
from hunchwork.library import open_table

ROWS, EM_ROWS = 100_000, 10_000


def add_options(parser: argparse.ArgumentParser) -> None:
    """This suite has none."""


def run(options: argparse.Namespace) -> None:
    print_header("Work", "Hunchwork", "pyAgrum", "Ratio")
    for name in ("asia", "alarm"):
        _compare(name, np.random.default_rng(options.seed))


def _compare(name: str, rng: np.random.Generator) -> None:
    document = hunchwork.load(networks.path_of(name))
    network, net = document.network, Model(document.network).net
    cases = sample(network, ROWS, rng)
    columns = [
        np.array(v.states)[states].tolist() for v, states in zip(network, cases.T, strict=True)
    ]
    with TemporaryDirectory() as folder:
        lines = [[variable.name for variable in network], *zip(*columns, strict=True)]
        (file := Path(folder) / "cases.csv").write_text("\n".join(map(",".join, lines)))

        def their_learner(threads: int) -> Any:
            learner = gum.BNLearner(str(file), net)
            learner.useSmoothingPrior(1)
            learner.setNumberOfThreads(threads)
            return learner

        def their_read_and_count(threads: int) -> None:
            their_learner(threads).learnParameters(net.dag())

        table = open_table(file, as_text=True)
        timings = {
            "already read": (
                best_time(lambda: hunchwork.fit(document, table)),
                min(
                    best_time(partial(their_learner(n).learnParameters, net.dag())) for n in (1, 2)
                ),
            ),
            "from a CSV file": (
                best_time(lambda: hunchwork.fit(document, open_table(file, as_text=True))),
                min(best_time(partial(their_read_and_count, n)) for n in (1, 2)),
            ),
        }
    for source, (ours, theirs) in timings.items():
        work = f"Count {ROWS:,} rows of {name}, {source}"
        print_row(work, duration(ours), duration(theirs), ratio(theirs / ours))

    gappy = np.where(rng.random((EM_ROWS, len(network))) < 1 / 3, -1, cases[:EM_ROWS])
    ones = [np.ones(variable.table.shape) for variable in network]
    em = best_time(lambda: list(fitting.fit(network, gappy, ones)))
    print_row(f"EM on {EM_ROWS:,} rows of {name}, a third missing", duration(em), "", "")
