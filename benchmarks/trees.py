"""Learning trees: speed against scikit-learn, and C4.5's accuracy against Weka's J48."""

import argparse
import re
import subprocess
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.report import best_time, duration, print_header, print_row, ratio
from hunchwork.library import open_table
from hunchwork.tables.table import Categories, Column, Numbers, Table
from hunchwork.trees.assessment.api import cross_validate
from hunchwork.trees.learning import learn_tree, warm_up

WEKA_TABLES = Path("/usr/share/doc/weka/examples")
WEKA = ["java", "-cp", "/usr/share/java/weka.jar"]
ACCURACY_TABLES = ["vote", "soybean", "credit-g", "diabetes", "iris", "glass", "ionosphere"]
ACCURACY_TABLES += ["breast-cancer", "segment-challenge"]
ATTRIBUTES, VALUES, SHUFFLES = 20, 4, 5


def add_options(parser: argparse.ArgumentParser) -> None:
    """This suite has none."""


def run(options: argparse.Namespace) -> None:
    warm_up()
    rng = np.random.default_rng(options.seed)
    print_header("Table", "Nodes", "Hunchwork", "scikit-learn", "Ratio")
    for rows in (1000, 100_000):
        for is_numeric in (False, True):
            for noise in (0, 0.1):
                _speed(rng, rows, is_numeric, noise)
    if WEKA_TABLES.is_dir():
        _accuracy()
    else:
        print("\nInstall Debian's weka package to compare accuracy with J48.")


def _speed(rng: np.random.Generator, rows: int, is_numeric: bool, noise: float) -> None:
    """The class is a random function of five attributes, but random in a `noise` share of rows."""
    from sklearn.tree import DecisionTreeClassifier  # type: ignore[import-untyped]

    values = rng.random((ATTRIBUTES, rows)) * VALUES
    codes = values.astype(np.int32)
    causes = rng.permutation(ATTRIBUTES)[:5]
    answers = rng.integers(2, size=(VALUES,) * 5)[tuple(codes[causes])]
    answers = np.where(rng.random(rows) < noise, rng.integers(2, size=rows), answers)
    columns: list[Column] = [
        Numbers(f"A{i}", "attribute", values[i])
        if is_numeric
        else Categories(f"A{i}", "attribute", tuple("abcd"), codes[i])
        for i in range(ATTRIBUTES)
    ]
    table = Table([*columns, Categories("Class", "target", ("n", "y"), answers.astype(np.int32))])
    # It has no categories, so it gets their codes, already in its own type and layout.
    matrix = np.asfortranarray((values if is_numeric else codes).T, np.float32)
    ours = best_time(partial(learn_tree, table))
    theirs = best_time(partial(DecisionTreeClassifier(criterion="entropy").fit, matrix, answers))
    kind = "numbers" if is_numeric else "categories"
    name = f"{rows:,} x {ATTRIBUTES} {kind}{f', {noise:.0%} noise' if noise else ''}"
    size = f"{learn_tree(table).size:,}"
    print_row(name, size, duration(ours), duration(theirs), ratio(theirs / ours))


def _accuracy() -> None:
    print()
    print_header("Table", "C4.5", "J48")
    scores = []
    for name in ACCURACY_TABLES:
        file, seeds = WEKA_TABLES / f"{name}.arff", range(1, SHUFFLES + 1)
        table = open_table(file)
        ours = [cross_validate(table, method="c45", seed=seed).accuracy or 0 for seed in seeds]
        scores.append((100 * np.mean(ours), np.mean([_j48(file, seed) for seed in seeds])))
        print_row(name, *(f"{score:.1f}%" for score in scores[-1]))
    print_row("Mean", *(f"{score:.1f}%" for score in np.mean(scores, axis=0)))


def _j48(file: Path, seed: int) -> float:
    command = [*WEKA, "weka.classifiers.trees.J48", "-t", str(file), "-s", str(seed)]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return float(re.findall(r"Correctly Classified Instances +\d+ +([\d.]+)", printed)[-1])
