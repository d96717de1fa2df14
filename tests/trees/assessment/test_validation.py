import math
from collections import Counter

import numpy as np
import pytest

from hunchwork import HunchworkError, cross_validate, learning_curve
from hunchwork.trees.assessment.examples import Examples
from hunchwork.trees.assessment.splits import Plan
from hunchwork.trees.learning import learn_tree
from tests.support.assessed import categories, numbers, ruled_table, table_of


def messy_table(seed, numeric):
    """Missing cells and targets, repeated rows, a class of one and an ignored column."""
    random = np.random.default_rng(seed)
    size = int(random.integers(8, 60))
    a, b = random.integers(-1, 3, size), random.integers(0, 4, size).astype(float)
    y = (a + (b > 1) + (random.random(size) < 0.2)) % 3
    b[random.random(size) < 0.1] = np.nan
    y[0], y[1] = 3, -1
    target = numbers("y", np.where(y < 0, np.nan, y * 1.5)) if numeric else categories("y", y)
    note = categories("note", np.arange(size), role="ignored")
    return table_of(note, categories("a", a), numbers("b", b), target)


def as_case(table, row):
    a, b = table["a"].codes[row], table["b"].values[row]
    return {"a": None if a < 0 else table["a"].labels[a], "b": None if np.isnan(b) else b}


def truth_of(table, row):
    y = table["y"]
    return y.values[row] if hasattr(y, "values") else y.labels[y.codes[row]]


@pytest.mark.parametrize("numeric", [False, True], ids=["classes", "numbers"])
@pytest.mark.parametrize("seed", range(8))
def test_scores_equal_a_loop_that_predicts_one_row_at_a_time(seed, numeric):
    table = messy_table(seed, numeric)
    test_share = 0.3 if seed % 4 == 0 else None
    examples = Examples.of(table)
    known = [row for row in range(len(table)) if row != 1]
    pairs, fits = {}, []
    for test in Plan(5, test_share, seed).test_sets(examples):
        held = examples.positions[test].tolist()
        seen = [row for row in known if row not in held]
        tree = learn_tree(table.take(np.array(seen)))
        said = {row: (truth_of(table, row), tree.predict(as_case(table, row))) for row in known}
        pairs |= {row: said[row] for row in held}
        fits.append([said[row] for row in seen])

    def loss(pairs):
        return np.mean([(a - b) ** 2 if numeric else a != b for a, b in pairs])

    found = cross_validate(table, folds=5, test_share=test_share, seed=seed)
    assert test_share or sorted(pairs) == known
    assert found.training.loss == pytest.approx(np.mean([loss(fit) for fit in fits]))
    assert found.baseline.loss == pytest.approx(loss((a, found.guess) for a, _ in pairs.values()))
    truths = [truth_of(table, row) for row in known]
    if numeric:
        assert found.rmse == pytest.approx(math.sqrt(loss(pairs.values())))
        assert found.test.mae == pytest.approx(np.mean([abs(a - b) for a, b in pairs.values()]))
        assert found.guess == pytest.approx(np.mean(truths))
    else:
        assert found.accuracy == pytest.approx(1 - loss(pairs.values()))
        assert found.confusion() == Counter(pairs.values())
        assert truths.count(found.guess) == max(Counter(truths).values())
        for cell in found.confusion():
            assert found.rows_in(*cell).tolist() == sorted(r for r in pairs if pairs[r] == cell)


@pytest.mark.parametrize("seed", range(6))
def test_neither_row_order_nor_an_ignored_column_changes_the_answer(seed):
    table = messy_table(seed, numeric=seed % 2)
    shuffled = table_of(*table.columns[1:]).take(np.random.default_rng(0).permutation(len(table)))
    first, second = (cross_validate(each, folds=4, seed=seed) for each in (table, shuffled))
    assert (first.test, first.training) == (second.test, second.training)
    assert first.confusion() == second.confusion()
    assert learning_curve(table, repeats=2) == learning_curve(shuffled, repeats=2)


def test_every_fold_gets_its_share_of_every_class():
    examples = Examples.of(table_of(categories("y", [0] * 61 + [1] * 25 + [2] * 3)))
    folds = Plan(10).test_sets(examples)
    shares = np.array([np.bincount(examples.truth[fold], minlength=3) for fold in folds])
    assert np.ptp(shares, axis=0).max() == np.ptp(shares.sum(axis=1)) == 1
    assert sorted(np.concatenate(folds)) == list(range(89))
    assert folds[0].tolist() != Plan(10, seed=1).test_sets(examples)[0].tolist()


@pytest.mark.parametrize(("share", "size"), [(0.001, 1), (0.25, 25), (0.7, 70), (0.999, 99)])
def test_a_split_keeps_back_its_share_of_every_class_and_leaves_neither_side_empty(share, size):
    examples = Examples.of(table_of(categories("y", [0] * 80 + [1] * 20)))
    (test,) = Plan(test_share=share).test_sets(examples)
    assert len(set(test)) == size
    assert abs(examples.truth[test].sum() - size / 5) < 1


def test_more_folds_than_rows_leave_each_row_out_in_turn():
    found = cross_validate(table_of(categories("a", [0, 0, 1]), categories("y", [0, 0, 1])))
    assert (found.planned, found.accuracy) == (3, pytest.approx(2 / 3))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"folds": 1}, "at least 2 folds, not 1"),
        ({"test_share": 30}, "between 0 and 1"),
        ({"seed": -1}, "from 0 up, not -1"),
        ({"target": "why"}, 'no column named "why"'),
    ],
)
def test_bad_settings_are_named(options, message):
    with pytest.raises(HunchworkError, match=message):
        cross_validate(ruled_table(20), **options)


def test_one_example_is_too_few():
    with pytest.raises(HunchworkError, match='at least 2 rows with a value for "y"'):
        cross_validate(table_of(categories("a", [0, 1]), categories("y", [0, -1])))
