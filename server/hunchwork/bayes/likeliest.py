"""The most likely full explanation: one state for every node."""

import math
from dataclasses import dataclass

from hunchwork.bayes.beliefs import Beliefs
from hunchwork.bayes.network import Network

TIED = 1e-12


@dataclass(frozen=True)
class Likeliest:
    """The likeliest states of all nodes together, and their probability given the evidence."""

    states: dict[str, str]
    log_probability: float

    @property
    def probability(self) -> float:
        return math.exp(self.log_probability)

    def surprises(self, network: Network, beliefs: Beliefs) -> dict[str, str]:
        """For the nodes whose own likeliest state is another one, that state."""
        found = {}
        for node, state in self.states.items():
            belief = beliefs[node]
            if belief[network[node].state_index(state)] < max(belief) - TIED:
                found[node] = network[node].states[belief.index(max(belief))]
        return found
