"""The learning curve: how the score changes with the number of examples learned from."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from hunchwork.errors import HunchworkError
from hunchwork.trees.assessment.examples import Examples
from hunchwork.trees.assessment.scores import Learner, blind_guess, score, trial
from hunchwork.trees.assessment.splits import shuffler

POINTS = 12
# Enough for a standard error of half a point; more would only slow the small sizes down.
MOST_TESTED = 10_000


@dataclass(frozen=True)
class Point:
    """Means and standard deviations over the repeats: of accuracy, or of RMSE for numbers."""

    size: int
    test: float
    test_spread: float
    training: float
    training_spread: float


@dataclass(frozen=True)
class Curve:
    points: tuple[Point, ...]
    baseline: float
    sizes: tuple[int, ...]
    repeats: int
    progress: float
    is_numeric: bool


def training_sizes(total: int) -> list[int]:
    """Up to four fifths of the examples, closer together at the start, where the curve bends."""
    most = total * 4 // 5
    if most <= POINTS:
        return list(range(1, most + 1))
    return sorted({round(size) for size in np.geomspace(2, most, POINTS)})


def trace_curve(
    examples: Examples, learn: Learner, repeats: int | None = None, seed: int = 0
) -> Iterator[Curve]:
    """Yields after every tree learned. A repeat shuffles once, then learns from its prefixes."""
    total = len(examples)
    if repeats is None:
        repeats = min(max(200_000 // total, 5), 30)  # Large tables vary less, and cost more.
    if repeats < 1:
        raise HunchworkError(f"A learning curve takes at least 1 repeat, not {repeats}.")
    random, sizes = shuffler(seed), training_sizes(total)
    baseline = score(examples, np.arange(total), blind_guess(examples)).value
    results: dict[int, list[tuple[float, float]]] = {size: [] for size in sizes}
    points: dict[int, Point] = {}
    work = 0
    for _ in range(repeats):
        order = random.permutation(total)
        for size in sizes:
            test = order[size:][-MOST_TESTED:]
            fit, predicted = trial(examples, learn, order[:size], test)
            results[size].append((score(examples, test, predicted).value, fit.value))
            means, spreads = np.mean(results[size], 0).tolist(), np.std(results[size], 0).tolist()
            points[size] = Point(size, means[0], spreads[0], means[1], spreads[1])
            work += size
            progress = work / (repeats * sum(sizes))
            yield Curve((*points.values(),), baseline, (*sizes,), repeats, progress, fit.is_numeric)
