"""Growing a tree from the top down, a level at a time."""

from collections.abc import Mapping

import numpy as np

from hunchwork.errors import HunchworkError
from hunchwork.jit import Flags, Ints, Records, kernel
from hunchwork.limits import MAX_TREE_DEPTH, MAX_TREE_NODES, MAX_TREE_ROW_LEVELS
from hunchwork.trees.induction.choice import Settings, are_best
from hunchwork.trees.induction.division import divide
from hunchwork.trees.induction.examples import Examples, Floats, Unsigned
from hunchwork.trees.induction.groups import Groups, summarise
from hunchwork.trees.induction.nodes import (
    DEPTH_LIMIT,
    LEAF,
    LEAF_SIZE,
    NO_ATTRIBUTES,
    NODE,
    PRUNED,
    FlatTree,
    joined,
)
from hunchwork.trees.induction.pins import Path, Pins
from hunchwork.trees.induction.reuse import Reuse
from hunchwork.trees.induction.scoring import CONSTANT, TOO_SMALL, States


def grow(
    examples: Examples,
    settings: Settings,
    groups: Groups,
    pins: Mapping[Path, str],
    reuse: Reuse | None = None,
) -> FlatTree:
    """The tree for one group of examples, with a leaf wherever `reuse` has a subtree to graft.

    What ancestors contribute, the answers of empty and tied nodes, is left to `nodes.finish`.
    """
    pinned = Pins(examples, pins)
    nodes = np.zeros(1, NODE)
    nodes["parent"], nodes["share"] = -1, 1
    levels: list[Records] = []
    counts, size, counted = [], 0, 0
    states, slots = np.full((len(examples.attributes), 1), TOO_SMALL, np.uint8), np.zeros(1, int)
    while True:
        level = summarise(examples, groups, nodes)
        depth = len(levels)
        levels.append(nodes)
        counts.append(level.counts)
        opened = (nodes["why_leaf"] == NO_ATTRIBUTES).nonzero()[0]
        opened = reuse.narrow(groups, opened) if reuse else opened
        splits = 0
        if settings.max_depth is not None and depth >= settings.max_depth:
            nodes["why_leaf"][opened] = DEPTH_LIMIT
        elif len(opened) and examples.attributes:
            scores = settings.score(examples, level, opened, states.take(slots[opened], axis=1))
            states = scores.states
            best = are_best(settings.merits(examples, scores, nodes["weight"][opened]))
            chosen = np.empty(len(opened), np.int64)
            _leftmost(best, chosen)
            pinned.overrule(nodes, opened, scores, chosen)
            splits = _split(nodes, opened, chosen, states, scores.gains, scores.cuts)
        nodes["first_count"] += counted
        if not splits:
            return _assemble(examples, levels, counts)
        _check_depth(depth, len(examples.rows))
        dealt, children = divide(examples, groups, nodes, room=MAX_TREE_NODES - size - len(nodes))
        pinned.descend(nodes, children)
        if reuse:
            reuse.descend(groups, nodes, children)
        groups = dealt
        slots = opened.searchsorted(children["parent"])
        children["parent"] += size
        size, counted, nodes = size + len(nodes), counted + len(level.counts), children


def depth_limit(rows: int) -> int:
    return max(MAX_TREE_DEPTH, MAX_TREE_ROW_LEVELS // rows)


def _check_depth(depth: int, rows: int) -> None:
    if depth >= (limit := depth_limit(rows)):
        raise HunchworkError(
            f"The tree would be more than {limit:,} levels deep, peeling off a few rows at a time. "
            "Limit its depth, or ignore any column that only numbers the rows."
        )


def _assemble(examples: Examples, levels: list[Records], counts: list[Records]) -> FlatTree:
    nodes = joined(levels)
    if examples.ranked:
        cut = nodes["below"].nonzero()[0]
        attributes = nodes["attribute"][cut]
        for attribute in set(attributes.tolist()):
            at = cut[attributes == attribute]
            below, above = nodes["below"][at], nodes["above"][at]
            nodes["threshold"][at] = examples.thresholds(attribute, below, above)
    if not examples.classes:
        nodes["gain"] *= nodes["error"]
    return FlatTree(nodes, joined(counts))


@kernel
def _leftmost(best: Flags, chosen: Ints) -> None:
    for slot in range(len(chosen)):
        chosen[slot] = LEAF
    for attribute in range(len(best) - 1, -1, -1):
        for slot in range(len(chosen)):
            chosen[slot] = attribute if best[attribute, slot] else chosen[slot]


@kernel
def _split(
    nodes: Records, opened: Ints, chosen: Ints, states: States, gains: Floats, cuts: Unsigned
) -> int:
    """Write each open node's test, or why it has none. Returns the number of tests."""
    splits = 0
    for slot in range(len(opened)):
        node, attribute = nodes[opened[slot]], chosen[slot]
        if attribute != LEAF:
            node["attribute"], node["gain"] = attribute, gains[attribute, slot]
            node["below"], node["above"] = cuts[attribute, slot, 0], cuts[attribute, slot, 1]
            splits += 1
            continue
        state = CONSTANT
        for other in range(len(states)):
            state = max(state, states[other, slot])
        if state != CONSTANT:
            node["why_leaf"] = LEAF_SIZE if state == TOO_SMALL else PRUNED
    return splits
