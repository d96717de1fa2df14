"""A drawn tree, reduced to what decides: every test reads one number, or is left to chance."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from graphlib import TopologicalSorter

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
# What a test reads: ("world", variable), ("belief", node, state) or ("band", scale), all by id.
Source = tuple[str, ...]
# Each source's value in each of some situations. A choice is given as its position.
Situations = Mapping[Source, Floats]


@dataclass(frozen=True)
class Choices:
    count: int


@dataclass(frozen=True)
class Interval:
    least: float
    most: float


Domain = Choices | Interval


@dataclass(frozen=True)
class Among:
    """A test of a choice. Value v takes the branch `branches[v]`."""

    source: Source
    branches: tuple[int, ...]

    def branch(self, values: Floats) -> NDArray[np.intp]:
        return np.array(self.branches)[values.astype(np.intp)]


@dataclass(frozen=True)
class Within:
    """A test of a number. Branch 0 is inside the range, both ends included, and 1 is outside."""

    source: Source
    least: float = -math.inf
    most: float = math.inf

    def branch(self, values: Floats) -> NDArray[np.intp]:
        return np.where((values >= self.least) & (values <= self.most), 0, 1)


@dataclass(frozen=True)
class Chance:
    """A random decision. Its choice is held for `timeout` ticks at most."""

    weights: tuple[float, ...]
    timeout: int | None = None

    def branch(self, rolls: Floats) -> NDArray[np.intp]:
        """The branches for rolls from 0 up to 1."""
        edges = np.cumsum(self.weights)
        return np.searchsorted(edges / edges[-1], rolls, side="right")


Test = Among | Within | Chance


@dataclass(frozen=True)
class Step:
    """An action, or a decision. With neither an action nor a test, it is a broken decision."""

    action: str | None = None
    test: Test | None = None
    exits: tuple[str | None, ...] = ()  # Where each branch leads. None is a loose branch.
    cost: float = 0.0


@dataclass(frozen=True, eq=False)
class DrawnTree:
    """Branches may rejoin, but never loop. Not every step need be reachable from the root."""

    root: str | None
    steps: Mapping[str, Step]
    domains: Mapping[Source, Domain]

    @cached_property
    def reachable(self) -> list[str]:
        """The steps joined to the root, each before all that it leads to."""
        found = [self.root] if self.root else []
        after: dict[str, list[str]] = {id: [] for id in found}
        for id in found:
            for target in filter(None, self.steps[id].exits):
                if target not in after:
                    found.append(target)
                after.setdefault(target, []).append(id)
        return list(TopologicalSorter(after).static_order())
