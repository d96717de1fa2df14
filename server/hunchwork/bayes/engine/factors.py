"""The numbers of a network and its evidence, as factors in one flat array."""

from collections.abc import Sequence
from itertools import accumulate, chain
from typing import NamedTuple

import numpy as np

from hunchwork.bayes.network import Floats
from hunchwork.bayes.rows import ROUNDING
from hunchwork.jit import Flags, Ints, kernel

FREE = -1  # In place of a state: the variable is not sliced.


class BadRow(Exception):
    """Raised with (variable, row) for a row that is not a distribution."""


class Scopes(NamedTuple):
    """The shape of a sub-network of n variables, numbered from 0, and of its 2n factors."""

    cards: Ints  # The number of states of each variable; 1 if it is sliced.
    ids: Ints  # Each factor's number in `Factors`.
    starts: Ints  # Where each factor's first entry lies in `Factors.values`.
    members: Ints  # [factor, :] holds its variables, then -1.
    strides: Ints  # [factor, :] holds the step in `Factors.values` for each of them.


class Factors:
    """For n variables, factor v is the likelihood of v and factor n + v is its table.

    Factor f is `values[starts[f]:starts[f + 1]]`. Each change stamps its factor with a new
    revision, so any number of trees can each tell what they have missed.
    """

    def __init__(
        self, cards: list[int], parents: Sequence[Sequence[int]], tables: Sequence[Floats]
    ) -> None:
        self.count = count = len(cards)
        self.parents = parents
        self.starts = [0, *accumulate(cards + [table.size for table in tables])]
        self.state_count = self.starts[count]
        self.values = np.concatenate([np.ones(self.state_count), *tables], axis=None, dtype=float)
        self.revision = 1
        self.stamps = np.zeros(2 * count, np.int64)
        self.flat: Flags = np.zeros(2 * count, np.bool_)  # All ones, so not worth multiplying by.
        self.flat[:count] = True
        self.observed: set[int] = set()
        self.zeros_lost = 0  # The last revision at which a zero in a table became positive.
        self._cards = np.array(cards, np.int64)
        self._starts = np.array(self.starts, np.int64)
        self._arcs = np.array([*chain.from_iterable(parents)], np.int64)
        self._arc_starts = np.array([0, *accumulate(map(len, parents))], np.int64)
        self._width = max(map(len, parents), default=0) + 2
        self._logs = (0, self.values)
        variable, row = _normalise(self.values, self._starts[count:], self._cards)
        if row >= 0:
            raise BadRow(variable, row)

    def __getitem__(self, factor: int) -> Floats:
        return self.values[self.starts[factor] : self.starts[factor + 1]]

    def set_likelihood(self, variable: int, likelihood: Sequence[float] | None) -> None:
        """Weigh the states of a variable by numbers of at most 1, or with None stop doing so."""
        self[variable][:] = 1.0 if likelihood is None else likelihood
        self.flat[variable] = likelihood is None
        if likelihood is None:
            self.observed.discard(variable)
        else:
            self.observed.add(variable)
        self._stamp(variable)

    def set_all_likelihoods(self, likelihoods: Flags, is_flat: Flags) -> None:
        """All at once, for a tree that is given one case after another. `observed` is not kept."""
        self.revision += 1
        self.values[: self.state_count] = likelihoods
        self.flat[: self.count], self.stamps[: self.count] = is_flat, self.revision

    def set_rows(self, variable: int, first: int, rows: Floats) -> None:
        """Overwrite a table from row `first` on. A bad row changes nothing."""
        new = np.array(rows, float, order="C").ravel()
        _, row = _normalise(new, np.array([0, new.size]), self._cards[variable : variable + 1])
        if row >= 0:
            raise BadRow(variable, first + row)
        factor = self.count + variable
        self._stamp(factor)
        if _overwrite(self.values, self.starts[factor] + first * rows.shape[1], new):
            self.zeros_lost = self.revision

    def logs(self) -> Floats:
        if self._logs[0] != self.revision:
            with np.errstate(divide="ignore"):
                self._logs = (self.revision, np.log(self.values))
        return self._logs[1]

    def certain_states(self) -> Ints:
        """For each variable, the only state its likelihood allows, or FREE."""
        states = np.full(self.count, FREE)
        for variable in self.observed:
            allowed = self[variable].nonzero()[0]
            if len(allowed) == 1:
                states[variable] = allowed[0]
        return states

    def scopes(self, variables: Ints | None = None, states: Ints | None = None) -> Scopes:
        """The sub-network of `variables`, which include their ancestors, sliced at `states`."""
        variables = np.arange(self.count) if variables is None else variables
        states = np.full(self.count, FREE) if states is None else states
        count = len(variables)
        scopes = Scopes(
            np.empty(count, np.int64),
            np.empty(2 * count, np.int64),
            np.empty(2 * count, np.int64),
            np.empty((2 * count, self._width), np.int64),
            np.empty((2 * count, self._width), np.int64),
        )
        network = (self._cards, self._starts, self._arcs, self._arc_starts)
        _slice(*network, variables, states, np.empty(self.count, np.int64), *scopes)
        return scopes

    def _stamp(self, factor: int) -> None:
        self.revision += 1
        self.stamps[factor] = self.revision


@kernel
def _normalise(values: Floats, starts: Ints, cards: Ints) -> tuple[int, int]:
    """Scale each row to sum to 1. Returns the first bad (table, row), or (-1, -1).

    Table t is `values[starts[t]:starts[t + 1]]`, in rows of `cards[t]`.
    """
    for table in range(len(cards)):
        card = cards[table]
        for row in range((starts[table + 1] - starts[table]) // card):
            cells = values[starts[table] + row * card :]
            total, negative = 0.0, False
            for state in range(card):
                total += cells[state]
                negative |= cells[state] < 0
            if negative or not 1 - ROUNDING < total < 1 + ROUNDING:
                return table, row
            if total != 1:
                for state in range(card):
                    cells[state] /= total
    return -1, -1


@kernel
def _overwrite(values: Floats, start: int, new: Floats) -> bool:
    """Copy `new` into `values` at `start`. Returns whether a zero became positive."""
    lost = False
    for i in range(len(new)):
        lost |= values[start + i] == 0 and new[i] > 0
        values[start + i] = new[i]
    return lost


@kernel
def _slice(
    all_cards: Ints,
    all_starts: Ints,
    arcs: Ints,
    arc_starts: Ints,
    variables: Ints,
    states: Ints,
    renumbered: Ints,
    cards: Ints,
    ids: Ints,
    starts: Ints,
    members: Ints,
    strides: Ints,
) -> None:
    """Fill the last five arrays, the fields of `Scopes`.

    The parents of v are `arcs[arc_starts[v]:arc_starts[v + 1]]`. A variable with one possible
    state leaves its children's scopes, but stays in its own two so that no scope is empty.
    """
    count = len(variables)
    for v in range(count):
        renumbered[variables[v]] = v
        cards[v] = all_cards[variables[v]] if states[variables[v]] == FREE else 1
    for factor in range(2 * count):
        is_table = factor >= count
        own = variables[factor - count * is_table]
        ids[factor] = own + len(all_cards) * is_table
        starts[factor] = all_starts[ids[factor]] + (0 if states[own] == FREE else states[own])
        members[factor, 0], strides[factor, 0] = renumbered[own], 1
        width, stride = 1, all_cards[own]
        for back in range((arc_starts[own + 1] - arc_starts[own]) * is_table):
            parent = arcs[arc_starts[own + 1] - 1 - back]
            if states[parent] != FREE:
                starts[factor] += states[parent] * stride
            elif all_cards[parent] > 1:
                members[factor, width], strides[factor, width] = renumbered[parent], stride
                width += 1
            stride *= all_cards[parent]
        members[factor, width] = -1
