from pathlib import Path

import pytest

from hunchwork import cross_validate, read_table
from tests.support.command import refusal, run, run_json

DATA = Path(__file__).parents[1] / "data"


def write(tmp_path, header, rows):
    path = tmp_path / "table.csv"
    path.write_text("\n".join([header, *(",".join(map(str, row)) for row in rows)]))
    return path


def test_the_command_and_the_library_agree():
    path = DATA / "attack.csv"
    found = run_json("assess", path, "--folds", 4, "--seed", 7, "--method", "c45")
    expected = cross_validate(read_table(path), folds=4, seed=7, method="c45")
    assert (found["accuracy"], found["folds"]) == (expected.accuracy, 4)
    assert found["training_accuracy"] == expected.training.value < 1
    assert found["baseline_accuracy"] == 0.5


def test_a_numeric_target_gets_errors_in_place_of_accuracy():
    path = DATA / "creature.csv"
    found = run_json("assess", path)
    assert "accuracy" not in found
    assert found["baseline_rmse"] == pytest.approx(read_table(path).target.values.std())
    assert "RMSE" in run("assess", path).stdout


def test_the_matrix_has_real_classes_for_rows_and_skips_rows_with_no_target(tmp_path):
    rows = [("hit", "near")] * 10 + [("run", "far")] * 8 + [("run", "near"), ("?", "far")]
    path = write(tmp_path, "Move,Range", rows)
    found = run_json("assess", path, "--target", "Move")
    assert found["confusion"] == {"hit": {"hit": 10}, "run": {"hit": 1, "run": 8}}
    assert (found["skipped"], found["overfitting"]) == (1, False)
    assert "  run    1    8\n" in run("assess", path, "--target", "Move").stdout


@pytest.mark.parametrize(("classes", "shown"), [(19, "19 class-s"), (40, "class-a taken for")])
def test_many_classes_still_fit_a_terminal(tmp_path, classes, shown):
    names = [f"class-{chr(97 + n % 26) * (1 + n // 26)}" for n in range(classes)]
    rows = [(name, name) for name in names] * 5 + [(names[1], names[0])]
    printed = run("assess", write(tmp_path, "Look,Kind", rows)).stdout
    assert shown in printed
    assert max(map(len, printed.splitlines())) <= 100


def test_bad_settings_get_one_message():
    assert "at least 2 folds, not 1" in refusal("assess", DATA / "attack.csv", "--folds", 1)
    assert 'Did you mean "Attack"' in refusal("assess", DATA / "attack.csv", "--target", "atack")
