import numpy as np
import pytest

from hunchwork.bayes.sampling import sample
from tests.bayes import oracle
from tests.bayes.random_networks import random_network


@pytest.mark.parametrize("seed", range(10))
def test_cases_follow_the_joint_distribution_and_are_never_impossible(seed):
    rng = np.random.default_rng(seed)
    network = random_network(rng, most_nodes=5)
    joint = oracle.joint(network)
    seen = np.zeros(joint.shape)
    np.add.at(seen, tuple(sample(network, 20_000, rng).T), 1 / 20_000)
    assert seen == pytest.approx(joint, abs=0.012)
    assert not seen[joint == 0].any()
