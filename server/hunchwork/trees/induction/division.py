"""Dealing each node's examples to its branches."""

import numpy as np

from hunchwork.errors import HunchworkError
from hunchwork.jit import Ints, Record, Records, kernel, subroutine
from hunchwork.limits import MAX_TREE_NODES
from hunchwork.trees.induction.examples import UNKNOWN, Examples, Floats, Unsigned
from hunchwork.trees.induction.groups import Groups
from hunchwork.trees.induction.nodes import HIGH, LEAF, LOW, NODE

# An attribute with more values than this gets branches only for those that reach the node.
MAX_EMPTY_BRANCHES = 32


def divide(
    examples: Examples,
    groups: Groups,
    nodes: Records,
    room: int = MAX_TREE_NODES,
) -> tuple[Groups, Records]:
    """The next level's groups and its nodes, whose `parent` counts within `nodes`.

    A row whose value is unknown goes down each branch, weighted by that branch's share.
    """
    piece = examples.smallest_piece
    tested = nodes["attribute"] != LEAF
    widths = np.where(examples.is_number, HIGH, examples.widths)[nodes["attribute"]] * tested
    widest = int(widths.max())
    sizes = groups.starts[1:] - groups.starts[:-1]
    most = np.minimum(widths, np.maximum(sizes, MAX_EMPTY_BRANCHES)).sum()
    children, sizes = np.zeros(most, NODE), np.zeros(most + 1, np.int64)
    branches, scratch = np.empty(len(groups.rows), np.uint32), np.zeros((2, widest + 1), np.int64)
    found = _plan(
        *(examples.codes, *groups, nodes, widths, piece, branches),
        *(children, sizes[1:], scratch[0], np.zeros(widest + 1)),
    )
    if found > room:
        raise HunchworkError(
            f"The tree would have more than {MAX_TREE_NODES:,} nodes. "
            "Limit its depth, or ask for larger leaves."
        )
    children, sizes = children[:found], sizes[: found + 1]
    if widest > MAX_EMPTY_BRANCHES:
        order = np.lexsort((children["code"], children["parent"]))
        children, sizes[1:] = children[order], sizes[1:][order]
    starts = sizes.cumsum()
    dealt = Groups(np.empty(starts[-1], np.uint32), np.empty(starts[-1]), starts)
    _deal(*groups, branches, piece, children, *dealt, scratch[0], scratch[1])
    return dealt, children


@kernel
def _plan(
    codes: Unsigned,
    rows: Unsigned,
    weights: Floats,
    starts: Ints,
    nodes: Records,
    widths: Ints,
    piece: float,
    branches: Unsigned,
    children: Records,
    sizes: Ints,
    tally: Ints,
    load: Floats,
) -> int:
    """Note each row's branch code, and list the children with their numbers of rows.

    `tally` and `load` are scratch, indexed by branch code.
    """
    found = 0
    for index in range(len(nodes)):
        node, start, end = nodes[index], starts[index], starts[index + 1]
        if node["attribute"] == LEAF:
            continue
        column, below, known = codes[node["attribute"]], node["below"], 0.0
        for place in range(np.uint64(start), np.uint64(end)):
            code = column[rows[place]]
            if below and code != UNKNOWN:
                code = np.uint32(LOW if code <= below else HIGH)
            branches[place] = code
            tally[code] += 1
            load[code] += weights[place]
            known += weights[place] if code != UNKNOWN else 0.0
        unknown, tally[UNKNOWN] = tally[UNKNOWN], 0
        lists_all = widths[index] <= MAX_EMPTY_BRANCHES
        for step in range(widths[index] if lists_all else end - start):
            code = np.uint32(step + 1) if lists_all else branches[start + step]
            if not (lists_all or tally[code]):
                continue
            child = children[found]
            child["parent"], child["code"], child["depth"] = index, code, node["depth"] + 1
            child["share"] = load[code] / known if tally[code] else 0.0
            sizes[found] = tally[code]
            if unknown and _takes(child, 1.0, piece):
                for place in range(np.uint64(start), np.uint64(end)):
                    if branches[place] == UNKNOWN and _takes(child, weights[place], piece):
                        sizes[found] += 1
            tally[code], load[code] = 0, 0.0
            found += 1
    return found


@kernel
def _deal(
    rows: Unsigned,
    weights: Floats,
    starts: Ints,
    branches: Unsigned,
    piece: float,
    children: Records,
    new_rows: Unsigned,
    new_weights: Floats,
    new_starts: Ints,
    next_place: Ints,
    takers: Ints,
) -> None:
    """Copy rows to their children's groups, keeping their order."""
    index = 0
    while index < len(children):
        parent, sharing = children[index]["parent"], 0
        while index < len(children) and children[index]["parent"] == parent:
            next_place[children[index]["code"]] = new_starts[index]
            if _takes(children[index], 1.0, piece):
                takers[sharing] = index
                sharing += 1
            index += 1
        for place in range(np.uint64(starts[parent]), np.uint64(starts[parent + 1])):
            code = branches[place]
            if code != UNKNOWN:
                to = np.uint64(next_place[code])
                new_rows[to], new_weights[to] = rows[place], weights[place]
                next_place[code] += 1
                continue
            for taker in range(sharing):
                child = children[takers[taker]]
                if _takes(child, weights[place], piece):
                    to = np.uint64(next_place[child["code"]])
                    new_rows[to], new_weights[to] = rows[place], weights[place] * child["share"]
                    next_place[child["code"]] += 1


@subroutine
def _takes(child: Record, weight: float, piece: float) -> bool:
    return bool(weight * child["share"] >= piece * (1 - 1e-9))
