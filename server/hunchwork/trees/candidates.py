"""Why a node tests what it does: each attribute's gain, with the sums behind it."""

from collections.abc import Collection
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from hunchwork.trees.branches import branch_label
from hunchwork.trees.induction.choice import Settings, are_best, gain_ratios, threshold_costs
from hunchwork.trees.induction.division import divide
from hunchwork.trees.induction.examples import UNKNOWN, Examples, Floats
from hunchwork.trees.induction.groups import Groups, Level, one_group, summarise
from hunchwork.trees.induction.nodes import NODE, class_weights
from hunchwork.trees.induction.pins import branch_key
from hunchwork.trees.induction.scoring import CONSTANT, SPLITS, TIE


@dataclass(frozen=True, eq=False)
class CandidateBranch:
    """The examples known to have one value. Impurity is entropy in bits, or variance."""

    key: str
    label: str
    weight: float
    impurity: float
    _level: Level = field(repr=False)
    _index: int = field(repr=False)
    _classes: int = field(repr=False)

    @property
    def counts(self) -> tuple[float, ...] | None:
        node = self._level.nodes[self._index]
        return class_weights(node, self._level.counts, self._classes) if self._classes else None

    @property
    def mean(self) -> float | None:
        has_mean = self.weight and not self._classes
        return float(self._level.nodes["answer"][self._index]) if has_mean else None

    def rows(self) -> NDArray[np.int64]:
        return np.sort(self._level.groups.only(self._index).rows).astype(np.int64)


@dataclass(frozen=True, eq=False)
class Candidate:
    """gain = known x (impurity - remainder), both taken over the examples whose value is known.

    For C4.5, gain_ratio = (gain - threshold_cost) / split_entropy. For ID3 the three are None.
    """

    attribute: str
    threshold: float | None
    impurity: float
    remainder: float
    gain: float
    known: float
    gain_ratio: float | None
    split_entropy: float | None
    threshold_cost: float | None
    can_split: bool  # It has two values here, and so can be pinned.
    is_large_enough: bool  # Two of its branches reach the leaf size.
    is_eligible: bool  # And, for C4.5, its gain is no less than the average.
    is_tied: bool  # It shares first place with another.
    is_chosen: bool
    branches: list[CandidateBranch]


def rank_candidates(
    examples: Examples,
    settings: Settings,
    group: Groups,
    tested: Collection[str],
    chosen: str | None,
) -> list[Candidate]:
    """Best first. Categories already `tested` above the node are left out."""
    level = summarise(examples, group)
    weights = level.nodes["weight"]
    if not weights[0]:
        return []
    level.marks[np.isnan(level.marks)] = 0  # Equal targets have no deviation to measure by.
    scores = settings.score(examples, level, np.zeros(1, np.int64))
    merits = settings.merits(examples, scores, weights)
    best = are_best(merits)[:, 0]
    is_c45 = settings.method == "c45"
    ratios = gain_ratios(scores, weights) if is_c45 else scores.gains
    costs = threshold_costs(scores, weights)
    unit = 1 if examples.classes else level.nodes["error"][0]

    candidates = []
    for attribute in _ranking(merits[:, 0], scores.gains[:, 0]):
        column, is_number = examples.attributes[attribute], examples.is_number[attribute]
        if column.name in tested and not is_number:
            continue
        state, cut = scores.states[attribute, 0], scores.cuts[attribute]
        has_cut = is_number and state != CONSTANT
        threshold = examples.thresholds(attribute, cut[:, 0], cut[:, 1]).item() if has_cut else None
        has_value = examples.codes[attribute, group.rows] != UNKNOWN
        known = summarise(examples, one_group(group.rows[has_value], group.weights[has_value]))
        weight, impurity = known.nodes["weight"].item(), _impurities(known).item()
        branches = []
        if weight and (has_cut or not is_number):
            branches = _branches(examples, known.groups, attribute, cut[0, 0], threshold)
        left = sum(branch.weight * branch.impurity for branch in branches)
        candidates.append(
            Candidate(
                attribute=column.name,
                threshold=threshold,
                impurity=impurity,
                remainder=left / weight if branches else impurity,
                gain=float(scores.gains[attribute, 0] * unit),
                known=weight / weights.item(),
                gain_ratio=ratios[attribute].item() if is_c45 else None,
                split_entropy=scores.split_entropies[attribute].item() if is_c45 else None,
                threshold_cost=costs[attribute].item() if is_c45 else None,
                can_split=bool(state != CONSTANT),
                is_large_enough=bool(state == SPLITS),
                is_eligible=bool(merits[attribute, 0] >= 0),
                is_tied=bool(best[attribute] and best.sum() > 1),
                is_chosen=column.name == chosen,
                branches=branches,
            )
        )
    return candidates


def _ranking(merits: Floats, gains: Floats) -> list[int]:
    """By merit, then the ineligible by gain. Ties keep the order of the columns."""
    values = np.where(merits >= 0, merits, gains - gains.max(initial=0) - 1)
    order = np.argsort(-values)
    places = np.cumsum(np.diff(values[order], prepend=np.inf) < -TIE)
    return [int(attribute) for attribute in order[np.lexsort((order, places))]]


def _branches(
    examples: Examples, known: Groups, attribute: int, below: int, threshold: float | None
) -> list[CandidateBranch]:
    column, test = examples.attributes[attribute], np.zeros(1, NODE)
    test["attribute"], test["below"] = attribute, below
    level = summarise(examples, *divide(examples, known, test))
    parts = (level.nodes["code"].tolist(), level.nodes["weight"].tolist(), _impurities(level))
    return [
        CandidateBranch(
            branch_key(column, code),
            branch_label(column, code, threshold),
            weight,
            float(impurity),
            level,
            index,
            examples.classes,
        )
        for index, (code, weight, impurity) in enumerate(zip(*parts, strict=True))
    ]


def _impurities(level: Level) -> Floats:
    nodes = level.nodes
    if not len(level.counts):
        return nodes["error"]
    owners = np.repeat(np.arange(len(nodes)), nodes["classes"])
    shares = level.counts["weight"] / nodes["weight"][owners]
    return np.bincount(owners, shares * np.log2(1 / shares), len(nodes)).astype(float)
