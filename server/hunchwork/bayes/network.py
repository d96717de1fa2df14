"""A discrete Bayesian network: named variables, their parents and their tables."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from hunchwork.errors import HunchworkError, suggest

Floats = NDArray[np.float64]

_AFFIRMATIVE = {"yes", "y", "true", "t", "present", "on"}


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

    @property
    def affirmative(self) -> int | None:
        """The state that the bare name stands for: "Trap" means Trap = yes."""
        found = [i for i, state in enumerate(self.states) if state.casefold() in _AFFIRMATIVE]
        return found[0] if len(self.states) == 2 and len(found) == 1 else None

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

    def with_ancestors(self, positions: Iterable[int]) -> list[int]:
        """These variables and all their ancestors, in order."""
        listed = set(positions)
        found = list(listed)
        for position in found:
            parents = set(map(self.index, self.variables[position].parents)) - listed
            found += parents
            listed |= parents
        return sorted(found)

    def observations(self, given: Mapping[str, str]) -> dict[str, list[float]]:
        """Observed states as likelihoods."""
        return {
            node: np.eye(1, len(self[node].states), self[node].state_index(state))[0].tolist()
            for node, state in given.items()
        }

    def describe_row(self, name: str, row: int) -> str:
        """The parent states behind one row of a table: "Trap = yes, Gold = no"."""
        parents = [self[parent] for parent in self[name].parents]
        states = np.unravel_index(row, [len(parent.states) for parent in parents])
        return ", ".join(f"{p.name} = {p.states[s]}" for p, s in zip(parents, states, strict=True))
