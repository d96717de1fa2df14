"""A compiled junction tree, which remembers its messages and recomputes only what changed."""

import math

import numpy as np

from hunchwork.bayes.engine.cliques import build_cliques
from hunchwork.bayes.engine.factors import Factors, Scopes
from hunchwork.bayes.engine.indexing import Needs, build_maps, lay_out
from hunchwork.bayes.engine.propagate import propagate
from hunchwork.bayes.engine.triangulate import HOPELESS, MOST_ATTEMPTS, triangulate
from hunchwork.bayes.network import Floats
from hunchwork.jit import Flags, Maps, Records

# No factor or message exceeds 1, so whatever underflows is below 1e-308 of probability. That
# cannot matter while P(evidence) is above this (1e-200). Below it, the sums use logarithms.
LOG_FLOOR = -460.0

_NOTHING = np.empty(0)


class Plan:
    """The shape and cost of a tree, known before anything large is allocated."""

    def __init__(self, scopes: Scopes, patience: float, attempts: int = MOST_ATTEMPTS) -> None:
        self.scopes = scopes
        size, self.buckets = triangulate(scopes, patience, attempts)
        if size < HOPELESS:
            self.cliques, self.links = build_cliques(scopes, self.buckets)
            self.needs = lay_out(self.cliques, self.links)
        else:
            self.needs = Needs(int(HOPELESS), 0, 0, int(HOPELESS))

    def build(self, factors: Factors, wanted: Flags) -> "Tree":
        """A tree that gives the beliefs of the `wanted` variables."""
        shape = (self.cliques, self.links)
        maps = build_maps(self.scopes, self.buckets, *shape, self.needs, wanted)
        return Tree(factors, *shape, maps, self.needs)


class Tree:
    def __init__(
        self, factors: Factors, cliques: Records, links: Records, maps: Maps, needs: Needs
    ) -> None:
        self.factors = factors
        self.cliques, self.links, self.maps, self.needs = cliques, links, maps, needs
        self._messages = self._scratch = _NOTHING
        self._logs = False
        self._settled = -1

    def solve(self, beliefs: Floats | None) -> float:
        """Return ln P(evidence) and, unless it is -inf, update `beliefs` if they are given.

        Pass the same array each time: beliefs that have not changed are not written again.
        """
        if self._messages is _NOTHING:
            self._messages = np.empty(self.needs.messages)
            self._scratch = np.empty(self.needs.block)
        log_evidence = self._propagate(beliefs)
        if not self._logs and log_evidence <= LOG_FLOOR:
            self._restart(logs=True)
            log_evidence = self._propagate(beliefs)
        if self._logs and log_evidence > LOG_FLOOR:
            self._restart(logs=False)
        return log_evidence

    def release(self) -> None:
        """Give back the memory of the messages."""
        self._messages = self._scratch = _NOTHING
        self._restart(self._logs)

    def _restart(self, logs: bool) -> None:
        self._logs, self._settled = logs, -1
        self.cliques["stamp"] = -1

    def _propagate(self, beliefs: Floats | None) -> float:
        factors, logs = self.factors, self._logs
        floor = math.inf if beliefs is None else -math.inf if logs else LOG_FLOOR
        log_evidence = propagate(
            self.cliques,
            self.links,
            self.maps,
            self._messages,
            self._scratch,
            factors.logs() if logs else factors.values,
            factors.stamps,
            factors.flat,
            _NOTHING if beliefs is None else beliefs,
            factors.revision,
            self._settled,
            floor,
            logs,
        )
        if log_evidence > floor:
            self._settled = factors.revision
        return log_evidence
