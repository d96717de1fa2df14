"""Choosing the order in which variables are summed out, which decides the size of the tree.

Greedy elimination with noisy restarts (Kjærulff 1990; Koller and Friedman, section 9.4.3).
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hunchwork.bayes.engine.factors import Scopes
from hunchwork.bayes.network import Floats
from hunchwork.jit import Ints, kernel, subroutine

WIDEST = 48  # Variables in a clique. No memory holds 2^48 entries, so the search stops there.
HOPELESS = 2.0**44  # Entries in a tree at which an attempt is given up.
OUT_OF_REACH = 2.0**33  # Entries from which restarts will not bring a tree down to fit.
ATTEMPT_COST = 1500  # The time an attempt takes per variable, in clique entries.
MOST_ATTEMPTS = 96
WEIGHTED_FILL, FILL, WEIGHT = range(3)
_NO_NOISE = np.ones(1)

Bits = NDArray[np.uint8]


class Elimination(NamedTuple):
    size: float  # Entries in all cliques; HOPELESS or more if the order is incomplete.
    buckets: Ints  # [step, :] holds the variable summed out, then its neighbours, then -1.


def triangulate(scopes: Scopes, patience: float, attempts: int) -> Elimination:
    """The best order found in about `patience` times the time its tree takes to run once."""
    count = len(scopes.cards)
    best = _attempt(scopes, WEIGHTED_FILL, _NO_NOISE, HOPELESS)
    for attempt in range(1, attempts):
        out_of_reach = attempt >= 3 and best.size > OUT_OF_REACH
        if out_of_reach or attempt * count * ATTEMPT_COST >= patience * best.size:
            break
        noise = _NO_NOISE if attempt < 3 else np.random.default_rng(attempt).uniform(1, 2, count)
        other = _attempt(scopes, attempt % 3, noise, best.size)
        if other.size < best.size:
            best = other
    return best


def _attempt(scopes: Scopes, rule: int, noise: Floats, limit: float) -> Elimination:
    count = len(scopes.cards)
    buckets = np.empty((count, WIDEST + 1), np.int64)
    size = _eliminate(
        scopes.cards,
        scopes.members[count:],
        rule,
        noise,
        limit,
        np.zeros((count, count // 8 + 1), np.uint8),
        np.empty((count + 2 * WIDEST * (count + WIDEST), 2), np.int64),
        np.zeros(count + 1, np.int64),
        np.empty(count),
        buckets,
    )
    return Elimination(size, buckets)


@subroutine
def _adjacent(matrix: Bits, a: int, b: int) -> bool:
    return bool(matrix[a, b >> 3] >> (b & 7) & 1)


@subroutine
def _connect(matrix: Bits, edges: Ints, degrees: Ints, scores: Floats, group: Ints) -> bool:
    """Join each pair in `group`, which ends at -1. Returns False if `edges` is full."""
    count = len(scores)
    i = 0
    while group[i] >= 0:
        a = group[i]
        scores[a] = -1.0
        j = 0
        while group[j] >= 0:
            b = group[j]
            if a != b and not _adjacent(matrix, a, b):
                new = count + degrees[count]
                if new == len(edges):
                    return False
                matrix[a, b >> 3] |= 1 << (b & 7)
                edges[new, 0], edges[new, 1], edges[a, 1] = b, edges[a, 1], new
                degrees[a] += 1
                degrees[count] += 1
                # Whoever neighbours both now has one edge fewer to fill in.
                edge = edges[new, 1] if a < b and degrees[a] < WIDEST else -1
                while edge >= 0:
                    other = edges[edge, 0]
                    if degrees[other] >= 0 and _adjacent(matrix, b, other):
                        scores[other] = -1.0
                    edge = edges[edge, 1]
            j += 1
        i += 1
    return True


@subroutine
def _list_clique(edges: Ints, degrees: Ints, variable: int, clique: Ints) -> int:
    """Write a variable, its remaining neighbours and -1 into `clique`. Returns their number."""
    clique[0] = variable
    width, previous = 1, variable
    while edges[previous, 1] >= 0:
        edge = edges[previous, 1]
        if degrees[edges[edge, 0]] < 0:
            edges[previous, 1] = edges[edge, 1]
        else:
            clique[width] = edges[edge, 0]
            width += 1
            previous = edge
    clique[width] = -1
    return width


@subroutine
def _score(cards: Ints, matrix: Bits, clique: Ints, width: int, rule: int) -> float:
    """The cost of forming a clique, and 0 if that needs no new edge."""
    fill, weight = 0, 1.0
    for i in range(1, width):
        a = clique[i]
        weight *= cards[a]
        for j in range(1, i):
            if not _adjacent(matrix, a, clique[j]):
                fill += 1 if rule == FILL else cards[a] * cards[clique[j]]
    return weight * cards[clique[0]] if rule == WEIGHT and fill else float(fill)


@kernel
def _eliminate(
    cards: Ints,
    families: Ints,
    rule: int,
    noise: Floats,
    limit: float,
    matrix: Bits,
    edges: Ints,
    degrees: Ints,
    scores: Floats,
    buckets: Ints,
) -> float:
    """Fill `buckets` greedily and return the total clique size, stopping once it passes `limit`.

    The moral graph is held twice: `matrix` has a bit per pair, and `edges` has linked lists of
    (neighbour, next row), with row v as the head of v's list. `degrees` is -1 for an eliminated
    variable, and its extra last item counts the edges. A score of -1 is out of date.
    """
    count = len(cards)
    for v in range(count):
        edges[v, 1] = -1
    for v in range(count):
        if not _connect(matrix, edges, degrees, scores, families[v]):
            return HOPELESS
    total, start = 0.0, 0
    for step in range(count):
        clique = buckets[step]
        best, lowest = -1, np.inf
        for offset in range(count):
            v = start + offset - (count if start + offset >= count else 0)
            if not 0 <= degrees[v] < WIDEST:
                continue
            if scores[v] < 0:
                width = _list_clique(edges, degrees, v, clique)
                scores[v] = _score(cards, matrix, clique, width, rule) * noise[v % len(noise)]
            if scores[v] < lowest:
                best, lowest = v, scores[v]
                if lowest == 0:
                    break
        if best < 0:
            return HOPELESS
        size = 1.0
        for i in range(_list_clique(edges, degrees, best, clique)):
            size *= cards[clique[i]]
            degrees[clique[i]] -= 1
        degrees[best], start = -1, best
        total += size
        if total >= limit:
            return total
        if not _connect(matrix, edges, degrees, scores, clique[1:]):
            return HOPELESS
    return total
