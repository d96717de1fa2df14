"""C4.5's error-based pruning (Quinlan 1993, chapter 4): subtrees are replaced by leaves."""

import math
from statistics import NormalDist

import numpy as np

from hunchwork.jit import Flags, Records, kernel, subroutine
from hunchwork.trees.induction.examples import Floats
from hunchwork.trees.induction.nodes import LEAF, PRUNED, FlatTree, joined

CONFIDENCE = 0.25
_Z = NormalDist().inv_cdf(1 - CONFIDENCE)


def prune(tree: FlatTree) -> FlatTree:
    """Drop each subtree that is not expected to beat a leaf, unless it holds a pin."""
    size = len(tree.nodes)
    kept = np.zeros(size, bool)
    nodes = joined([tree.nodes])  # A copy, as an update starts from the unpruned tree.
    _prune(nodes, np.zeros((size, 3)), np.zeros(size, bool), kept)
    nodes = nodes.take(kept.nonzero()[0])
    nodes["parent"][1:] = (kept.cumsum() - 1)[nodes["parent"][1:]]
    return FlatTree(nodes, tree.counts)


@kernel
def _prune(nodes: Records, below: Floats, holds_pin: Flags, kept: Flags) -> None:
    """`below[node]` sums its children's weights, training errors and expected errors."""
    for index in range(len(nodes) - 1, -1, -1):
        node = nodes[index]
        made, expected = node["error"], _expected_errors(node["weight"], node["error"])
        holds_pin[index] |= node["is_pinned"]
        if node["attribute"] != LEAF:
            # Pieces of rows that were left behind must not pass for errors avoided.
            scale = node["weight"] / below[index, 0]
            helps = below[index, 1] * scale < made - 1e-3
            if holds_pin[index] or (helps and below[index, 2] * scale + 0.1 < expected):
                made, expected = below[index, 1] * scale, below[index, 2] * scale
            else:
                node["attribute"], node["why_leaf"], node["gain"] = LEAF, PRUNED, 0.0
        if index:
            parent = node["parent"]
            below[parent, 0] += node["weight"]
            below[parent, 1] += made
            below[parent, 2] += expected
            holds_pin[parent] |= holds_pin[index]
    kept[0] = True
    for index in range(1, len(nodes)):
        parent = nodes[index]["parent"]
        kept[index] = kept[parent] and nodes[parent]["attribute"] != LEAF


@subroutine
def _expected_errors(weight: float, errors: float) -> float:
    """The upper confidence limit on a leaf's errors: exact for none, Wilson's from one up, and a
    straight line between."""
    if weight == 0:
        return 0.0
    seen = max(errors, 1.0)
    if seen + 0.5 >= weight:
        limit = max(weight, seen)
    else:
        rate, z2 = (seen + 0.5) / weight, _Z * _Z / weight
        margin = math.sqrt(z2 * rate * (1 - rate) + z2 * z2 / 4)
        limit = weight * (rate + z2 / 2 + margin) / (1 + z2)
    if errors >= 1:
        return limit
    flawless = weight * (1 - math.pow(CONFIDENCE, 1 / weight))
    return flawless + errors * (limit - flawless)
