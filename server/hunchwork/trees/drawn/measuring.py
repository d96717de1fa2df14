"""What a drawn tree costs and does over some situations.

Nothing is rolled: a random decision sends a part of each situation down every branch, so the same
situations always give the same figures, and two trees can be compared exactly.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hunchwork.trees.drawn.model import Chance, DrawnTree, Floats, Situations
from hunchwork.trees.drawn.problems import problems


class Flow(NamedTuple):
    """Some situations by position, each with the chance that it comes this way."""

    rows: NDArray[np.intp]
    weights: Floats

    @property
    def total(self) -> float:
        return float(self.weights.sum())

    def where(self, chosen: NDArray[np.bool_]) -> "Flow":
        return Flow(self.rows[chosen], self.weights[chosen])


def joined(flows: Sequence[Flow]) -> Flow:
    if len(flows) == 1:
        return flows[0]
    rows, places = np.unique(np.concatenate([flow.rows for flow in flows]), return_inverse=True)
    weights = np.bincount(places, np.concatenate([flow.weights for flow in flows]))
    return Flow(rows, weights.astype(float))


def everyone(count: int) -> Flow:
    return Flow(np.arange(count), np.ones(count))


def flows(
    tree: DrawnTree, situations: Situations, count: int
) -> Iterator[tuple[str, Flow, list[Flow]]]:
    """Each step that some situation reaches, with what arrives and what takes each branch."""
    arriving = {tree.root: [everyone(count)]}
    for id in tree.reachable:
        if id not in arriving:
            continue
        step, flow, leaving = tree.steps[id], joined(arriving.pop(id)), []
        if isinstance(step.test, Chance):
            whole = sum(step.test.weights)
            parts = (flow.weights * (weight / whole) for weight in step.test.weights)
            leaving = [Flow(flow.rows, part).where(part > 0) for part in parts]
        elif step.test:
            taken = step.test.branch(situations[step.test.source][flow.rows])
            leaving = [flow.where(taken == branch) for branch in range(len(step.exits))]
        for target, part in zip(step.exits, leaving, strict=False):
            if target and len(part.rows):
                arriving.setdefault(target, []).append(part)
        yield id, flow, leaving


class Measures(NamedTuple):
    """Costs, tests and shares are means over the situations."""

    cost: float
    tests: float
    reached: dict[str, float]  # By step.
    actions: dict[str, float]
    undecided: float  # The share that ends at a loose branch or a broken test.


def measure(tree: DrawnTree, situations: Situations, count: int) -> Measures:
    reached, undecided = {}, 0.0 if tree.root else 1.0
    actions: dict[str, float] = defaultdict(float)
    for id, flow, leaving in flows(tree, situations, count):
        step, reached[id] = tree.steps[id], flow.total / count
        if step.action is not None:
            actions[step.action] += reached[id]
        elif step.test is None:
            undecided += reached[id]
        ways = zip(step.exits, leaving, strict=False)
        undecided += sum(part.total for target, part in ways if not target) / count
    tested = {id: share for id, share in reached.items() if tree.steps[id].test}
    cost = sum(share * tree.steps[id].cost for id, share in tested.items())
    return Measures(cost, sum(tested.values()), reached, dict(actions), undecided)


def path_lengths(tree: DrawnTree) -> tuple[int, int]:
    """The fewest and the most decisions on a path as drawn, from the root to where it ends."""
    lengths: dict[str | None, tuple[int, int]] = {None: (0, 0)}
    for id in reversed(tree.reachable):
        step = tree.steps[id]
        fewest, most = zip(*[lengths[end] for end in step.exits if end] or [(0, 0)], strict=True)
        lengths[id] = (min(fewest) + 1, max(most) + 1) if step.test else (0, 0)
    return lengths[tree.root]


def impossible_actions(tree: DrawnTree) -> set[str]:
    """Those that nothing leads to, or only branches that no situation can take."""
    never = {(p.step, p.branch) for p in problems(tree) if p.kind == "never"}
    possible = {tree.root}
    for id in tree.reachable:
        if id in possible and (step := tree.steps[id]).test:
            possible.update(end for way, end in enumerate(step.exits) if (id, way) not in never)
    done = {step.action for id, step in tree.steps.items() if id in possible}
    return {step.action for step in tree.steps.values() if step.action and step.action not in done}
