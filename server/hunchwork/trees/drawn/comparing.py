"""Where a learned tree disagrees with the drawn tree that its examples came from."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hunchwork.tables.cells import spelling_key
from hunchwork.trees.drawn.measuring import Flow, flows, joined
from hunchwork.trees.drawn.model import Among, DrawnTree, Floats, Source, Within
from hunchwork.trees.learned import LearnedTree

Rows = NDArray[np.intp]
Conditions = dict[str, NDArray[np.bool_]]  # By axis: which of its values are meant.

LARGEST = 200  # How many regions are worked out.


@dataclass(frozen=True, eq=False)
class Axis:
    """One column of the situations: its different values, and which of them each situation has."""

    texts: Sequence[str]
    cells: NDArray[np.generic]  # As the learned tree knows them: labels or numbers.
    positions: Rows
    is_number: bool
    source: Source | None = None  # What the drawn tree knows it as, if it tests it.
    values: Floats | None = None


@dataclass
class Region:
    conditions: Conditions
    learned: str
    true: str
    count: int


class Comparison(NamedTuple):
    judged: int  # The situations in which the drawn tree comes to an action.
    agreed: int
    regions: list[Region]  # Largest first.
    consulted: dict[str, int]  # In how many situations the learned tree tests each column.


def compare(
    learned: LearnedTree, tree: DrawnTree, axes: Mapping[str, Axis], count: int
) -> Comparison:
    """Where the drawn tree leaves it to chance, any of its likeliest actions is right, since no
    learner can foresee a roll."""
    truth = _Truth(tree, axes, count)
    consulted: dict[str, int] = defaultdict(int)
    wrong: list[tuple[Rows, str, Conditions]] = []
    for rows, answer, conditions in _leaves(learned, axes, count):
        for name in conditions:
            consulted[name] += len(rows)
        missed = truth.missed(rows, answer)
        ways = truth.ways[missed]
        wrong += [(missed[ways == way], answer, conditions) for way in np.unique(ways)]
    wrong.sort(key=lambda part: -len(part[0]))
    regions = [
        Region(truth.narrow(conditions, rows[0]), answer, truth.action(rows[0]), len(rows))
        for rows, answer, conditions in wrong[:LARGEST]
    ]
    judged = int(np.count_nonzero(truth.highest))
    agreed = judged - sum(len(rows) for rows, *_ in wrong)
    return Comparison(judged, agreed, _merged(regions), dict(consulted))


class _Truth:
    def __init__(self, tree: DrawnTree, axes: Mapping[str, Axis], count: int) -> None:
        self._names = {axis.source: name for name, axis in axes.items()}
        self._values = {
            a.source: a.values for a in axes.values() if a.source and a.values is not None
        }
        situations = {s: v[axes[self._names[s]].positions] for s, v in self._values.items()}
        self._taken: list[tuple[Among | Within, int, Rows]] = []
        self.ways = np.zeros(count, np.intp)  # Equal for situations that take the same branches.
        arriving: dict[str, list[Flow]] = defaultdict(list)
        for id, flow, leaving in flows(tree, situations, count):
            step = tree.steps[id]
            if step.action:
                arriving[step.action].append(flow)
            for branch, part in enumerate(leaving):
                if isinstance(step.test, Among | Within) and len(part.rows):
                    self._taken.append((step.test, branch, part.rows))
                    so_far = np.unique(self.ways[part.rows], return_inverse=True)[1]
                    self.ways[part.rows] = so_far + len(self._taken) * count
        self._actions = {action: joined(parts) for action, parts in arriving.items()}
        self.highest = np.zeros(count)
        for rows, chances in self._actions.values():
            self.highest[rows] = np.maximum(self.highest[rows], chances)
        self._right = {
            action: rows[np.isclose(chances, self.highest[rows])]
            for action, (rows, chances) in self._actions.items()
        }
        self._spellings = {spelling_key(action): action for action in self._actions}

    def missed(self, rows: Rows, answer: str) -> Rows:
        action = answer if answer in self._right else self._spellings.get(spelling_key(answer), "")
        return rows[(self.highest[rows] > 0) & ~np.isin(rows, self._right.get(action, []))]

    def action(self, row: int) -> str:
        return " or ".join(action for action, rows in self._right.items() if row in rows)

    def narrow(self, conditions: Conditions, row: int) -> Conditions:
        """Add what the drawn tree finds out on its way in one situation."""
        found = dict(conditions)
        for test, branch, rows in self._taken:
            if row in rows:
                name, taking = self._names[test.source], test.branch(self._values[test.source])
                found[name] = found.get(name, True) & (taking == branch)
        return found


def _leaves(
    learned: LearnedTree, axes: Mapping[str, Axis], count: int
) -> Iterator[tuple[Rows, str, Conditions]]:
    """The situations that end at each node of the learned tree, its answer, and the way there."""
    start: Conditions = {}
    waiting = [(learned.root, np.arange(count), start)]
    while waiting:
        node, rows, conditions = waiting.pop()
        if (name := node.attribute) is not None:
            axis = axes[name]
            left = conditions.get(name, np.ones(len(axis.texts), bool))
            for key, _, child in node.branches:
                if node.threshold is None:
                    taking = left & (axis.cells == key)
                else:
                    taking = left & ((axis.cells.astype(float) <= node.threshold) == (key == "low"))
                goes = taking[axis.positions[rows]]
                if goes.any():
                    waiting.append((child, rows[goes], conditions | {name: taking}))
                rows, left = rows[~goes], left & ~taking
            conditions = conditions | {name: left}  # The values with no branch.
        if len(rows):
            yield rows, str(node.prediction), conditions


def _merged(regions: list[Region]) -> list[Region]:
    """Join regions with the same mistake that differ along one axis at most."""
    kept: list[Region] = []
    for region in regions:
        for other in kept:
            mine, theirs = region.conditions, other.conditions
            if (region.learned, region.true, mine.keys()) != (
                other.learned,
                other.true,
                theirs.keys(),
            ):
                continue
            if sum(not np.array_equal(mine[name], theirs[name]) for name in mine) <= 1:
                other.conditions = {name: theirs[name] | mine[name] for name in theirs}
                other.count += region.count
                break
        else:
            kept.append(region)
    return sorted(kept, key=lambda region: -region.count)


def describe(conditions: Conditions, axes: Mapping[str, Axis]) -> list[str]:
    """Such as "Health 23 to 25" and "Alarm is drill or alert"."""
    words = []
    for name, axis in axes.items():
        if name not in conditions or (meant := conditions[name]).all():
            continue
        if not axis.is_number:
            words.append(f"{name} is {' or '.join(compress(axis.texts, meant))}")
            continue
        edges = np.flatnonzero(np.diff(meant, prepend=False, append=False)).reshape(-1, 2)
        runs = (dict.fromkeys([axis.texts[first], axis.texts[end - 1]]) for first, end in edges)
        words.append(f"{name} {' or '.join(' to '.join(run) for run in runs)}")
    return words
