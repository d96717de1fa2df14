import numpy as np
import pytest

from hunchwork.tables.table import Categories, Numbers, Table
from hunchwork.trees.learning import learn_tree
from tests.trees.naive import NaiveId3, rows_of


def random_table(rng, is_numeric):
    """Small, so that ties, empty branches and contradictions are common."""
    rows, missing = rng.integers(2, 50), rng.choice([0, 0, 0.15])

    def column(name, role, numbers):
        width = rng.integers(1, 9 if numbers else 5)
        codes = np.where(rng.random(rows) < missing, -1, rng.integers(width, size=rows))
        codes[0] = 0
        if numbers:
            return Numbers(name, role, np.where(codes < 0, np.nan, codes / 4))
        return Categories(name, role, tuple("abcd"[:width]), codes.astype(np.int32))

    attributes = [column(f"A{i}", "attribute", rng.random() < 0.4) for i in range(rng.integers(5))]
    return Table([*attributes, column("Answer", "target", is_numeric)])


def assert_same(node, expected):
    assert node.attribute == expected.get("attribute")
    assert node.prediction == pytest.approx(expected["prediction"])
    assert node.examples == pytest.approx(expected["examples"])
    if node.attribute:
        assert node.gain == pytest.approx(expected["gain"], abs=1e-9)
        assert node.threshold == expected["threshold"]
        assert [branch.key for branch in node.branches] == list(expected["branches"])
        for branch in node.branches:
            assert_same(branch.node, expected["branches"][branch.key])


@pytest.mark.parametrize("is_numeric", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_the_builder_equals_a_naive_id3_in_any_row_order(seed, is_numeric):
    rng = np.random.default_rng(seed)
    for _ in range(40):
        table = random_table(rng, is_numeric)
        options = {
            "max_depth": rng.choice([None, None, 2]),
            "min_leaf": rng.choice([1, 1, 3]),
            "pins": {(): "A1"} if rng.random() < 0.3 else {},
        }
        tree = learn_tree(table, **options)
        assert_same(tree.root, NaiveId3(table, **options).tree)
        shuffled = learn_tree(table.take(rng.permutation(len(table))), **options)
        assert shuffled.as_json() == tree.as_json()


def votes(node, case, piece=1.0):
    """(leaf, share) for each leaf that has a say."""
    if node.attribute is None:
        return [(node if node.examples else node.parent, piece)]
    value = case[node.attribute]
    if value is None:
        shares = [(b.node, b.node._record["share"]) for b in node.branches]
        return [vote for to, share in shares if share for vote in votes(to, case, piece * share)]
    key = value if node.threshold is None else "low" if value <= node.threshold else "high"
    return votes(next(branch.node for branch in node.branches if branch.key == key), case, piece)


@pytest.mark.parametrize("is_numeric", [False, True])
def test_predictions_follow_the_branches_and_blend_them_where_a_value_is_missing(is_numeric):
    rng = np.random.default_rng(9)
    for _ in range(40):
        table = random_table(rng, is_numeric)
        tree = learn_tree(table)
        for case, answer in zip(rows_of(table), tree.predict_table(table), strict=True):
            trace, said = tree.trace(case), votes(tree.root, case)
            assert trace.prediction == tree.answer(answer)
            if is_numeric:
                assert answer == pytest.approx(sum(n.mean * p for n, p in said), abs=0.01)
            else:
                expected = sum(np.array(n.counts) / n.examples * p for n, p in said)
                assert trace.distribution == pytest.approx(expected, abs=0.01)
                assert expected[answer] == pytest.approx(expected.max(), abs=0.01)


@pytest.mark.parametrize("is_numeric", [False, True])
def test_the_sums_shown_for_each_candidate_give_its_gain(is_numeric):
    rng = np.random.default_rng(5)
    for _ in range(40):
        tree = learn_tree(random_table(rng, is_numeric))
        for node in [tree.root, *(branch.node for branch in tree.root.branches)]:
            for each in node.candidates():
                worked_out = each.known * (each.impurity - each.remainder)
                assert each.gain == pytest.approx(worked_out, abs=1e-9)
                assert not each.is_chosen or each.gain == pytest.approx(node.gain)
