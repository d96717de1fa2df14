"""The examples at each node of a level, and their sums."""

import math
from typing import NamedTuple

import numpy as np

from hunchwork.jit import Ints, Record, Records, kernel, subroutine
from hunchwork.trees.induction.examples import Examples, Floats, Unsigned
from hunchwork.trees.induction.nodes import COUNT, LEAF, NO_ATTRIBUTES, NO_EXAMPLES, NODE, PURE


class Groups(NamedTuple):
    """Node n has `rows[starts[n]:starts[n + 1]]`, in the order of `Examples.rows`."""

    rows: Unsigned
    weights: Floats
    starts: Ints

    def only(self, node: int) -> "Groups":
        span = slice(self.starts[node], self.starts[node + 1])
        return one_group(self.rows[span], self.weights[span])


class Level(NamedTuple):
    """Groups, summed up.

    Each count `end`s its class's run in the node's group. `marks` has a number for each grouped
    row: its class's place among the node's counts, or its target in standard deviations from the
    node's mean, which makes gains and their ties independent of the target's unit and origin.
    """

    groups: Groups
    nodes: Records
    counts: Records
    marks: Floats


def one_group(rows: Unsigned, weights: Floats | None = None) -> Groups:
    weights = np.ones(len(rows)) if weights is None else weights
    return Groups(rows, weights, np.array([0, len(rows)], np.int64))


def summarise(examples: Examples, groups: Groups, nodes: Records | None = None) -> Level:
    """Describe each group as a leaf, in `nodes` or in new ones."""
    nodes = np.zeros(len(groups.starts) - 1, NODE) if nodes is None else nodes
    counts = np.empty(min(len(groups.rows), len(nodes) * examples.classes), COUNT)
    marks = np.empty(len(groups.rows))
    summary = _count_classes if examples.classes else _average
    used = summary(*groups, examples.targets, nodes, counts, marks)
    return Level(groups, nodes, counts[:used], marks)


@kernel
def _count_classes(
    rows: Unsigned,
    weights: Floats,
    starts: Ints,
    targets: Floats,
    nodes: Records,
    counts: Records,
    marks: Floats,
) -> int:
    used = 0
    for index in range(len(nodes)):
        node, place, end = nodes[index], starts[index], starts[index + 1]
        first, total, most = used, 0.0, 0.0
        while place < end:
            label, weight = targets[rows[place]], 0.0
            while place < end and targets[rows[place]] == label:
                weight += weights[place]
                marks[place] = used - first
                place += 1
            count = counts[used]
            count["label"], count["weight"], count["end"] = label, weight, place - starts[index]
            used += 1
            total += weight
            if weight > most:
                most, node["answer"] = weight, label
        node["first_count"], node["classes"], node["error"] = first, used - first, total - most
        _make_leaf(node, total, used - first == 1)
    return used


@kernel
def _average(
    rows: Unsigned,
    weights: Floats,
    starts: Ints,
    targets: Floats,
    nodes: Records,
    counts: Records,
    marks: Floats,
) -> int:
    for index in range(len(nodes)):
        node, start, end = nodes[index], starts[index], starts[index + 1]
        total, spread = 0.0, 0.0
        if start < end:
            # Measuring from the lowest target, in units of the range, avoids cancellation,
            # overflow and underflow.
            lowest = targets[rows[start]]
            spread = targets[rows[end - 1]] - lowest
            mean, squares = 0.0, 0.0
            for place in range(start, end):
                marks[place] = (targets[rows[place]] - lowest) / spread if spread else 0.0
                total += weights[place]
                mean += weights[place] * marks[place]
            mean /= total
            for place in range(start, end):
                marks[place] -= mean
                squares += weights[place] * marks[place] * marks[place]
            deviation = math.sqrt(squares / total)
            for place in range(start, end):
                marks[place] /= deviation
            node["answer"] = lowest + mean * spread
            node["error"] = squares / total * spread * spread
        _make_leaf(node, total, spread == 0)
    return 0


@subroutine
def _make_leaf(node: Record, weight: float, is_pure: bool) -> None:
    node["weight"], node["attribute"] = weight, LEAF
    node["why_leaf"] = NO_EXAMPLES if weight == 0 else PURE if is_pure else NO_ATTRIBUTES
