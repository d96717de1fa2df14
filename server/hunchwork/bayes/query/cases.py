"""A formula as ordinary evidence, which is all that the engine can weigh.

Most formulas fall into a few cases that exclude each other: a conjunction is one, and a disjunction
of n nodes is n. Those run on the engine as it is already compiled. The others, such as a long
conjunction of disjunctions, become logic gates in a copy of the network.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from hunchwork.bayes.inference import Inference
from hunchwork.bayes.network import Network, Variable
from hunchwork.bayes.query.formula import FALSE, TRUE, Among, Formula, Group, group

Evidence = Mapping[str, Sequence[float]]
Case = dict[str, frozenset[int]]  # The states left to some nodes.

MOST_STEPS = 400


def as_evidence(
    inference: Inference, formula: Formula, evidence: Evidence
) -> tuple[Inference, list[Evidence]]:
    """An engine, and sets of evidence whose probabilities add up to P(formula, evidence)."""
    network = inference.network
    possible = {node: frozenset(np.flatnonzero(w).tolist()) for node, w in evidence.items()}
    cases = _split(network, formula, possible)
    if cases is None:
        gates: list[Variable] = []
        last = _add_gates(network, formula, gates)
        inference = Inference(Network([*network, *gates]), memory_budget=inference.memory_budget)
        cases = _split(inference.network, last, possible) or []

    def weights(node: str, states: frozenset[int]) -> list[float]:
        given = evidence.get(node) or [1.0] * len(inference.network[node].states)
        return [weight * (state in states) for state, weight in enumerate(given)]

    return inference, [{node: weights(node, left) for node, left in c.items()} for c in cases]


def _split(network: Network, formula: Formula, start: Case) -> list[Case] | None:
    """The cases in which the formula holds, or None if finding them takes too many steps."""
    cases: list[Case] = []
    waiting = [(formula, start)]
    for _ in range(MOST_STEPS):
        if not waiting:
            return cases
        formula, case = waiting.pop()
        formula = _within(formula, case)
        if formula == TRUE:
            cases.append(case)
        elif formula != FALSE:
            parts = formula.parts if isinstance(formula, Group) and formula.every else [formula]
            # What has to hold needs no branching. Of two claims on one node, one waits its turn.
            if forced := {part.node: part.states for part in parts if isinstance(part, Among)}:
                branches = [forced]
            else:
                first = _first(formula)
                others = frozenset(range(len(network[first.node].states))) - first.states
                branches = [{first.node: others}, {first.node: first.states}]
            for branch in branches:
                left = {node: states & case.get(node, states) for node, states in branch.items()}
                if all(left.values()):
                    waiting.append((formula, case | left))
    return None if waiting else cases


def _first(formula: Formula) -> Among:
    return formula if isinstance(formula, Among) else _first(formula.parts[0])


def _within(formula: Formula, case: Case) -> Formula:
    """What is left to decide in this case."""
    if isinstance(formula, Group):
        return group(formula.every, (_within(part, case) for part in formula.parts))
    left = case.get(formula.node)
    if left is None:
        return formula if formula.states else FALSE
    return TRUE if left <= formula.states else formula if left & formula.states else FALSE


def _add_gates(network: Network, formula: Formula, gates: list[Variable]) -> Among:
    """A claim on one node that is the same as the formula. Gates have two inputs, to stay small."""
    if isinstance(formula, Among):
        return formula

    def holds(claim: Among) -> list[bool]:
        states = network[claim.node].states if claim.node in network else "01"
        return [state in claim.states for state in range(len(states))]

    combine = np.logical_and if formula.every else np.logical_or
    result, *rest = (_add_gates(network, part, gates) for part in formula.parts)
    for other in rest:
        if other.node == result.node:
            states = np.flatnonzero(combine(holds(result), holds(other)))
            result = Among(result.node, frozenset(states.tolist()))
            continue
        table = np.eye(2)[combine.outer(holds(result), holds(other)).ravel().astype(int)]
        name = f"\0gate {len(gates)}"
        gates.append(Variable(name, ("0", "1"), (result.node, other.node), table))
        result = Among(name, frozenset({1}))
    return result
