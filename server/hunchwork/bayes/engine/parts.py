"""Answering from ancestral sub-networks, when the tree of the whole network is large.

A belief depends only on the ancestors of its variable and of the evidence (Shachter 1986), and
a variable whose state is certain can be sliced out. So one small tree per leaf gives every belief.
"""

import math
from collections.abc import Sequence
from graphlib import TopologicalSorter

import numpy as np

from hunchwork.bayes.engine.factors import Factors
from hunchwork.bayes.engine.tree import Plan, Tree
from hunchwork.bayes.network import Floats
from hunchwork.jit import Flags

# The time it takes to plan a part, in the units of `Needs.work`.
PART_COST = 40_000
VARIABLE_COST = 2_500
PATIENCE = 0.3


class Ancestry:
    """Sets of variables are integers here, with bit v standing for variable v."""

    def __init__(self, parents: Sequence[Sequence[int]]) -> None:
        self._lineages = [1 << variable for variable in range(len(parents))]
        for variable in TopologicalSorter(dict(enumerate(parents))).static_order():
            for parent in parents[variable]:
                self._lineages[variable] |= self._lineages[parent]
        inner = {parent for family in parents for parent in family}
        leaves = (lineage for v, lineage in enumerate(self._lineages) if v not in inner)
        self._leaves = sorted(leaves, key=int.bit_count, reverse=True)

    def of(self, variables: set[int]) -> int:
        """The variables and their ancestors."""
        members = 0
        for variable in variables:
            members |= self._lineages[variable]
        return members

    def cover(self, observed: set[int]) -> list[int]:
        """Sub-networks that each hold all the evidence, and together every variable."""
        base = self.of(observed)
        return [leaf | base for leaf in self._leaves if leaf & ~base] or [base]


def planning_cost(subnetworks: list[int]) -> int:
    return sum(PART_COST + VARIABLE_COST * members.bit_count() for members in subnetworks)


class Parts:
    """Trees for some sub-networks, valid while the same states of the same variables are certain.

    Planning stops early once they prove to need more than `most_work` or `memory_budget`.
    """

    def __init__(
        self, factors: Factors, subnetworks: list[int], most_work: float, memory_budget: float
    ) -> None:
        self._factors = factors
        self._observed, self._states = set(factors.observed), factors.certain_states()
        self._beliefs = np.zeros(factors.state_count)
        self._trees: list[Tree] = []
        self._revision, self._log_evidence = -1, 0.0
        self.work = self.memory = 0
        self.complete = False
        plans, covered, maps = [], 0, 0
        for members in subnetworks:
            variables = self._flags(members).nonzero()[0]
            plan = Plan(factors.scopes(variables, self._states), PATIENCE)
            if plan.needs.memory > memory_budget:
                plan = Plan(plan.scopes, math.inf)
            self.work += plan.needs.work
            self.memory = max(self.memory, maps + plan.needs.memory)
            if self.work > most_work or self.memory > memory_budget:
                return
            plans.append((plan, self._flags(members & ~covered)))
            covered |= members
            maps += 4 * plan.needs.maps
        self._trees = [plan.build(factors, wanted) for plan, wanted in plans]
        self._holds = [plan.scopes.ids for plan, _ in plans]
        self.complete = True

    def fit_evidence(self) -> bool:
        factors = self._factors
        return self._observed == factors.observed and np.array_equal(
            self._states, factors.certain_states()
        )

    def log_evidence(self) -> float:
        return self._trees[0].solve(None)

    def solve(self) -> tuple[float, Floats]:
        """ln P(evidence), and unless that is -inf every belief."""
        changed = self._factors.stamps > self._revision
        for tree, holds in zip(self._trees, self._holds, strict=True):
            if changed[holds].any():
                log_evidence = tree.solve(self._beliefs)
                tree.release()
                if log_evidence == -math.inf:
                    return log_evidence, self._beliefs
                self._log_evidence = log_evidence
        self._revision = self._factors.revision
        return self._log_evidence, self._beliefs

    def _flags(self, members: int) -> Flags:
        count = self._factors.count
        packed = np.frombuffer(members.to_bytes(count // 8 + 1, "little"), np.uint8)
        return np.unpackbits(packed, count=count, bitorder="little").view(np.bool_)
