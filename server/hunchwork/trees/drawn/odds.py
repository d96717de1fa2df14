"""The exact chance of each action, where a tree leaves some of its decisions to chance."""

import numpy as np

from hunchwork.trees.drawn.model import Chance, DrawnTree, Floats, Situations


def action_odds(tree: DrawnTree, situations: Situations, count: int) -> dict[str | None, Floats]:
    """Each action's chance on a first tick, in each of `count` situations. None is no action.

    Chance flows down from the root and adds up where branches rejoin, so no path is listed.
    """
    arriving: dict[str | None, Floats] = {tree.root: np.ones(count)}
    odds: dict[str | None, Floats] = {}
    for id in tree.reachable:
        if (flow := arriving.pop(id, None)) is None:
            continue
        step = tree.steps[id]
        if step.test is None:
            odds[step.action] = odds.get(step.action, 0) + flow
            continue
        if isinstance(step.test, Chance):
            total = sum(step.test.weights)
            parts = {i: flow * (weight / total) for i, weight in enumerate(step.test.weights)}
        else:
            taken = step.test.branch(situations[step.test.source])
            parts = {i: flow * (taken == i) for i in set(taken.tolist())}
        for branch, part in parts.items():
            if part.any():
                arriving[step.exits[branch]] = arriving.get(step.exits[branch], 0) + part
    if None in arriving:
        odds[None] = odds.get(None, 0) + arriving[None]
    return odds
