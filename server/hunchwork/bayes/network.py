"""A discrete Bayesian network: named variables, their parents and their tables."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from hunchwork.errors import HunchworkError, suggest

Floats = NDArray[np.float64]


@dataclass(frozen=True, eq=False, slots=True)
class Variable:
    """One node. `table` is P(variable | parents) and is never changed in place.

    It has one column per state and one row per combination of parent states, with the first
    parent varying slowest.
    """

    name: str
    states: tuple[str, ...]
    parents: tuple[str, ...]
    table: Floats

    def state_index(self, state: str) -> int:
        try:
            return self.states.index(state)
        except ValueError:
            hint = suggest(state, self.states)
            raise HunchworkError(f'{self.name} has no state "{state}". {hint}') from None


class Network:
    """An immutable sequence of variables, addressed by name."""

    def __init__(self, variables: Iterable[Variable]) -> None:
        self.variables = tuple(variables)
        self._positions = {variable.name: i for i, variable in enumerate(self.variables)}

    def __iter__(self) -> Iterator[Variable]:
        return iter(self.variables)

    def __len__(self) -> int:
        return len(self.variables)

    def __contains__(self, name: object) -> bool:
        return name in self._positions

    def __getitem__(self, name: str) -> Variable:
        return self.variables[self.index(name)]

    def index(self, name: str) -> int:
        try:
            return self._positions[name]
        except KeyError:
            hint = suggest(name, self._positions)
            raise HunchworkError(f'There is no node named "{name}". {hint}') from None

    def describe_row(self, name: str, row: int) -> str:
        """The parent states behind one row of a table: "Trap = yes, Gold = no"."""
        parents = [self[parent] for parent in self[name].parents]
        states = np.unravel_index(row, [len(parent.states) for parent in parents])
        return ", ".join(f"{p.name} = {p.states[s]}" for p, s in zip(parents, states, strict=True))
