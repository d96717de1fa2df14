"""How one belief depends on each table entry, and the changes that give it a wanted value.

While the rest of its row keeps its proportions, a belief is a ratio of two linear functions of an
entry (Chan and Darwiche, 2002). Two passes of a junction tree give both, for all entries at once.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from hunchwork.bayes.cells import CellBeliefs
from hunchwork.bayes.explanation.trails import Evidence
from hunchwork.bayes.inference import Inference
from hunchwork.bayes.network import Floats, Network
from hunchwork.errors import HunchworkError
from hunchwork.jit import Ints

# A slope is a cell's belief divided by its entry, so zeros are raised to this for the passes.
NEARLY_ZERO = 1e-60
TRACE = 1e-40  # What is left of an impossible case by that, as a share of P(evidence), is less.
EXACT = 1e-9  # Beliefs this close are the same.


@dataclass(frozen=True)
class Change:
    """One entry of `node`'s table, with the belief that it gives at `after`."""

    node: str
    row: int
    column: int
    before: float
    after: float
    belief: float


@dataclass(frozen=True)
class Tuned:
    belief: float  # As it is now.
    changes: list[Change]  # The smallest first. Empty if none is needed, or none is enough.
    nearest: Change | None = None  # The best try, if none is enough and any helps.


class Blend(NamedTuple):
    """A table that is `fixed + share * own`, where only `own` can be changed."""

    own: Floats
    fixed: Floats
    share: Floats  # One for each row, as a column.


def _sum_of_others(values: Floats) -> Floats:
    """Along the last axis. Taking each from the total would lose the small beside the large."""
    sums = np.zeros_like(values)
    sums[..., 1:] = values[..., :-1].cumsum(axis=-1)
    sums[..., :-1] += values[..., :0:-1].cumsum(axis=-1)[..., ::-1]
    return sums


class Slopes:
    """The derivatives of P(state, evidence) and P(any other state, evidence), over P(evidence).

    The tables have to be sound, and the evidence possible.
    """

    def __init__(self, network: Network, evidence: Evidence, node: str, state: int) -> None:
        # No other table can matter.
        kept = network.with_ancestors(map(network.index, [node, *evidence]))
        self.network = part = Network(network.variables[position] for position in kept)
        cells = CellBeliefs(part, [np.maximum(v.table, NEARLY_ZERO) for v in part])
        weights = {name: np.divide(given, max(given)) for name, given in evidence.items()}
        for name, likelihood in weights.items():
            cells.factors.set_likelihood(part.index(name), likelihood.tolist())
        is_state = np.arange(len(part[node].states)) == state
        logs, beliefs = np.full(2, -math.inf), np.zeros((2, len(cells.beliefs)))
        for side, is_supposed in enumerate([is_state, ~is_state]):
            if (likelihood := weights.get(node, 1.0) * is_supposed).any():
                cells.factors.set_likelihood(part.index(node), likelihood.tolist())
                logs[side], beliefs[side] = cells.solve(), cells.beliefs
        shares = np.exp(logs - np.logaddexp.reduce(logs))
        self.belief = float(shares[0] / shares.sum()) if shares[0] > TRACE else 0.0
        slopes = beliefs * shares[:, None] / np.maximum(cells.factors.values, NEARLY_ZERO)
        self.tables = [  # Each is [side, row, column].
            np.stack(sides).reshape(2, *variable.table.shape)
            for variable, *sides in zip(part, *map(cells.by_table, slopes), strict=True)
        ]


def _ends(table: Floats, slopes: Floats, blend: Blend | None) -> Floats:
    """[end, side, row, column]: the two joint chances with that entry at 0, and at 1."""
    in_rows = (slopes * table).sum(axis=-1) / table.sum(axis=-1)
    rest, own = _sum_of_others(in_rows)[..., None], table
    if blend:
        rest = rest + (slopes * blend.fixed).sum(axis=-1, keepdims=True)
        slopes, own = slopes * blend.share, blend.own
    others = _sum_of_others(own)
    evenly = _sum_of_others(slopes) / max(table.shape[1] - 1, 1)  # If the others are all 0.
    absorbed = np.divide(_sum_of_others(slopes * own), others, out=evenly, where=others > 0)
    return np.asarray(np.stack([absorbed, slopes]) + rest)


class Curves:
    """The belief as a function of each entry that moves it. A two-state row counts as one entry."""

    def __init__(self, slopes: Slopes, blends: Mapping[str, Blend] = {}) -> None:
        self.belief, self._network = slopes.belief, slopes.network
        ends, entries = [], []
        for variable, table in zip(slopes.network, slopes.tables, strict=True):
            blend = blends.get(variable.name)
            ends.append(_ends(variable.table, table, blend).reshape(2, 2, -1))
            entries.append((blend.own if blend else variable.table).ravel())
            if len(variable.states) <= 2:
                # The spare cell is given no chance of the evidence, which drops it below.
                spare = (len(variable.states) - 1) * (variable.affirmative != 1)
                ends[-1][..., spare :: len(variable.states)] = 0
        self._starts = np.cumsum([0, *map(len, entries)])
        joint = np.concatenate(ends, axis=-1)
        joint[joint < TRACE] = 0
        totals = joint.sum(axis=1)
        # If one end makes the evidence impossible, the belief is the same everywhere else.
        (possible,) = (totals > 0).all(axis=0).nonzero()
        low, high = joint[:, 0, possible] / totals[:, possible]
        self._cells = possible[np.abs(high - low) > EXACT]
        self._joint = joint[..., self._cells]
        self._entries = np.concatenate(entries)[self._cells]

    def reaching(self, wanted: float, most: int | None = None) -> Tuned:
        if not 0 <= wanted <= 1:
            raise HunchworkError(f"A belief is between 0 and 1, and {wanted:g} is not.")
        if abs(wanted - self.belief) <= EXACT:
            return Tuned(self.belief, [])
        at_0, at_1 = (1 - wanted) * self._joint[:, 0] - wanted * self._joint[:, 1]
        # Where no value is enough, the best is one of the ends.
        low, high = self._at(np.zeros(1)), self._at(np.ones(1))
        after = (np.abs(high - wanted) < np.abs(low - wanted)).astype(float)
        np.divide(at_0, at_0 - at_1, out=after, where=np.sign(at_0) * np.sign(at_1) < 0)
        misses, sizes = np.abs(self._at(after) - wanted), np.abs(after - self._entries).round(12)
        (enough,) = (misses <= EXACT).nonzero()
        if len(enough):
            order = enough[np.argsort(sizes[enough], kind="stable")]
            return Tuned(self.belief, self._changes(order[:most], after))
        best = np.lexsort((sizes, misses.round(12)))[:1]
        helping = best[misses[best] < abs(wanted - self.belief) - EXACT]
        return Tuned(self.belief, [], next(iter(self._changes(helping, after)), None))

    def swings(self, step: float, most: int) -> list[tuple[Change, Change]]:
        """Each entry lowered and raised by `step`, within 0 and 1. The widest swing comes first."""
        lowered, raised = (np.clip(self._entries + move, 0, 1) for move in (-step, step))
        widths = np.abs(self._at(raised) - self._at(lowered)).round(12)
        order = np.argsort(-widths, kind="stable")[:most]
        return list(zip(self._changes(order, lowered), self._changes(order, raised), strict=True))

    def _at(self, entries: Floats) -> Floats:
        state, others = (1 - entries) * self._joint[0] + entries * self._joint[1]
        return np.asarray(state / (state + others))

    def _changes(self, chosen: Ints, after: Floats) -> list[Change]:
        beliefs, changes = self._at(after), []
        for i in chosen:
            position = int(np.searchsorted(self._starts, self._cells[i], side="right")) - 1
            variable = self._network.variables[position]
            row, column = divmod(int(self._cells[i] - self._starts[position]), len(variable.states))
            numbers: Sequence[float] = self._entries[i], after[i], beliefs[i]
            changes.append(Change(variable.name, row, column, *map(float, numbers)))
        return changes


def tune(
    network: Network, node: str, state: str, wanted: float, given: Mapping[str, str] = {}
) -> Tuned:
    """The changes of one table entry that make P(node = state | given) equal to `wanted`."""
    evidence, index = network.observations(given), network[node].state_index(state)
    inference = Inference(network)
    inference.set_evidence(evidence)
    inference.log_evidence()  # Names any bad row or impossible evidence.
    return Curves(Slopes(network, evidence, node, index)).reaching(wanted)
