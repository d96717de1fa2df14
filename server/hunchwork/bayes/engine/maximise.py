"""The likeliest state of all variables together: max-product, then a walk back (Dawid 1992).

It runs on the same cliques and maps as the sums do, always in logarithms.
"""

import math

import numpy as np

from hunchwork.bayes.engine.factors import Factors
from hunchwork.bayes.engine.parts import PATIENCE
from hunchwork.bayes.engine.tree import Plan
from hunchwork.bayes.errors import TooTangled
from hunchwork.bayes.network import Floats
from hunchwork.jit import Ints, Maps, Record, Records, kernel, subroutine


def maximise(factors: Factors, memory_budget: float) -> tuple[float, list[int]]:
    """ln P(best states, evidence), and those states. The evidence must be possible.

    The plan depends only on the network and the evidence, so ties always fall the same way.
    """
    plan = Plan(factors.scopes(states=factors.certain_states()), PATIENCE)
    if plan.needs.memory > memory_budget:
        plan = Plan(plan.scopes, math.inf)
    if plan.needs.memory > memory_budget:
        raise TooTangled(plan.needs.memory, memory_budget, "full explanations")
    tree = plan.build(factors, np.zeros(factors.count, np.bool_))
    arrays = (tree.cliques, tree.links, tree.maps, np.empty(plan.needs.messages), factors.logs())
    log_best = _collect(*arrays, np.empty(plan.needs.block))
    places = np.empty(factors.count, np.int64)
    _walk_back(*arrays, np.zeros(len(tree.cliques), np.int64), places)
    return log_best, (places - factors.starts[: factors.count]).tolist()


@kernel
def _collect(
    cliques: Records, links: Records, maps: Maps, messages: Floats, values: Floats, block: Floats
) -> float:
    """Fill each message with the best that the cliques below it can do."""
    log_best = 0.0
    for c in range(len(cliques)):
        clique = cliques[c]
        out = links[clique["out"]]
        for i in range(out["size"]):
            messages[out["start"] + i] = -np.inf
        for b in range(clique["blocks"]):
            for i in range(clique["length"]):
                block[i] = 0.0
            for i in range(clique["first"], clique["out"] + 1):
                link = links[i]
                operand = messages if link["factor"] < 0 else values
                run, step = link["run"], link["step"]
                for r in range(clique["length"] // run):
                    there = link["start"] + maps[link["outer"] + b] + maps[link["inner"] + r]
                    for k in range(run):
                        if i < clique["out"]:
                            block[r * run + k] += operand[there + k * step]
                        elif block[r * run + k] > operand[there + k * step]:
                            operand[there + k * step] = block[r * run + k]
        if clique["root"]:
            log_best += messages[out["start"]]
    return log_best


@subroutine
def _offset(link: Record, maps: Maps, block: int, entry: int) -> int:
    inner = maps[link["inner"] + entry // link["run"]] + entry % link["run"] * link["step"]
    offset: int = maps[link["outer"] + block] + inner
    return offset


@kernel
def _walk_back(
    cliques: Records,
    links: Records,
    maps: Maps,
    messages: Floats,
    values: Floats,
    chosen: Ints,
    places: Ints,
) -> None:
    """From the roots down, take each clique's first best entry that agrees with its parent's.

    `chosen` gets the entry of each clique's message, and `places` that of each likelihood.
    """
    for c in range(len(cliques) - 1, -1, -1):
        clique = cliques[c]
        out = links[clique["out"]]
        best, best_block, best_entry = -np.inf, 0, 0
        for b in range(clique["blocks"]):
            # Offsets grow with every variable's state, so a block's lie between its two ends.
            if (
                not _offset(out, maps, b, 0)
                <= chosen[c]
                <= _offset(out, maps, b, clique["length"] - 1)
            ):
                continue
            for entry in range(clique["length"]):
                if _offset(out, maps, b, entry) != chosen[c]:
                    continue
                total = 0.0
                for i in range(clique["first"], clique["out"]):
                    operand = messages if links[i]["factor"] < 0 else values
                    total += operand[links[i]["start"] + _offset(links[i], maps, b, entry)]
                if total > best:
                    best, best_block, best_entry = total, b, entry
        for i in range(clique["first"], clique["out"]):
            link = links[i]
            offset = _offset(link, maps, best_block, best_entry)
            if link["factor"] < 0:
                chosen[link["source"]] = offset
            elif link["factor"] < len(places):
                places[link["factor"]] = link["start"] + offset
