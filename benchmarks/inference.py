"""Clicks, row edits and first answers, against pyAgrum's best setup for each."""

import argparse
import math
from collections.abc import Callable, Sequence
from functools import partial
from statistics import geometric_mean
from time import perf_counter
from typing import Any

import numpy as np

from benchmarks import networks, walks
from benchmarks.agrum import Agrum, Model, setups
from benchmarks.report import duration, print_header, print_row, ratio
from hunchwork.bayes.inference import Inference, warm_up
from hunchwork.bayes.network import Floats, Network

TOLERANCE = 1e-9
SETTLING_CLICKS = 20
GROUPS = {"small": networks.SMALL, "large": networks.LARGE, "all": networks.SMALL + networks.LARGE}


class Ours(Inference):
    def __init__(self, network: Network) -> None:
        super().__init__(network)
        self._names = [variable.name for variable in network]

    def read_all(self) -> list[tuple[float, ...]]:
        beliefs = self.beliefs()
        return [beliefs[name] for name in self._names]


Side = Ours | Agrum
Step = Callable[[], Sequence[Any]]  # Does one piece of work and reads out every belief.


def add_options(parser: argparse.ArgumentParser) -> None:
    choices = [*GROUPS, *GROUPS["all"], *networks.OTHERS]
    parser.add_argument(
        "--networks",
        nargs="+",
        default=["small"],
        choices=choices,
        metavar="NAME",
        help="small (nine; the default), large (nine), all, or names such as alarm",
    )
    parser.add_argument("--walks", type=int, default=3, help="walks on each network (default: 3)")


def run(options: argparse.Namespace) -> None:
    warm_up()
    measures = {"Click": _click_steps, "Row edit": _edit_steps, "First answer": _first_steps}
    print_header("Network", *(cell for title in measures for cell in (title, "pyAgrum", "Ratio")))
    ratios: dict[str, list[float]] = {title: [] for title in measures}
    for name in (name for group in options.networks for name in GROUPS.get(group, [group])):
        network, cells = networks.load(name), []
        for title, measure in measures.items():
            seeds = range(options.seed, options.seed + options.walks)
            ours, theirs = np.mean([_race(name, network, measure, seed) for seed in seeds], axis=0)
            ratios[title].append(theirs / ours)
            cells += [duration(ours), duration(theirs), ratio(theirs / ours)]
        print_row(name, *cells)
    for label, summary in (("Geometric mean", geometric_mean), ("Lowest", min)):
        print_row(label, *(cell for r in ratios.values() for cell in ("", "", ratio(summary(r)))))


Measure = Callable[[Callable[[], Side], Network, np.random.Generator, int], list[Step]]


def _race(name: str, network: Network, measure: Measure, seed: int) -> tuple[float, float]:
    """Mean seconds per step, for us and for pyAgrum's fastest setup on the very same steps."""
    count = 6 if name in networks.LARGE else 40
    steps = measure(partial(Ours, network), network, np.random.default_rng(seed), count)
    ours, answers = _time(steps, math.inf)
    best = math.inf
    for setup in setups(name, network):
        side = partial(Agrum, Model(network), setup)
        theirs, expected = _time(measure(side, network, np.random.default_rng(seed), count), best)
        best = min(best, theirs)
        error = max(np.abs(a - b).max() for a, b in zip(answers, expected, strict=False))
        if not error < TOLERANCE:
            raise SystemExit(f"On {name} with seed {seed}, {setup} differs by {error:.3g}.")
    return ours / len(steps), best / len(steps)


def _time(steps: list[Step], limit: float) -> tuple[float, list[Floats]]:
    """Total seconds and the answers, giving up once the total passes `limit`."""
    total, answers = 0.0, []
    for step in steps:
        start = perf_counter()
        answer = step()
        total += perf_counter() - start
        answers.append(np.concatenate(answer))
        if total > limit:
            break
    return total, answers


def _in_use(side: Side, earlier: list[walks.Click]) -> Side:
    """A side some way into a sitting. Only ours improves its tree from one answer to the next."""
    for click in earlier:
        walks.apply_click(side, *click)
        if isinstance(side, Ours):
            side.read_all()
    side.read_all()
    return side


def _step(side: Side, change: Callable[[], None]) -> Sequence[Any]:
    change()
    return side.read_all()


def _click_steps(
    new: Callable[[], Side], network: Network, rng: np.random.Generator, count: int
) -> list[Step]:
    walk = walks.clicks(network, rng, SETTLING_CLICKS + count)
    side = _in_use(new(), walk[:SETTLING_CLICKS])
    changes = [partial(walks.apply_click, side, *click) for click in walk[SETTLING_CLICKS:]]
    return [partial(_step, side, change) for change in changes]


def _edit_steps(
    new: Callable[[], Side], network: Network, rng: np.random.Generator, count: int
) -> list[Step]:
    side = _in_use(new(), walks.clicks(network, rng, SETTLING_CLICKS))
    edits = walks.row_edits(network, rng, count)
    return [partial(_step, side, partial(side.set_row, *edit)) for edit in edits]


def _first_steps(
    new: Callable[[], Side], network: Network, rng: np.random.Generator, count: int
) -> list[Step]:
    return [lambda: new().read_all()] * (count // 4)
