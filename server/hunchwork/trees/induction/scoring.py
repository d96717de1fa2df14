"""The gain of every attribute at every open node of a level.

With f(n) = n log2 n, the entropy of a set times its weight is f(weight) less the sum of f over its
classes. Those sums are kept as 64-bit integers, in a unit that suits the node: they are then exact,
so neither the order of the rows nor a long sweep over thresholds can disturb a tie.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hunchwork.jit import Ints, Records, kernel, subroutine
from hunchwork.trees.induction.examples import UNKNOWN, Examples, Floats, Unsigned
from hunchwork.trees.induction.groups import Level

TIE = 1e-12
ROUNDING = 1e-9  # Thirds of a row must add up to a whole one.

# One known value at most (and so in the whole subtree); under two branches of the leaf size; fine.
CONSTANT, TOO_SMALL, SPLITS = 0, 1, 2

States = NDArray[np.uint8]


class Scores(NamedTuple):
    """Each is indexed by [attribute, open node]. Where the state is CONSTANT the gain is 0.

    For a numeric target, a gain is the share of the node's variance that is removed.
    """

    states: States
    gains: Floats
    split_entropies: Floats  # Of the branches' weights, with the unknown as one more. C4.5 only.
    cuts: Unsigned  # For numbers: the codes below and above the threshold, and how many were tried.


def score(
    examples: Examples,
    level: Level,
    opened: Ints,
    min_leaf: float,
    is_c45: bool,
    states: States | None = None,
) -> Scores:
    """Score the nodes `opened`. Their parents' `states` are overwritten, and save some work."""
    shape = (len(examples.attributes), len(opened))
    states = np.full(shape, SPLITS, np.uint8) if states is None else states
    scores = Scores(states, np.zeros(shape), np.zeros(shape), np.zeros((*shape, 3), np.uint32))
    shared = (
        *(examples.codes, examples.n_log_n, *level.groups, level.nodes, level.marks, opened),
        *(examples.classes, float(min_leaf), is_c45, *scores[:3]),
    )
    if len(examples.ranked) < shape[0]:
        widths = np.where(examples.is_number, 0, examples.widths)
        _score_categories(*shared, widths, level.counts, np.zeros((3, widths.max() + 1)))
    if examples.ranked:
        keys = np.empty((2, len(level.marks)), np.int64)
        tallies, buckets = np.empty((2, examples.classes + 1)), np.empty(2**_DIGIT_BITS, np.int64)
        _score_numbers(*shared, examples.is_number, scores.cuts, keys, buckets, tallies)
    return scores


@subroutine
def _f(weight: float, n_log_n: Floats, unit: float) -> int:
    whole = int(weight)
    if whole == weight:
        return int(n_log_n[np.uint64(whole)] * unit)
    return int(weight * math.log2(weight) * unit) if weight > 0 else 0


@subroutine
def _unit(weight: float, n_log_n: Floats) -> float:
    """How many integer steps make a bit, leaving room for a few sums of f(weight)."""
    return float(2.0**59 / (n_log_n[int(weight) + 1] + 16 * weight))


@kernel
def _score_categories(
    codes: Unsigned,
    n_log_n: Floats,
    rows: Unsigned,
    weights: Floats,
    starts: Ints,
    nodes: Records,
    marks: Floats,
    opened: Ints,
    classes: int,
    min_leaf: float,
    is_c45: bool,
    states: States,
    gains: Floats,
    split_entropies: Floats,
    widths: Ints,
    counts: Records,
    scratch: Floats,
) -> None:
    """`scratch` is indexed by code and left all zero. Where a node has fewer rows than the
    attribute has values, the rows say which entries to visit."""
    in_class, in_branch, sums = scratch[0], scratch[1], scratch[2]
    for attribute in range(len(codes)):
        column, width = codes[attribute], widths[attribute]
        if width == 0:
            continue
        for slot in range(len(opened)):
            if states[attribute, slot] == CONSTANT:
                continue
            node = nodes[opened[slot]]
            start, end, total = starts[opened[slot]], starts[opened[slot] + 1], node["weight"]
            unit, bits, first = _unit(total, n_log_n), 0, start
            for count in range(node["first_count"], node["first_count"] + node["classes"]):
                last = start + counts[count]["end"]
                for place in range(np.uint64(first), np.uint64(last)):
                    in_class[column[rows[place]]] += weights[place]
                in_branch[UNKNOWN] += in_class[UNKNOWN]
                in_class[UNKNOWN], known = 0, 0.0
                by_code = width <= last - first
                for step in range(width if by_code else last - first):
                    code = np.uint32(step + 1) if by_code else column[rows[first + step]]
                    weight, in_class[code] = in_class[code], 0
                    in_branch[code] += weight
                    known += weight
                    bits += _f(weight, n_log_n, unit)
                bits -= _f(known, n_log_n, unit)
                first = last
            if not classes:
                for place in range(np.uint64(start), np.uint64(end)):
                    in_branch[column[rows[place]]] += weights[place]
                    sums[column[rows[place]]] += weights[place] * marks[place]

            unknown, in_branch[UNKNOWN], sums[UNKNOWN] = in_branch[UNKNOWN], 0, 0
            known, known_sum, squares, branch_bits, used, large = 0.0, 0.0, 0.0, 0, 0, 0
            by_code = width <= end - start
            for step in range(width if by_code else end - start):
                code = np.uint32(step + 1) if by_code else column[rows[start + step]]
                weight, in_branch[code] = in_branch[code], 0
                known += weight
                used += weight > 0
                large += weight >= min_leaf - ROUNDING
                branch_bits += _f(weight, n_log_n, unit)
                if not classes and weight > 0:
                    squares += sums[code] * sums[code] / weight
                    known_sum += sums[code]
                    sums[code] = 0
            states[attribute, slot] = (used > 1) + (large > 1)
            if used < 2:
                continue
            if classes:
                gain = (bits + _f(known, n_log_n, unit) - branch_bits) / unit
            else:
                gain = squares - known_sum * known_sum / known
            gains[attribute, slot] = gain / total if gain > TIE * total else 0.0
            if is_c45:
                spread = _f(total, n_log_n, unit) - branch_bits - _f(unknown, n_log_n, unit)
                split_entropies[attribute, slot] = spread / unit / total


@kernel
def _score_numbers(
    codes: Unsigned,
    n_log_n: Floats,
    rows: Unsigned,
    weights: Floats,
    starts: Ints,
    nodes: Records,
    marks: Floats,
    opened: Ints,
    classes: int,
    min_leaf: float,
    is_c45: bool,
    states: States,
    gains: Floats,
    split_entropies: Floats,
    is_number: NDArray[np.bool_],
    cuts: Unsigned,
    keys: Ints,
    buckets: Ints,
    tallies: Floats,
) -> None:
    """Sort a node's rows by rank, then move them one by one from the high side to the low.

    A key is a rank above a place in the groups. `tallies` are each side's class weights. If no
    threshold leaves both sides large enough, the best of the others is reported.
    """
    lows, highs = tallies[0], tallies[1]
    for attribute in range(len(codes)):
        if not is_number[attribute]:
            continue
        column = codes[attribute]
        for slot in range(len(opened)):
            if states[attribute, slot] == CONSTANT:
                continue
            node = nodes[opened[slot]]
            total, size, known, known_sum = node["weight"], 0, 0.0, 0.0
            for label in range(node["classes"]):
                lows[label] = highs[label] = 0
            for place in range(starts[opened[slot]], starts[opened[slot] + 1]):
                if column[rows[place]] != UNKNOWN:
                    keys[0, size] = np.int64(column[rows[place]]) << 32 | place
                    size += 1
                    known += weights[place]
                    if classes:
                        highs[np.uint32(marks[place])] += weights[place]
                    else:
                        known_sum += weights[place] * marks[place]
            ordered = keys[_sort(keys, size, buckets)]

            unit, bits = _unit(total, n_log_n), 0
            known_bits = _f(known, n_log_n, unit)
            # C4.5 keeps thresholds away from the ends of a large node.
            least = max(min_leaf, min(known / classes / 10, 25.0)) if is_c45 else min_leaf
            state, best, best_step, best_low, tried = CONSTANT, 0.0, 0, 0.0, 0
            low, low_sum = 0.0, 0.0
            for step in range(size - 1):
                at = np.uint32(ordered[step])
                weight = weights[at]
                low += weight
                if classes:
                    own = np.uint32(marks[at])
                    bits -= _f(lows[own], n_log_n, unit) + _f(highs[own], n_log_n, unit)
                    lows[own] += weight
                    highs[own] -= weight
                    bits += _f(lows[own], n_log_n, unit) + _f(highs[own], n_log_n, unit)
                else:
                    low_sum += weight * marks[at]
                if ordered[step] >> 32 == ordered[step + 1] >> 32:
                    continue
                high = known - low
                if classes:
                    sides = _f(low, n_log_n, unit) + _f(high, n_log_n, unit)
                    gain = (bits + known_bits - sides) / unit
                else:
                    gap = low_sum / low - (known_sum - low_sum) / high
                    gain = gap * gap * low * high / known
                fit = SPLITS if min(low, high) >= least - ROUNDING else TOO_SMALL
                tried += fit == SPLITS
                if fit > state or (fit == state and gain > best + TIE * total):
                    state, best, best_step, best_low = fit, gain, step, low
            states[attribute, slot] = state
            if state == CONSTANT:
                continue
            gains[attribute, slot] = best / total if best > TIE * total else 0.0
            cuts[attribute, slot, 0] = ordered[best_step] >> 32
            cuts[attribute, slot, 1] = ordered[best_step + 1] >> 32
            cuts[attribute, slot, 2] = tried
            if is_c45:
                spread = _f(total, n_log_n, unit) - _f(total - known, n_log_n, unit)
                spread -= _f(best_low, n_log_n, unit) + _f(known - best_low, n_log_n, unit)
                split_entropies[attribute, slot] = spread / unit / total


_DIGIT_BITS = 11


@subroutine
def _sort(keys: Ints, size: int, buckets: Ints) -> int:
    """Stably sort `keys[0, :size]` by their high halves. Returns which row has the result."""
    if size <= 32:
        for step in range(1, size):
            key, place = keys[0, step], step
            while place and keys[0, place - 1] > key:
                keys[0, place] = keys[0, place - 1]
                place -= 1
            keys[0, place] = key
        return 0
    varying = 0
    for step in range(size):
        varying |= keys[0, step] ^ keys[0, 0]
    bits = 1
    while bits < _DIGIT_BITS and 1 << bits < size:
        bits += 1
    side, shift, mask = 0, 32, (1 << bits) - 1
    while shift < 64 and varying >> shift:
        source, sink = keys[side], keys[1 - side]
        for digit in range(mask + 1):
            buckets[digit] = 0
        for step in range(size):
            buckets[np.uint64(source[step] >> shift & mask)] += 1
        before = 0
        for digit in range(mask + 1):
            buckets[digit], before = before, before + buckets[digit]
        for step in range(size):
            bucket = np.uint64(source[step] >> shift & mask)
            sink[np.uint64(buckets[bucket])] = source[step]
            buckets[bucket] += 1
        side, shift = 1 - side, shift + bits
    return side
