"""Exact beliefs in a network, by node and state name."""

import math
from collections.abc import Mapping, Sequence
from itertools import accumulate
from numbers import Integral

import numpy as np

from hunchwork.bayes.beliefs import Beliefs
from hunchwork.bayes.engine.conflict import minimal_conflict
from hunchwork.bayes.engine.factors import BadRow, Factors
from hunchwork.bayes.engine.maximise import maximise
from hunchwork.bayes.engine.solver import Solver
from hunchwork.bayes.errors import ImpossibleEvidence, RowError
from hunchwork.bayes.likeliest import Likeliest
from hunchwork.bayes.likelihoods import Likelihood, per_state, read_likelihood
from hunchwork.bayes.network import Floats, Network, Variable
from hunchwork.bayes.structure import Structure, read_structure
from hunchwork.errors import HunchworkError, check_type

DEFAULT_MEMORY_BUDGET = 700_000_000  # Holds all of munin1, and keeps the process under 1 GB.


class Inference:
    """Evidence on a network, and the beliefs that follow.

    Nothing is computed until `beliefs` or `log_evidence` is called, and then only what has
    changed. Those two raise RowError, ImpossibleEvidence or TooTangled when there is no answer,
    and work again once the cause is gone. `memory_budget` is in bytes.
    Each thread needs its own Inference.
    """

    def __init__(self, network: Network, *, memory_budget: float = DEFAULT_MEMORY_BUDGET) -> None:
        check_type(network, Network, "load(file).network")
        self.memory_budget = memory_budget
        self._solver: Solver | None = None
        self._evidence: dict[str, Likelihood] = {}
        self._unsent: set[int] = set()  # Tables that the solver has yet to be given.
        self._edited: dict[int, Floats] = {}  # Private copies of the tables that `set_row` wrote.
        self._network: Network = network
        self._adopt(read_structure(network))

    @property
    def network(self) -> Network:
        """The network, with any rows set since it was given."""
        if self._edited:
            self._network = Network(
                Variable(v.name, v.states, v.parents, self._edited[i]) if i in self._edited else v
                for i, v in enumerate(self._network)
            )
            self._edited = {}
        return self._network

    def observe(self, node: str, state: str) -> None:
        """Take `node` to be in `state`, in place of any other evidence on it."""
        variable = self._network[node]
        likelihood = [0.0] * len(variable.states)
        likelihood[variable.state_index(state)] = 1.0
        self._set(node, tuple(likelihood))

    def rule_out(self, node: str, *states: str) -> None:
        """Take `node` to be in none of `states`, in place of any other evidence on it."""
        variable = self._network[node]
        excluded = {variable.state_index(state) for state in states}
        self.weigh(node, [i not in excluded for i in range(len(variable.states))])

    def weigh(self, node: str, likelihood: Sequence[float] | Mapping[str, float]) -> None:
        """Give uncertain evidence: how likely what was seen is under each state of `node`."""
        self._set(node, read_likelihood(self._network[node], likelihood))

    def retract(self, node: str) -> None:
        """Forget any evidence on `node`."""
        self._network.index(node)
        self._set(node, None)

    def clear(self) -> None:
        """Forget all evidence."""
        self.set_evidence({})

    def set_evidence(self, likelihoods: Mapping[str, Sequence[float]]) -> None:
        """Replace all evidence. If any of it is refused, nothing changes."""
        new = {node: read_likelihood(self._network[node], w) for node, w in likelihoods.items()}
        for node in self._evidence | new:
            self._set(node, new.get(node))

    def set_row(self, node: str, row: int, probabilities: Sequence[float]) -> None:
        """Change one row of a table, counting from 0. The network passed in is left as it was."""
        index = self._network.index(node)
        variable = self._network.variables[index]
        rows = len(variable.table)
        if not isinstance(row, int | Integral) or not 0 <= row < rows:
            raise HunchworkError(f"The table of {node} has rows 0 to {rows - 1:,}, not {row!r}.")
        values = per_state(variable, probabilities, "A row")
        if index not in self._edited:
            self._edited[index] = variable.table.astype(float)
        table = self._edited[index]
        table[row] = values
        if self._solver:
            try:
                self._solver.factors.set_rows(index, int(row), table[row : row + 1])
            except BadRow:
                self._unsent.add(index)  # Reported when beliefs are asked for.

    def update(self, network: Network) -> None:
        """Swap in an edited network, keeping all work that still holds.

        Evidence follows the names of nodes and states, and is dropped where they no longer fit.
        """
        old = self.network
        if network is old:
            return
        pairs = list(zip(old.variables, network.variables, strict=False))
        if len(old) != len(network) or not all(a is b or _alike(a, b) for a, b in pairs):
            structure = read_structure(network)
            if structure != self._structure:
                self._solver = None
            self._network = network
            self._adopt(structure)
            self._carry_evidence(old)
        self._network = network
        self._unsent.update(i for i, (a, b) in enumerate(pairs) if a.table is not b.table)

    def beliefs(self) -> Beliefs:
        """Every node's probabilities given the evidence, in state order."""
        solver = self._ready()
        log_evidence, flat = solver.solve()
        if log_evidence == -math.inf:
            raise self._impossible(solver)
        return Beliefs(self._network, self._spans, flat.copy())

    def log_evidence(self, *, allow_impossible: bool = False) -> float:
        """The natural logarithm of the probability of the evidence."""
        solver = self._ready()
        log_evidence = solver.log_evidence()
        if log_evidence == -math.inf and not allow_impossible:
            raise self._impossible(solver)
        return log_evidence + sum(math.log(max(weights)) for weights in self._evidence.values())

    def most_likely(self) -> Likeliest:
        """The likeliest states of all nodes together. Of equals, always the same one."""
        if not len(self._network):
            return Likeliest({}, 0.0)
        solver = self._ready()
        log_evidence = solver.log_evidence()
        if log_evidence == -math.inf:
            raise self._impossible(solver)
        log_best, best = maximise(solver.factors, solver.memory_budget)
        states = {v.name: v.states[i] for v, i in zip(self._network, best, strict=True)}
        return Likeliest(states, min(log_best - log_evidence, 0.0))

    def _adopt(self, structure: Structure) -> None:
        self._structure = structure
        ends = list(accumulate(structure.cards))
        names = [variable.name for variable in self._network.variables]
        self._spans = dict(zip(names, map(slice, [0, *ends], ends), strict=True))

    def _carry_evidence(self, old: Network) -> None:
        carried = {}
        for node, likelihood in self._evidence.items():
            weights = dict(zip(old[node].states, likelihood, strict=True))
            if node in self._network and weights.keys() == set(self._network[node].states):
                carried[node] = read_likelihood(self._network[node], weights)
        if self._solver:
            factors = self._solver.factors
            before = {old.index(node): weights for node, weights in self._evidence.items()}
            after = {self._network.index(node): weights for node, weights in carried.items()}
            for index in before | after:
                if before.get(index) != after.get(index):
                    factors.set_likelihood(index, _scaled(after.get(index)))
        self._evidence = carried

    def _set(self, node: str, likelihood: Likelihood | None) -> None:
        if self._evidence.get(node) == likelihood:
            return
        if likelihood is None:
            del self._evidence[node]
        else:
            self._evidence[node] = likelihood
        if self._solver:
            self._solver.factors.set_likelihood(self._network.index(node), _scaled(likelihood))

    def _ready(self) -> Solver:
        """The solver, holding the current tables and evidence."""
        try:
            if self._solver is None:
                factors = Factors(*self._structure, [v.table for v in self.network.variables])
                for node, likelihood in self._evidence.items():
                    factors.set_likelihood(self._network.index(node), _scaled(likelihood))
                self._solver = Solver(factors, self.memory_budget)
                self._unsent.clear()
            for index in sorted(self._unsent):
                self._solver.factors.set_rows(index, 0, self.network.variables[index].table)
                self._unsent.remove(index)
        except BadRow as error:
            index, row = error.args
            raise RowError(self.network, self.network.variables[index].name, row) from None
        return self._solver

    def _impossible(self, solver: Solver) -> ImpossibleEvidence:
        conflict = minimal_conflict(solver, sorted(solver.factors.observed))
        nodes = [self._network.variables[index].name for index in conflict]
        return ImpossibleEvidence(self._network, {node: self._evidence[node] for node in nodes})


def warm_up() -> None:
    """Compile the kernels, or load them from disk, so that no real question has to wait."""
    inference = Inference(Network([Variable("Coin", ("heads", "tails"), (), np.full((1, 2), 0.5))]))
    inference.beliefs()
    inference.set_row("Coin", 0, (1, 0))


def _alike(a: Variable, b: Variable) -> bool:
    """Whether two variables differ in their numbers at most."""
    same_names = (a.name, a.states, a.parents) == (b.name, b.states, b.parents)
    return same_names and a.table.shape == getattr(b.table, "shape", None)


def _scaled(likelihood: Likelihood | None) -> Sequence[float] | None:
    """The engine takes likelihoods whose largest weight is 1."""
    if likelihood is None or (top := max(likelihood)) == 1:
        return likelihood
    return [weight / top for weight in likelihood]
