import os
import subprocess
from itertools import product
from pathlib import Path

import numpy as np
import pytest

import hunchwork
from benchmarks.trees import WEKA_TABLES
from hunchwork.tables.table import Categories, Numbers, Table
from hunchwork.trees.induction import growth
from tests.support.command import refusal, run, run_json

DATA = Path(__file__).parents[1] / "data"


def shape(node):
    if "prediction" in node:
        return node["prediction"]
    return {node["attribute"]: {label: shape(child) for label, child in node["branches"].items()}}


def table_of(**columns):
    def column(name, role, cells):
        if not isinstance(cells[0], str):
            return Numbers(name, role, np.array(cells, float))
        labels, codes = np.unique(cells, return_inverse=True)
        return Categories(name, role, tuple(labels.tolist()), codes.astype(np.int32))

    *attributes, target = columns.items()
    return Table(
        [
            *(column(n, "attribute", c) for n, c in attributes),
            column(target[0], "target", target[1]),
        ]
    )


def test_the_attack_tree():
    answer = run_json("learn", DATA / "attack.csv")
    air = {"Achievement": {"F": "N", "T": "Y"}}
    element = {"Element": {"air": air, "earth": "Y", "fire": "N", "water": "N"}}
    many = {"On quest": {"F": "N", "T": element}}
    assert shape(answer["tree"]) == {"Team size": {"few": "Y", "many": many, "single": "N"}}
    assert answer["ignored"] == ["#"]
    gains = {
        "Team size": 0.5409,
        "Time": 0.2075,
        "On quest": 0.1957,
        "Experience": 0.1957,
        "Element": 0,
    }
    assert {name: answer["tree"]["gains"][name] for name in gains} == pytest.approx(gains, abs=1e-4)


def test_the_attack_tables_five_way_tie_is_known_as_one():
    tree = hunchwork.learn_tree(hunchwork.read_table(DATA / "attack.csv"), target="Attack")
    tied = [c for c in tree.node_at((("Team size", "many"),)).candidates() if c.is_tied]
    assert [c.attribute for c in tied] == ["On quest", "Experience", "Mini-boss", "Element", "Time"]
    assert tied[0].gain == pytest.approx(0.2516, abs=1e-4)
    assert tree.predict({"Team size": "few"}) == tree.predict({"team size": " FEW"}) == "Y"
    horde = tree.trace({"Team size": "many", "On quest": "maybe"})
    assert (horde.prediction, horde.unseen) == ("N", ["On quest"])


def test_the_restaurant_tree_has_a_branch_for_none():
    root = run_json("learn", "example:restaurant")["tree"]
    assert (root["gains"]["Pat"], root["gains"]["Type"]) == pytest.approx((0.5409, 0), abs=1e-4)
    assert root["branches"]["None"]["prediction"] == "F"
    thai = shape(root)["Pat"]["Full"]["Hun"]["T"]["Type"]["Thai"]
    assert thai == {"Fri": {"F": "F", "T": "T"}}


def test_the_creature_splits_on_variance():
    root = run_json("learn", DATA / "creature.csv")["tree"]
    gains = {"Allegiance": 0.2469, "Defense": 0.0873, "Tribe": 0.0114}
    assert root["gains"] == pytest.approx(gains, abs=1e-4)
    friendly, enemy = (shape(root)["Allegiance"][side] for side in ("Friendly", "Enemy"))
    assert (friendly, enemy["Defense"]["Weak"]) == (-1, 0.4)
    assert list(enemy["Defense"]["Medium"]) == list(enemy["Defense"]["Strong"]) == ["Tribe"]


def test_a_person_sees_an_indented_tree_and_clear_errors():
    assert "├─ few → Y  (4 examples)" in run("learn", "example:attack").stdout
    assert 'Did you mean "Attack"?' in refusal("learn", "example:attack", "--target", "atack")
    assert "C4.5 predicts classes" in refusal("learn", "example:creature", "--method", "c45")


def test_xor_is_learned_though_no_first_split_gains():
    a, b = zip(*product("01", repeat=2), strict=True)
    tree = hunchwork.learn_tree(table_of(A=a, B=b, Xor=["same", "odd", "odd", "same"]))
    assert tree.root.gain == 0
    assert [tree.predict({"A": x, "B": y}) for x, y in zip(a, b, strict=True)] == [
        "same",
        "odd",
        "odd",
        "same",
    ]


def test_contradictory_rows_give_the_majority_with_its_probability():
    root = hunchwork.learn_tree(table_of(A=["x"] * 4, B=["y", "y", "y", "n"])).root
    assert (root.prediction, root.probability) == ("y", 0.75)


@pytest.mark.parametrize(("origin", "unit"), [(1e9, 1e-3), (0, 1e-20)])
def test_a_regression_tree_does_not_depend_on_the_targets_origin_or_unit(origin, unit):
    rewards = [origin + unit * reward for reward in (0, 1, 10, 11)]
    tree = hunchwork.learn_tree(table_of(A=list("abab"), B=list("xxyy"), Reward=rewards))
    assert (tree.root.attribute, tree.leaves) == ("B", 4)


def test_a_tree_deeper_than_pythons_stack_is_learned_and_written(tmp_path):
    lines = [f"{number * 1.5},{'ab'[number % 2]}" for number in range(1500)]
    (tmp_path / "deep.csv").write_text("\n".join(["Size,Answer", *lines]))
    assert run("learn", tmp_path / "deep.csv", "--json").stdout.count('"attribute"') == 1499


def test_c45_prunes_noise_and_is_not_taken_in_by_a_many_valued_column():
    rng = np.random.default_rng(0)
    cause = rng.integers(2, size=400)
    answer = cause ^ (rng.random(400) < 0.1)
    columns = {
        "Tag": cause * 70 + np.arange(400) % 70,
        "Noise": rng.integers(3, size=400),
        "Cause": cause,
    }
    table = table_of(
        **{n: c.astype(str).tolist() for n, c in (columns | {"Answer": answer}).items()}
    )
    assert hunchwork.learn_tree(table).root.attribute == "Tag"
    pruned = hunchwork.learn_tree(table, method="c45")
    assert (pruned.root.attribute, pruned.leaves) == ("Cause", 2)


needs_weka = pytest.mark.skipif(
    not WEKA_TABLES.is_dir() and not os.environ.get("CI"), reason="needs Debian's weka package"
)


@needs_weka
@pytest.mark.parametrize("name", ["weather.nominal", "contact-lenses"])
def test_the_trees_are_those_of_wekas_id3(name):
    file = WEKA_TABLES / f"{name}.arff"
    java = ["java", "-cp", "/usr/share/java/weka.jar", "weka.classifiers.trees.Id3"]
    printed = subprocess.run([*java, "-no-cv", "-t", file], capture_output=True, text=True).stdout
    theirs, path = {}, []
    for line in (line for line in printed.partition("Time taken")[0].splitlines() if " = " in line):
        test, _, answer = line.lstrip("| ").partition(": ")
        path[line.count("|") :] = [tuple(test.split(" = "))]
        if answer:
            theirs[tuple(path)] = answer
    tree = hunchwork.learn_tree(hunchwork.read_table(file))
    assert tree.leaves == len(theirs)
    assert {path: tree.node_at(path).prediction for path in theirs} == theirs


def test_pruning_keeps_a_pin_and_the_way_to_it_but_nothing_else():
    # The answer is 3 to 1 everywhere, so no split is worth keeping.
    rows = [(*case, answer) for case in product("ab", repeat=3) for answer in "yyyn"]
    rows += [("a", "a", "a", "y")] * 8
    table = table_of(**dict(zip("ABCY", zip(*rows, strict=True), strict=True)))

    def learned(pins):
        return shape(hunchwork.learn_tree(table, method="c45", pins=pins).as_json())

    assert learned({}) == "y"
    assert learned({(): "C"}) == {"C": {"a": "y", "b": "y"}}
    assert learned({(("A", "b"),): "C"}) == {"A": {"a": "y", "b": {"C": {"a": "y", "b": "y"}}}}


@pytest.mark.parametrize(
    ("limit", "needed", "message"),
    [("MAX_TREE_NODES", 15, "more than .* nodes"), ("MAX_TREE_DEPTH", 3, "more than 2 levels")],
)
def test_a_tree_at_a_limit_is_learned_and_one_past_it_refused(monkeypatch, limit, needed, message):
    rows = [(*case, "ny"[case.count("1") % 2]) for case in product("01", repeat=3)]
    parity = table_of(**dict(zip("ABCY", zip(*rows, strict=True), strict=True)))
    monkeypatch.setattr(growth, "MAX_TREE_ROW_LEVELS", 0)
    monkeypatch.setattr(growth, limit, needed)
    assert len(list(hunchwork.learn_tree(parity).rules())) == 8
    monkeypatch.setattr(growth, limit, needed - 1)
    with pytest.raises(hunchwork.HunchworkError, match=message):
        hunchwork.learn_tree(parity)
    assert len(list(hunchwork.learn_tree(parity, max_depth=2).rules())) == 4
