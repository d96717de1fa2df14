"""Choosing how to answer: from the whole tree, the tree without its zeros, or ancestral parts.

Costs are estimates in the units of `Needs.work`, never timings, so the same calls always give
the same digits. Effort goes into a better tree only once the answers so far have cost as much.
"""

import math
from functools import cached_property

import numpy as np

from hunchwork.bayes.engine.factors import Factors
from hunchwork.bayes.engine.parts import Ancestry, Parts, planning_cost
from hunchwork.bayes.engine.sparse import drop_zeros
from hunchwork.bayes.engine.tree import Plan, Tree
from hunchwork.bayes.engine.triangulate import ATTEMPT_COST, MOST_ATTEMPTS
from hunchwork.bayes.errors import TooTangled
from hunchwork.bayes.network import Floats

FIRST_PATIENCE = 0.3
FIRST_ATTEMPTS = 9  # Few, as the first answer on a large tree mostly comes from parts.
LATER_PATIENCE = 10.0
SMALL_WORK = 50_000  # A tree that runs faster than anything else could be planned.
REFINE_AFTER = 6  # Runs of the whole tree, or full searches for a smaller one.
SPARSE_SHARE = 0.4  # A listed entry costs more than one in a run, so most have to go.
PLANNING_SHARE = 0.1  # The most time to spend on planning parts that then lose to the tree.
ADDRESSABLE = 8 * 2**32  # Bytes. Maps hold 32-bit offsets.


class Solver:
    """Beliefs and ln P(evidence) for `factors`, which may be changed between calls."""

    def __init__(self, factors: Factors, memory_budget: float) -> None:
        self.factors = factors
        self.memory_budget = min(memory_budget, ADDRESSABLE)
        self._beliefs = np.empty(factors.state_count)
        self._plan = Plan(factors.scopes(), FIRST_PATIENCE, FIRST_ATTEMPTS)
        self._needs = self._plan.needs  # Those of `_tree`, or of the tree that would be built.
        self._tree: Tree | None = None
        self._parts: Parts | None = None
        self._refused: Parts | None = None  # Kept so that each edit need not find out again.
        self._replanned = self._refined = False
        self._zeros_lost = factors.zeros_lost
        self._spent = 0  # Work done since a zero was last lost.
        self._since_loss = math.inf  # Work done by the tree since parts last proved dearer.

    def solve(self) -> tuple[float, Floats]:
        """ln P(evidence), and unless that is -inf all beliefs, in an array that is reused."""
        self._review()
        if parts := self._choose_parts():
            self._spent += parts.work
            return parts.solve()
        self._spent += self._needs.work
        self._since_loss += self._needs.work
        return self._whole_tree().solve(self._beliefs), self._beliefs

    def log_evidence(self) -> float:
        if not self.factors.observed:
            return 0.0
        self._review()
        observed = self.factors.observed
        parts = None if self._tree_is_small() else self._plan_parts([self._ancestry.of(observed)])
        return parts.log_evidence() if parts else self._whole_tree().solve(None)

    @cached_property
    def _ancestry(self) -> Ancestry:
        return Ancestry(self.factors.parents)

    def _tree_fits(self) -> bool:
        return self._needs.memory <= self.memory_budget

    def _tree_is_small(self) -> bool:
        return self._needs.work <= SMALL_WORK and self._tree_fits()

    def _whole_tree(self) -> Tree:
        if self._tree is None:
            self._tree = self._plan.build(self.factors, np.ones(self.factors.count, np.bool_))
        return self._tree

    def _use(self, tree: Tree | None) -> None:
        self._tree = tree
        self._needs = tree.needs if tree else self._plan.needs
        self._since_loss = math.inf

    def _review(self) -> None:
        """Give up a tree whose zeros no longer hold, and improve one that has earned it."""
        if self._zeros_lost != self.factors.zeros_lost:
            # One such edit is seldom the last, so the count starts again.
            self._zeros_lost, self._spent = self.factors.zeros_lost, 0
            if self._needs is not self._plan.needs:
                self._use(None)
                self._refined = False
        work = self._plan.needs.work
        if self._refined or work <= SMALL_WORK:
            return
        if self._spent >= REFINE_AFTER * MOST_ATTEMPTS * ATTEMPT_COST * self.factors.count:
            self._replan()
        if self._spent >= REFINE_AFTER * work:
            self._refined = True
            self._replan()
            self._drop_zeros()

    def _drop_zeros(self) -> None:
        if self._tree_fits() and not self.factors.values[self.factors.state_count :].all():
            dense = self._whole_tree()
            dense.release()
            if sparse := drop_zeros(dense, SPARSE_SHARE * dense.needs.work, self.memory_budget):
                self._use(sparse)
                self._parts = None

    def _replan(self) -> None:
        if not self._replanned:
            self._replanned = True
            plan = Plan(self._plan.scopes, LATER_PATIENCE)
            if plan.needs.work < self._plan.needs.work and (
                plan.needs.memory <= self.memory_budget or not self._tree_fits()
            ):
                self._plan = plan
                self._use(None)

    def _choose_parts(self) -> Parts | None:
        """Parts that give every belief, if they are cheaper than the whole tree."""
        if self._tree_is_small():
            return None
        if self._parts and self._parts.fit_evidence():
            return self._parts
        self._parts = None
        if self._refused and self._refused.fit_evidence():
            raise self._too_tangled(self._refused)
        subnetworks = self._ancestry.cover(self.factors.observed)
        if planning_cost(subnetworks) < PLANNING_SHARE * self._since_loss or not self._tree_fits():
            self._parts = self._plan_parts(subnetworks)
            self._since_loss = math.inf if self._parts else 0
        return self._parts

    def _plan_parts(self, subnetworks: list[int]) -> Parts | None:
        """Parts for the sub-networks, or None if the whole tree is the better way."""
        most_work = self._needs.work - planning_cost(subnetworks) if self._tree_fits() else math.inf
        if most_work <= 0:
            return None
        parts = Parts(self.factors, subnetworks, most_work, self.memory_budget)
        if parts.complete:
            if self._tree and parts.memory + self._needs.memory > self.memory_budget:
                self._tree.release()
            return parts
        if not self._tree_fits():
            self._replan()
        if not self._tree_fits():
            self._refused = parts
            raise self._too_tangled(parts)
        return None

    def _too_tangled(self, parts: Parts) -> TooTangled:
        return TooTangled(min(parts.memory, self._needs.memory), self.memory_budget)
