"""The joint distribution of a few nodes, given the evidence."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from hunchwork.bayes.inference import Inference
from hunchwork.bayes.network import Floats
from hunchwork.errors import HunchworkError, join_words
from hunchwork.limits import MAX_JOINT_CASES


def joint(
    inference: Inference, evidence: Mapping[str, Sequence[float]], nodes: Sequence[str]
) -> Floats:
    """P(nodes | evidence), with one axis per node, by the chain rule. The nodes must differ.

    Each step observes one more of them, so no larger tree is needed than beliefs already use.
    """
    shape = [len(inference.network[node].states) for node in nodes]
    if (cases := math.prod(shape[:-1])) > MAX_JOINT_CASES:
        raise HunchworkError(
            f"Asking about {join_words(nodes)} together takes {cases:,} cases, and the limit is "
            f"{MAX_JOINT_CASES:,}. Ask about fewer nodes."
        )

    def from_step(step: int, given: Mapping[str, Sequence[float]]) -> Floats:
        inference.set_evidence(given)
        chances = np.array(inference.beliefs()[nodes[step]])
        if step == len(nodes) - 1:
            return chances
        result = np.zeros(shape[step:])
        for state in np.flatnonzero(chances).tolist():
            observed = np.eye(1, shape[step], state)[0].tolist()
            result[state] = chances[state] * from_step(step + 1, {**given, nodes[step]: observed})
        return result

    try:
        return from_step(0, evidence)
    finally:
        inference.set_evidence(evidence)
