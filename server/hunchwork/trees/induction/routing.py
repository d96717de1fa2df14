"""Sending cases down a tree, learned or drawn."""

from typing import NamedTuple

import numpy as np

from hunchwork.jit import Flags, Ints, Record, Records, kernel, subroutine
from hunchwork.trees.induction.examples import Floats
from hunchwork.trees.induction.nodes import LEAF, FlatTree

UNSEEN = -1.0  # In place of a label's code.

# A case with a missing value follows every branch in pieces. One this small takes the answer of the
# node it has reached, so that a blank case does not walk the whole of a large tree.
SMALLEST_PIECE = 1e-3


class Routes(NamedTuple):
    """An answer for every case, and their traffic. The rest describes the last one."""

    answers: Floats
    traffic: Floats  # How many of the cases reached each node.
    visited: Ints
    votes: Floats
    missing_at: Ints
    unseen_at: Ints


def route(tree: FlatTree, classes: int, is_number: Flags, values: Floats) -> Routes:
    """`values[attribute, case]` is a number, a label's code, UNSEEN, or NaN where missing."""
    size, answers, votes = len(tree.nodes), np.empty(values.shape[1]), np.zeros(classes)
    queue, events = np.empty(size, np.int64), np.empty(size, np.int64)
    voted, pieces, traffic = np.empty(classes, np.int64), np.empty(size), np.zeros(size)
    count = _route(*tree, is_number, values, answers, traffic, queue, pieces, events, votes, voted)
    visited, events = queue[:count], events[:count]
    missing, unseen = visited[events == _MISSING], visited[events == _UNSEEN]
    return Routes(answers, traffic, visited, votes, missing, unseen)


_PASSED, _MISSING, _UNSEEN = range(3)


@kernel
def _route(
    nodes: Records,
    counts: Records,
    is_number: Flags,
    values: Floats,
    answers: Floats,
    traffic: Floats,
    queue: Ints,
    pieces: Floats,
    events: Ints,
    votes: Floats,
    voted: Ints,
) -> int:
    """`queue`, `pieces` and `events` list a case's visits; `voted` lists the classes in `votes`."""
    queued, candidates = 0, 0
    for case in range(len(answers)):
        for place in range(candidates):
            votes[voted[place]] = 0
        queue[0], pieces[0] = 0, 1.0
        queued, visit, candidates, usual, shift = 1, 0, 0, np.nan, 0.0
        while visit < queued:
            node, piece, before = nodes[queue[visit]], pieces[visit], queued
            events[visit] = _PASSED
            traffic[queue[visit]] += piece
            if node["attribute"] != LEAF:
                value = values[node["attribute"], case]
                taken = _follow(nodes, node, is_number[node["attribute"]], value)
                if value != value:
                    events[visit] = _MISSING
                    usual = node["answer"] if usual != usual else usual
                    for child in range(node["first_child"], node["first_child"] + node["children"]):
                        if piece >= SMALLEST_PIECE and nodes[child]["share"] > 0:
                            queue[queued], pieces[queued] = child, piece * nodes[child]["share"]
                            queued += 1
                elif taken > 0:
                    queue[queued], pieces[queued] = taken, piece
                    queued += 1
                else:
                    events[visit] = _UNSEEN
            visit += 1
            if queued > before:
                continue
            usual = node["answer"] if usual != usual else usual
            shift += piece * (node["answer"] - usual)
            if node["weight"] == 0:
                node = nodes[node["parent"]]
            for place in range(node["first_count"], node["first_count"] + node["classes"]):
                label = counts[place]["label"]
                if votes[label] == 0:
                    voted[candidates] = label
                    candidates += 1
                votes[label] += piece * counts[place]["weight"] / node["weight"]
        answers[case] = (
            _winner(votes, voted, candidates, int(usual)) if len(votes) else usual + shift
        )
    return queued


@subroutine
def _follow(nodes: Records, node: Record, is_number: bool, value: float) -> int:
    """The child for a value, or 0 if there is none."""
    low = int(node["first_child"])
    if is_number:
        return low + 1 if value > node["threshold"] else low
    high = low + node["children"] - 1
    while low < high:
        middle = (low + high) // 2
        if nodes[middle]["code"] < value + 1:
            low = middle + 1
        else:
            high = middle
    return low if nodes[low]["code"] == value + 1 else 0


@subroutine
def _winner(votes: Floats, voted: Ints, candidates: int, usual: int) -> int:
    """A tie goes to the answer of the node where the case stopped or forked, else to the first."""
    most, winner = 0.0, len(votes)
    for place in range(candidates):
        most = max(most, votes[voted[place]])
    for place in range(candidates):
        if votes[voted[place]] >= most - 1e-12:
            winner = min(winner, voted[place])
    return usual if votes[usual] >= most - 2e-12 else winner
