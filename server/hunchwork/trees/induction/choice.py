"""Which attribute a node splits on (Quinlan 1986 for ID3; 1993 and 1996 for C4.5)."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from hunchwork.jit import Flags, Ints
from hunchwork.trees.induction.examples import Examples, Floats
from hunchwork.trees.induction.groups import Level
from hunchwork.trees.induction.scoring import CONSTANT, SPLITS, TIE, Scores, States, score

Method = Literal["id3", "c45"]


@dataclass(frozen=True)
class Settings:
    """A split needs two branches that weigh `min_leaf` or more."""

    method: Method
    max_depth: int | None
    min_leaf: float

    def score(
        self, examples: Examples, level: Level, opened: Ints, states: States | None = None
    ) -> Scores:
        return score(examples, level, opened, self.min_leaf, self.method == "c45", states)

    def merits(self, examples: Examples, scores: Scores, weights: Floats) -> Floats:
        """What the method maximises, by [attribute, node]; -inf for what it would never pick."""
        if self.method == "id3":
            return np.where(scores.states == SPLITS, scores.gains, -np.inf)
        gains = scores.gains - threshold_costs(scores, weights)
        # Gain ratio alone would favour lopsided splits that gain next to nothing.
        usable = (scores.states == SPLITS) & ((gains > 0) | ~examples.is_number[:, None])
        eligible = usable & (gains > 0) & (gains >= _average_gain(examples, gains, usable) - 1e-3)
        return np.where(eligible, gain_ratios(scores, weights), -np.inf)


def threshold_costs(scores: Scores, weights: Floats) -> Floats:
    """The bits, for each example, that it takes to say which threshold was picked."""
    costs: Floats = np.log2(np.maximum(scores.cuts[..., 2], 1.0)) / weights
    return costs


def gain_ratios(scores: Scores, weights: Floats) -> Floats:
    gains = np.maximum(scores.gains - threshold_costs(scores, weights), 0)
    return gains / np.where(scores.states == CONSTANT, 1, scores.split_entropies)


def are_plain(examples: Examples) -> Flags:
    """Attributes with a value for every few rows gain by chance, so the others set the bar."""
    plain: Flags = examples.is_number | (examples.widths < 0.3 * len(examples.rows))
    return plain


def _average_gain(examples: Examples, gains: Floats, usable: Flags) -> Floats:
    plain = usable & are_plain(examples)[:, None]
    counted = np.where(plain.any(axis=0), plain, usable)
    average: Floats = (gains * counted).sum(axis=0) / np.maximum(counted.sum(axis=0), 1)
    return average


def are_best(merits: Floats) -> Flags:
    """Which attributes tie for first place at each node. The leftmost of them wins."""
    best: Flags = merits >= merits.max(axis=0, initial=0.0) - TIE
    return best
