"""The belief in every cell of every table, from one pass of a junction tree."""

import numpy as np

from hunchwork.bayes.engine.factors import Factors
from hunchwork.bayes.engine.tree import Plan
from hunchwork.bayes.errors import TooTangled
from hunchwork.bayes.inference import DEFAULT_MEMORY_BUDGET
from hunchwork.bayes.network import Floats, Network
from hunchwork.bayes.structure import read_structure


class CellBeliefs:
    """Give the evidence to `factors`, and `solve`. A cell's belief is that in its row's parent
    states and its column's state together."""

    def __init__(self, network: Network, tables: list[Floats]) -> None:
        self.factors = factors = Factors(*read_structure(network), tables)
        plan = Plan(factors.scopes(), patience=10)
        if plan.needs.memory > DEFAULT_MEMORY_BUDGET:
            raise TooTangled(plan.needs.memory, DEFAULT_MEMORY_BUDGET)
        self._tree = plan.build(factors, np.ones(factors.count, np.bool_))
        self.beliefs = np.zeros(len(factors.values))

    def solve(self) -> float:
        """Return ln P(evidence) and, unless it is -inf, update `beliefs`."""
        return self._tree.solve(self.beliefs)

    def by_table(self, values: Floats) -> list[Floats]:
        """Split an array that is laid out like `beliefs` into a flat part for each table."""
        return np.split(values, self.factors.starts[self.factors.count : -1])[1:]
