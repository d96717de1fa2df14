"""Natural frequencies: a few nodes' joint distribution, told as whole numbers of cases.

See Gigerenzer and Hoffrage, "How to improve Bayesian reasoning without instruction", 1995.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from hunchwork.bayes.network import Floats

TOTALS = (100, 1_000, 10_000)
FEWEST_TOLD = 3  # Fewer cases than this round too coarsely to give a fair ratio.


@dataclass(frozen=True)
class Branch:
    group: int
    chance: float  # Given the branches that lead here.
    count: int
    branches: list["Branch"]


def group_states(chances: Floats, told: int, most: int) -> list[list[int]]:
    """The told state first, then the others. If they are too many, the rarest share a group."""
    others = [state for state in range(len(chances)) if state != told]
    if len(chances) <= most:
        return [[state] for state in (told, *others)]
    others.sort(key=lambda state: -chances[state])
    return [[told], *([state] for state in others[: most - 2]), sorted(others[most - 2 :])]


def merge(joint: Floats, groups: Sequence[Sequence[Sequence[int]]]) -> Floats:
    for axis, members in enumerate(groups):
        joint = np.stack([joint.take(list(states), axis).sum(axis) for states in members], axis)
    return joint


def total_for(joint: Floats) -> int:
    """The fewest cases that show the told path, which is the first group of every axis."""
    needed = 0.0
    while joint.ndim:
        chances = joint.reshape(len(joint), -1).sum(axis=1)
        wanted = np.r_[FEWEST_TOLD, np.ones(len(chances) - 1)]
        possible = chances > 0
        needed = (wanted[possible] / chances[possible]).max(initial=needed)
        joint = joint[0]
    return next((total for total in TOTALS if total >= round(needed, 6)), TOTALS[-1])


def count_out(joint: Floats, total: int) -> list[Branch]:
    """Shares out the cases by largest remainder, so that the counts add up at every level."""

    def below(expected: Floats, cases: int) -> list[Branch]:
        if not expected.ndim or not expected.any():
            return []
        shares = expected.reshape(len(expected), -1).sum(axis=1)
        counts = np.floor(shares).astype(int)
        counts[np.argsort(counts - shares, kind="stable")[: cases - counts.sum()]] += 1
        return [
            Branch(group, float(shares[group] / shares.sum()), count, below(expected[group], count))
            for group, count in enumerate(counts.tolist())
        ]

    return below(joint * total, total)
