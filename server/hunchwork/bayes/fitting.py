"""Filling a network's tables from cases: by counting, and by EM where cells are missing
(Lauritzen, 1995)."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from hunchwork.bayes.cells import CellBeliefs
from hunchwork.bayes.network import Floats, Network
from hunchwork.bayes.sampling import Cases
from hunchwork.jit import Ints, kernel

MOST_ROUNDS = 200
SETTLED = 1e-4  # EM stops once a round moves no count by more than this share of the cases.
CASES_PER_STEP = 2000
CASES_PER_BLOCK = SHARED_CELLS = 1024  # Few enough to stay in the processor's nearest cache.
# While EM runs nothing is quite impossible, so that a case can overrule a zero.
LEAST_CHANCE = 1e-9


@dataclass(frozen=True)
class Fit:
    """For each node, how many cases fell in each cell. EM counts a case in parts."""

    counts: list[Floats]
    rounds: int = 0
    progress: float = 1.0


def blend(counts: Floats, imagined: Floats, own: Floats) -> Floats:
    """Chances from real and imagined cases. A row with neither keeps its `own` numbers."""
    cases = counts + imagined
    totals = cases.sum(axis=1, keepdims=True)
    return np.asarray(np.divide(cases, totals, out=own.astype(float), where=totals > 0))


def count(network: Network, cases: Cases) -> list[Floats]:
    """Each table counts the cases in which its node and all its parents are known."""
    columns, counts = np.ascontiguousarray(cases.T, np.int16), []
    cards = [len(variable.states) for variable in network]
    families = [[*map(network.index, v.parents), at] for at, v in enumerate(network)]
    most_cells = SHARED_CELLS if columns.min(initial=0) >= 0 else 0
    cells = np.empty(CASES_PER_BLOCK, np.int32)
    for members, group in _grouped(families, cards, most_cells):
        joint = np.zeros([cards[member] for member in members], np.int64)
        _tally(columns, np.array(members), np.array(joint.shape), cells, joint.reshape(-1))
        for family in group:
            axes = [members.index(member) for member in dict.fromkeys(family + members)]
            shape = network.variables[family[-1]].table.shape
            counts.append(joint.transpose(axes).reshape(*shape, -1).sum(axis=2, dtype=float))
    return counts


def _grouped(
    families: list[list[int]], cards: list[int], most_cells: int
) -> Iterator[tuple[list[int], list[list[int]]]]:
    """Runs of families, each with its members, that one pass over the cases can count together."""
    members: list[int] = []
    group: list[list[int]] = []
    for family in families:
        merged = list(dict.fromkeys(members + family))
        if group and math.prod(max(cards[member], 2) for member in merged) > most_cells:
            yield members, group
            merged, group = family, []
        members = merged
        group.append(family)
    if group:
        yield members, group


@kernel
def _tally(columns: Cases, members: Ints, cards: Ints, cells: Cases, tally: Ints) -> None:
    """`columns` is `[node, case]`. `cells` is scratch: each case's cell, or -1 if it has a gap."""
    for start in range(0, columns.shape[1], len(cells)):
        size = min(len(cells), columns.shape[1] - start)
        for case in range(size):
            cells[case] = 0
        for at in range(len(members)):
            column, card = columns[members[at], start : start + size], np.int32(cards[at])
            for case in range(size):
                cell, state = cells[case], np.int32(column[case])
                cells[case] = np.int32(cell * card + state) | np.int32(cell | state) >> 31
        for case in range(size):
            if cells[case] >= 0:
                tally[np.uint32(cells[case])] += 1


def fit(network: Network, cases: Cases, imagined: Sequence[Floats]) -> Iterator[Fit]:
    """Ever better fits, the last of them final. The first is plain counting."""
    counts = count(network, cases)
    if cases.min(initial=0) >= 0:
        yield Fit(counts)
        return
    informed = _informed(network, cases)
    part = Network(network.variables[position] for position in informed)
    cases = cases[:, informed]
    cases = cases[(cases >= 0).any(axis=1)]
    is_whole = (cases >= 0).all(axis=1)
    if is_whole.all():
        yield Fit(counts)
        return
    yield Fit(counts, progress=0)

    whole = count(part, cases[is_whole])
    patterns, repeats = np.unique(cases[~is_whole], axis=0, return_counts=True)
    expecting, latest = _Expectation(part), Fit(counts, progress=0)
    first_change = None
    for rounds in range(1, MOST_ROUNDS + 1):
        expecting.use(
            [blend(latest.counts[i], imagined[i], network.variables[i].table) for i in informed]
        )
        for start in range(0, len(patterns), CASES_PER_STEP):
            if start:
                yield latest
            span = slice(start, start + CASES_PER_STEP)
            expecting.add(patterns[span], repeats[span])
        counts = list(latest.counts)
        for position, seen, expected in zip(informed, whole, expecting.take(), strict=True):
            counts[position] = seen + expected.reshape(seen.shape)
        change = max(np.abs(a - b).max() for a, b in zip(counts, latest.counts, strict=True))
        left = math.log(max(change / (SETTLED * len(cases)), 1))
        first_change = first_change or left
        progress = max(
            latest.progress, rounds / MOST_ROUNDS, 1 - left / first_change if left else 1
        )
        yield (latest := replace(latest, counts=counts, rounds=rounds, progress=progress))
        if progress == 1:
            return


def _informed(network: Network, cases: Cases) -> list[int]:
    """The nodes that are ever seen, and their ancestors. The cases say nothing about the rest."""
    return network.with_ancestors(np.flatnonzero(cases.max(axis=0, initial=-1) >= 0).tolist())


class _Expectation:
    """Adds up, case by case, the belief in every cell of every table."""

    def __init__(self, network: Network) -> None:
        cards = [len(variable.states) for variable in network]
        even = [np.full(v.table.shape, 1 / len(v.states)) for v in network]
        self._cells = CellBeliefs(network, even)
        self._factors = self._cells.factors
        self._owners = np.repeat(np.arange(len(cards)), cards)
        self._states = np.concatenate([np.arange(card) for card in cards])
        self._sums = np.zeros_like(self._cells.beliefs)

    def use(self, tables: Sequence[Floats]) -> None:
        for variable, table in enumerate(tables):
            rows = table + LEAST_CHANCE
            self._factors.set_rows(variable, 0, rows / rows.sum(axis=1, keepdims=True))

    def add(self, patterns: Cases, repeats: Ints) -> None:
        seen = patterns[:, self._owners]
        likelihoods = (seen == self._states) | (seen < 0)
        for weights, is_unseen, times in zip(likelihoods, patterns < 0, repeats, strict=True):
            self._factors.set_all_likelihoods(weights, is_unseen)
            self._cells.solve()
            self._sums += times * self._cells.beliefs

    def take(self) -> list[Floats]:
        """The sums for each table, flat. They then start again."""
        sums, self._sums = self._sums, np.zeros_like(self._sums)
        return self._cells.by_table(sums)
