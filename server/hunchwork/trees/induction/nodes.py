"""A tree in flat arrays. Nodes are in breadth-first order, so siblings are neighbours."""

from typing import Literal, NamedTuple, get_args

import numpy as np

from hunchwork.jit import Ints, Record, Records, kernel, subroutine

WhyLeaf = Literal["pure", "no examples", "no attributes left", "depth limit", "leaf size", "pruned"]
WHY_LEAF: tuple[WhyLeaf, ...] = get_args(WhyLeaf)
PURE, NO_EXAMPLES, NO_ATTRIBUTES, DEPTH_LIMIT, LEAF_SIZE, PRUNED = range(6)

LEAF = -1
LOW, HIGH = 1, 2  # The branch codes under a threshold.

NODE = np.dtype(
    [
        ("weight", "f8"),  # Of the examples that reach it.
        ("share", "f8"),  # Of the parent's examples whose value is known.
        ("answer", "f8"),  # A class code, or the mean.
        ("error", "f8"),  # The weight of the other classes, or the variance.
        ("gain", "f8"),
        ("threshold", "f8"),
        ("first_count", "i8"),  # Its class weights are counts[first_count:][:classes].
        ("classes", "i4"),
        ("parent", "i4"),
        ("code", "u4"),  # Of the branch that leads here.
        ("attribute", "i4"),  # Or LEAF.
        ("below", "u4"),  # The codes on either side of the threshold.
        ("above", "u4"),
        ("first_child", "i4"),
        ("children", "i4"),
        ("size", "i4"),
        ("depth", "i4"),
        ("why_leaf", "u1"),
        ("is_pinned", "?"),
    ],
    align=True,
)
# Only the classes present at a node are kept, in order, so that many classes cost little.
COUNT = np.dtype([("weight", "f8"), ("label", "i4"), ("end", "u4")], align=True)


class FlatTree(NamedTuple):
    nodes: Records
    counts: Records


def joined(parts: list[Records]) -> Records:
    """Like `np.concatenate`, which is slow on records."""
    return np.concatenate([part.view(np.uint8) for part in parts]).view(parts[0].dtype)


def class_weights(node: Record, counts: Records, classes: int) -> tuple[float, ...]:
    present = counts[node["first_count"] :][: node["classes"]]
    return tuple(np.bincount(present["label"], present["weight"], classes).astype(float).tolist())


def finish(tree: FlatTree, classes: int) -> FlatTree:
    """Fill in what depends on a node's relatives."""
    _link(tree.nodes)
    _settle_answers(tree.nodes, tree.counts, np.empty(classes, np.int64))
    return tree


@kernel
def _link(nodes: Records) -> None:
    for node in nodes:
        node["size"], node["children"] = 1, 0
    for index in range(len(nodes) - 1, 0, -1):
        parent = nodes[nodes[index]["parent"]]
        parent["first_child"] = index
        parent["children"] += 1
        parent["size"] += nodes[index]["size"]


@kernel
def _settle_answers(nodes: Records, counts: Records, tied: Ints) -> None:
    """An empty node answers as its parent does. Ancestors, nearest first, settle a tied vote."""
    for index in range(len(nodes)):
        node = nodes[index]
        if node["weight"] == 0:
            node["answer"] = nodes[node["parent"]]["answer"]
        elif node["classes"] > 1:
            left, judge = (
                node["classes"] + 0,
                index,
            )  # Adding widens it to the type of what follows.
            for place in range(left):
                tied[place] = counts[node["first_count"] + place]["label"]
            while left > 1 and judge >= 0:
                left = _keep_heaviest(nodes[judge], counts, tied, left)
                judge = nodes[judge]["parent"]
            node["answer"] = tied[0]


@subroutine
def _keep_heaviest(node: Record, counts: Records, tied: Ints, left: int) -> int:
    kept, most, slack = 0, 0.0, node["weight"] * 1e-12
    for place in range(left):
        low, high = node["first_count"], node["first_count"] + node["classes"] - 1
        while low < high:
            middle = (low + high) // 2
            if counts[middle]["label"] < tied[place]:
                low = middle + 1
            else:
                high = middle
        weight = counts[low]["weight"]
        if weight > most + slack:
            kept, most = 0, weight
        if weight >= most - slack:
            tied[kept] = tied[place]
            kept += 1
    return kept
