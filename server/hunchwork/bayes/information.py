"""What to check next: how much each node would say about a target."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from hunchwork.bayes.explanation.trails import Evidence
from hunchwork.bayes.inference import Inference
from hunchwork.bayes.network import Floats, Network

NOISE = 1e-12  # Bits. Rounding leaves less than this between independent nodes.


@dataclass(frozen=True)
class Outcome:
    chance: float  # Of seeing it.
    belief: dict[str, float]  # In the target, having seen it.


@dataclass(frozen=True)
class Check:
    node: str
    bits: float  # Its mutual information with the target.
    outcomes: dict[str, Outcome]  # For each state that is still possible.


def entropy(chances: Floats) -> float:
    possible = chances[chances > 0]
    return abs(float(possible @ np.log2(possible)))


def rank_checks(
    inference: Inference, evidence: Evidence, target: str, most: int | None = None
) -> list[Check]:
    """The nodes that would say something about the target, the most telling first.

    Supposing each state of the target in turn gives its joint distribution with every other node
    at once. The engine's evidence is left changed.
    """
    network, states = inference.network, inference.network[target].states
    inference.set_evidence(evidence)
    prior = np.array(inference.beliefs()[target])
    if np.count_nonzero(prior) == 1:
        return []
    starts = np.cumsum([0, *(len(variable.states) for variable in network)])
    supposed = np.zeros((len(states), starts[-1]))  # P(a node's state | the target's state).
    for state in np.flatnonzero(prior).tolist():
        inference.observe(target, states[state])
        supposed[state] = inference.beliefs().flat
    joint = prior[:, None] * supposed
    chances = joint.sum(axis=0)
    lift = np.divide(supposed, chances, out=np.ones_like(joint), where=joint > 0)
    bits = np.add.reduceat((joint * np.log2(lift)).sum(axis=0), starts[:-1])
    bits[network.index(target)] = 0

    def check(index: int) -> Check:
        variable, outcomes = network.variables[index], {}
        for column, state in enumerate(variable.states, starts[index]):
            if chance := float(chances[column]):
                belief = (joint[:, column] / chance).tolist()
                outcomes[state] = Outcome(chance, dict(zip(states, belief, strict=True)))
        return Check(variable.name, float(bits[index]), outcomes)

    order = np.argsort(-bits.round(12), kind="stable")[:most].tolist()
    return [check(index) for index in order if bits[index] > NOISE]


def what_to_check(network: Network, target: str, given: Mapping[str, str] = {}) -> list[Check]:
    """The nodes not yet observed, ranked by how much they would say about `target`."""
    return rank_checks(Inference(network), network.observations(given), target)
