import numpy as np
import pytest

from hunchwork.bayes.inference import Inference
from hunchwork.bayes.information import rank_checks
from tests.bayes import oracle
from tests.bayes.random_networks import random_evidence, random_network


def entropy(chances):
    return -sum(chance * np.log2(chance) for chance in chances.flat if chance)


def test_the_ranking_and_its_outcomes_match_enumeration():
    ranked = 0
    for seed in range(300):
        rng = np.random.default_rng(seed)
        network = random_network(rng, most_entries=3000)
        evidence = random_evidence(rng, network, 0.2)
        joint = oracle.joint(network, evidence)
        if not joint.any():
            continue
        target, *others = network
        checks = rank_checks(Inference(network), evidence, target.name)
        ranked += len(checks)
        bits = [check.bits for check in checks]
        assert bits == pytest.approx(sorted(bits, reverse=True))
        by_node = {check.node: check for check in checks}
        for axis, other in enumerate(others, 1):
            pair = np.einsum(joint, range(joint.ndim), [axis, 0]) / joint.sum()
            expected = entropy(pair.sum(0)) + entropy(pair.sum(1)) - entropy(pair)
            check = by_node.pop(other.name, None)
            assert (check.bits if check else 0) == pytest.approx(expected, abs=1e-10)
            for state, row in zip(other.states, pair, strict=True):
                if check and row.any():
                    outcome = check.outcomes[state]
                    assert outcome.chance == pytest.approx(row.sum())
                    assert list(outcome.belief.values()) == pytest.approx(row / row.sum())
        assert not by_node
    assert ranked > 100
