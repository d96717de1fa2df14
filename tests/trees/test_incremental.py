import numpy as np
import pytest

import hunchwork
from hunchwork.errors import HunchworkError
from hunchwork.tables.table import Categories, Numbers, Table
from hunchwork.trees.incremental import first_rows, replay, update_with_change
from hunchwork.trees.induction import growth
from hunchwork.trees.learning import learn_tree
from tests.trees.test_against_naive import random_table

EXACT = ["parent", "code", "attribute", "depth", "size", "children", "classes", "is_pinned"]


def assert_same(tree, expected):
    ours, theirs = tree.flat.nodes, expected.flat.nodes
    for field in [*EXACT, "threshold", "below", "above", "why_leaf"]:
        assert ours[field].tolist() == theirs[field].tolist(), field
    for field in ("weight", "share", "answer", "error", "gain"):
        assert np.allclose(ours[field], theirs[field], rtol=0, atol=1e-11), field
    assert np.allclose(counts_of(tree), counts_of(expected), rtol=0, atol=1e-11)


def counts_of(tree):
    spans = tree.flat.nodes[["first_count", "classes"]].tolist()
    counts = tree.flat.counts[["label", "weight"]].tolist()
    return [count for first, length in spans for count in counts[first : first + length]]


def random_options(rng, method):
    pins = {(): "A1", (("A1", "a"),): "A0", (("A1", "low"),): "A2"}
    return {
        "method": method,
        "max_depth": rng.choice([None, None, 2]),
        "min_leaf": rng.choice([None, 1, 3]),
        "pins": pins if rng.random() < 0.3 else {},
    }


@pytest.mark.parametrize(("method", "is_numeric"), [("id3", False), ("id3", True), ("c45", False)])
def test_an_updated_tree_equals_one_learned_from_scratch(method, is_numeric):
    rng, kept = np.random.default_rng(3), 0
    for _ in range(30):
        table, options = random_table(rng, is_numeric), random_options(rng, method)
        tree = learn_tree(first_rows(table, 1), **options)
        while len(tree.table) < len(table):
            longer = first_rows(table, min(len(table), len(tree.table) + rng.choice([1, 1, 4])))
            before = tree.flat.nodes.tobytes()
            updated, change = update_with_change(tree, longer)
            assert tree.flat.nodes.tobytes() == before
            assert_same(tree := updated, learn_tree(longer, **options))
            kept += change.kept
    assert kept > 500


def test_a_column_may_grow_past_the_width_at_which_empty_branches_are_left_out():
    rng = np.random.default_rng(1)
    labels = tuple(f"{n:02}" for n in range(40))
    wide = Categories("Wide", "attribute", labels, rng.integers(40, size=120, dtype=np.int32))
    size = Numbers("Size", "attribute", rng.random(120))
    table = Table([size, wide, Numbers("Reward", "target", rng.random(120) + 9 * size.values // 3)])
    for tree, _ in replay(learn_tree(first_rows(table, 40), pins={(): "Size"}), table):
        assert_same(tree, learn_tree(tree.table, pins={(): "Size"}))


def test_only_the_path_of_a_new_example_is_examined_unless_it_overturns_a_split():
    table = hunchwork.read_table("example:creature")
    _, change = update_with_change(learn_tree(table), table.take(np.array([*range(9), 0])))
    assert (change.regrown, change.examined, change.kept) == ([], 2, 12)


def test_a_table_that_changed_in_other_ways_is_learned_from_scratch():
    table = hunchwork.read_table("example:creature")
    other = table.take(np.arange(1, 9))
    tree, change = update_with_change(learn_tree(table), other)
    assert_same(tree, learn_tree(other))
    assert (change.kept, change.rebuilt) == (0, tree.size)
    assert "other than by added rows" in change.why_from_scratch


def test_an_update_is_held_to_the_same_depth_limit(monkeypatch):
    table = hunchwork.read_table("example:creature")
    tree = learn_tree(table)
    monkeypatch.setattr(growth, "MAX_TREE_DEPTH", 2)
    monkeypatch.setattr(growth, "MAX_TREE_ROW_LEVELS", 0)
    with pytest.raises(HunchworkError, match="more than 2 levels deep"):
        hunchwork.update_tree(tree, table.take(np.array([*range(9), 0])))


def test_updates_stay_right_as_a_table_with_gaps_passes_10000_rows():
    rng = np.random.default_rng(2)
    codes = rng.integers(-1, 3, size=(4, 10_003), dtype=np.int32)
    columns = [Categories(f"A{i}", "attribute", tuple("abc"), c) for i, c in enumerate(codes)]
    table = Table([*columns, Numbers("Reward", "target", codes.sum(axis=0) / 4)])
    reasons = []
    for tree, change in replay(learn_tree(first_rows(table, 9_998)), table):
        assert_same(tree, learn_tree(tree.table))
        reasons += filter(None, [change.why_from_scratch])
    assert reasons == ["a table this long shares out its missing values more coarsely"]
