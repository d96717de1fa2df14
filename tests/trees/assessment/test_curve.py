from pathlib import Path

import numpy as np
import pytest

from hunchwork import learning_curve, read_table
from hunchwork.trees.assessment.examples import Examples
from hunchwork.trees.learning import learn_tree
from tests.support.assessed import categories, numbers, ruled_table, table_of

DATA = Path(__file__).parents[2] / "data"


def test_the_curve_equals_a_plain_loop():
    table = ruled_table(40, noise=0.2)
    curve = learning_curve(table, repeats=4, seed=3)
    ordered, random = Examples.of(table).table, np.random.default_rng(3)
    orders = [random.permutation(40) for _ in range(4)]
    for point in curve.points:
        scores = []
        for order in orders:
            seen, unseen = ordered.take(order[: point.size]), ordered.take(order[point.size :])
            tree = learn_tree(seen)
            scores.append([np.mean(tree.predict_table(t) == t["y"].codes) for t in (unseen, seen)])
        assert [point.test, point.training] == pytest.approx(np.mean(scores, axis=0))
        assert [point.test_spread, point.training_spread] == pytest.approx(np.std(scores, axis=0))
    assert (curve.points[-1].size, curve.progress) == (32, 1)


def test_twelve_examples_settle_little():
    curve = learning_curve(read_table(DATA / "attack.csv"))
    assert curve.baseline == 0.5
    assert all(0.35 < point.test < 0.7 and point.training == 1 for point in curve.points)


def test_examples_of_a_known_rule_climb_to_certainty():
    curve = learning_curve(ruled_table(150), repeats=10)
    assert curve.points[0].test < 0.65 < 0.98 < curve.points[-1].test


def test_the_error_of_a_numeric_target_falls_below_guessing_the_mean():
    x = np.linspace(0, 10, 100)
    curve = learning_curve(table_of(numbers("x", x), numbers("y", 3 * x)), repeats=5)
    assert curve.baseline == pytest.approx(np.std(3 * x))
    assert curve.points[-1].test < curve.baseline / 10 < curve.points[0].test


def test_two_rows_give_one_point():
    curve = learning_curve(table_of(categories("a", [0, 1]), categories("y", [0, 1])))
    assert [(point.size, point.test, point.training) for point in curve.points] == [(1, 0, 1)]
