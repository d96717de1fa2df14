from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from hunchwork import Table, cross_validate, read_table
from tests.support.assessed import categories, numbers, ruled_table, table_of

DATA = Path(__file__).parents[2] / "data"


@pytest.mark.parametrize("kind", [categories, numbers])
@pytest.mark.parametrize("seed", range(3))
def test_a_column_that_memorises_a_fair_die_is_blamed_with_true_evidence(seed, kind):
    random = np.random.default_rng(seed)
    day = categories("Day", random.integers(0, 150, 200))
    colour = categories("Colour", random.integers(0, 3, 200))
    table = table_of(colour, day, kind("Roll", random.integers(0, 6, 200)))
    found = cross_validate(table, seed=seed)
    assert found.overfitting
    assert found.culprit.column == "Day"
    ignored = Table([colour, replace(day, role="ignored"), table.target])
    after = cross_validate(ignored, seed=seed)
    assert (after.test, after.overfitting) == (found.culprit.without.test, False)


@pytest.mark.parametrize("seed", range(5))
def test_a_sound_table_with_some_noise_raises_no_alarm(seed):
    assert not cross_validate(ruled_table(300, seed, noise=0.05)).overfitting


@pytest.mark.parametrize("seed", range(5))
def test_too_few_examples_blame_no_column(seed):
    found = cross_validate(read_table(DATA / "attack.csv"), seed=seed)
    assert found.training.value == 1
    assert found.culprit is None


def test_the_only_informative_column_is_not_blamed_for_its_noise():
    random = np.random.default_rng(0)
    x = random.random(400)
    y = (x > 0.5) ^ (random.random(400) < 0.15)
    found = cross_validate(table_of(numbers("x", x), categories("y", y)))
    assert (found.overfitting, found.culprit) == (True, None)
    assert not cross_validate(
        table_of(numbers("x", x), categories("y", y)), max_depth=1
    ).overfitting


def test_a_constant_target_is_not_overfitted():
    table = table_of(numbers("x", np.arange(30)), numbers("y", np.full(30, 0.1)))
    assert not cross_validate(table).overfitting


@pytest.mark.parametrize("test_share", [None, 0.3])
def test_the_gallerys_die_roll_blames_day_whatever_the_seed(test_share):
    table = read_table("example:die-roll")
    found = [cross_validate(table, test_share=test_share, seed=seed) for seed in range(20)]
    assert {each.culprit.column for each in found} == {"Day"}
