import numpy as np
import pytest

from hunchwork.bayes.frequencies import count_out, group_states, merge, total_for
from tests.bayes.random_networks import random_row


@pytest.mark.parametrize("seed", range(60))
def test_counts_add_up_at_every_level_and_are_within_one_of_the_truth(seed):
    rng = np.random.default_rng(seed)
    shape = rng.integers(1, 5, rng.integers(2, 4))
    joint = random_row(rng, shape.prod()).reshape(shape)
    total = total_for(joint)

    def check(branches, part, cases):
        assert sum(branch.count for branch in branches) == cases
        for branch in branches:
            own = part[branch.group]
            assert abs(branch.count - own.sum() * total) < 1 + 1e-9
            assert branch.chance == pytest.approx(own.sum() / part.sum())
            assert own.any() or not branch.count
            if own.ndim:
                check(branch.branches, own, branch.count)

    check(count_out(joint, total), joint, total)


@pytest.mark.parametrize(("rare", "total"), [(0.2, 100), (0.004, 1000), (0.0006, 10_000), (0, 100)])
def test_there_are_enough_cases_to_show_a_rare_one(rare, total):
    assert total_for(np.array([[rare, 0.3], [0.1, 0.6 - rare]])) == total


def test_the_rarest_of_many_states_share_a_branch_but_never_the_one_told_of():
    chances = np.array([0.1, 0.5, 0.01, 0.2, 0.19])
    groups = group_states(chances, told=2, most=3)
    assert groups == [[2], [1], [0, 3, 4]]
    assert merge(chances, [groups]) == pytest.approx([0.01, 0.5, 0.49])
