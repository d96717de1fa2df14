"""Passing messages up a junction tree and down again (Jensen, Lauritzen and Olesen 1990).

`cliques`, `links` and `maps` are laid out in cliques.py and indexing.py; `values`, `stamps` and
`flat` in factors.py. With `logs` set, every factor and message holds logarithms.
"""

import math

import numpy as np

from hunchwork.bayes.engine.indexing import COMPARED
from hunchwork.bayes.network import Floats
from hunchwork.jit import Flags, Ints, Maps, Record, Records, kernel, subroutine

UNCHANGED = 1e-14  # A relative difference that is only rounding.


@subroutine
def _fill(target: Floats, value: float) -> None:
    for i in range(len(target)):
        target[i] = value


@subroutine
def _multiply(block: Floats, operand: Floats, inner: Maps, link: Record, logs: bool) -> None:
    """Multiply a block by its entries in an operand."""
    run = link["run"]
    if logs:
        for i in range(len(block)):
            block[i] += operand[inner[i // run] + i % run * link["step"]]
    elif run == 1:
        for i in range(len(block)):
            block[i] *= operand[inner[i]]
    else:
        for r in range(len(block) // run):
            here, there = np.uint64(r * run), np.uint64(inner[r])
            if link["step"]:
                for k in range(np.uint64(run)):
                    block[here + np.uint64(k)] *= operand[there + np.uint64(k)]
            else:
                value = operand[there]
                for k in range(np.uint64(run)):
                    block[here + np.uint64(k)] *= value


@subroutine
def _add(block: Floats, target: Floats, inner: Maps, link: Record, logs: bool) -> None:
    """Add a block onto its entries in a marginal."""
    run = link["run"]
    if logs:
        for i in range(len(block)):
            if block[i] > -np.inf:
                at = inner[i // run] + i % run * link["step"]
                high, low = block[i], target[at]
                if high < low:
                    high, low = low, high
                target[at] = high + math.log1p(math.exp(low - high)) if low > -np.inf else high
    elif run == 1:
        for i in range(len(block)):
            target[inner[i]] += block[i]
    else:
        for r in range(len(block) // run):
            here, there = np.uint64(r * run), np.uint64(inner[r])
            if link["step"]:
                for k in range(np.uint64(run)):
                    target[there + np.uint64(k)] += block[here + np.uint64(k)]
            else:
                total = 0.0
                for k in range(np.uint64(run)):
                    total += block[here + np.uint64(k)]
                target[there] += total


@subroutine
def _turn_down(clique: Record, out: Record, messages: Floats, moved: bool, logs: bool) -> bool:
    """Turn the separator's posterior into the message down, by dividing out the message up.

    Returns False if neither has changed, so that nothing at or below the clique has.
    """
    size = out["size"]
    up = messages[out["start"] :]
    down, seen = up[size:], up[2 * size :]
    if clique["root"]:
        down[0] = 0.0 if logs else 1.0
    if size <= COMPARED:
        for i in range(size):
            moved |= logs or abs(down[i] - seen[i]) > UNCHANGED * down[i]
        if not moved:
            return False
        for i in range(size):
            seen[i] = down[i]
    if logs:
        for i in range(size):
            down[i] -= up[i] if up[i] > -np.inf else 0.0
    else:
        for i in range(size):
            down[i] /= up[i] if up[i] > 0 else 1.0
    return True


@subroutine
def _normalise(belief: Floats, logs: bool) -> None:
    total = 0.0
    for i in range(len(belief)):
        if logs:
            belief[i] = math.exp(belief[i])
        total += belief[i]
    for i in range(len(belief)):
        belief[i] /= total


@kernel
def propagate(
    cliques: Records,
    links: Records,
    maps: Maps,
    messages: Floats,
    scratch: Floats,
    values: Floats,
    stamps: Ints,
    flat: Flags,
    beliefs: Floats,
    revision: int,
    settled: int,
    floor: float,
    logs: bool,
) -> float:
    """Bring the messages up to `revision` and return ln P(evidence).

    If that is above `floor`, also bring up to date the `beliefs`, which are as of revision
    `settled` and are laid out like the likelihoods in `values`; on a whole tree, an array as long
    as `values` also gets the belief in each cell of each table. Each clique is visited twice, on
    the way up and on the way down. Both visits multiply its operands block by block; they differ in
    where the blocks are added.
    """
    count = len(cliques)
    zero, one = (-np.inf, 0.0) if logs else (0.0, 1.0)
    log_evidence = 0.0
    for visit in range(2 * count):
        down = visit >= count
        if visit == count and not log_evidence > floor:
            break
        clique = cliques[2 * count - 1 - visit if down else visit]
        first, last = clique["first"], clique["out"]
        out = links[last]

        if down:
            due = clique["wanted"] and (clique["due"] or clique["root"])
            needed = due and _turn_down(clique, out, messages, clique["stamp"] > settled, logs)
        else:
            needed = clique["stamp"] < 0
            for i in range(first, last):
                factor = links[i]["factor"]
                stamp = stamps[factor] if factor >= 0 else cliques[links[i]["source"]]["stamp"]
                needed |= stamp > clique["stamp"]
            clique["due"] = False
            if needed:
                clique["stamp"] = revision

        # Going up, blocks are added to the clique's message; going down, to its children's
        # separators and to the beliefs of the variables whose likelihoods it holds.
        for b in range(clique["blocks"] if needed else 0):
            block = scratch[: clique["length"]]
            _fill(block, one)
            for i in range(first, last + down):
                link = links[i]
                if link["factor"] < 0 or not flat[link["factor"]]:
                    operand = messages if link["factor"] < 0 else values
                    start = link["start"] + link["size"] * (i == last) + maps[link["outer"] + b]
                    _multiply(block, operand[start:], maps[link["inner"] :], link, logs)
            for i in range(first if down else last, last + 1 - down):
                link = links[i]
                if link["factor"] >= 0 and link["start"] < len(beliefs):
                    target = beliefs[link["start"] :]
                elif link["factor"] < 0 and (not down or cliques[link["source"]]["wanted"]):
                    target = messages[link["start"] + link["size"] * down :]
                    cliques[link["source"]]["due"] = down
                else:
                    continue
                if b == 0:
                    _fill(target[: link["size"]], zero)
                _add(block, target[maps[link["outer"] + b] :], maps[link["inner"] :], link, logs)
                if link["factor"] >= 0 and b == clique["blocks"] - 1:
                    _normalise(target[: link["size"]], logs)

        if clique["root"] and not down:
            total = messages[out["start"]]
            log_evidence += total if logs else math.log(total)
    return log_evidence
