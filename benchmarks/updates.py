"""Updating a tree with one more example, against learning it from scratch."""

import argparse
from functools import partial
from statistics import median

import numpy as np

from benchmarks.report import best_time, duration, print_header, print_row
from hunchwork.tables.table import Categories, Column, Numbers, Table
from hunchwork.trees.incremental import first_rows, update_tree
from hunchwork.trees.learning import learn_tree, warm_up

ATTRIBUTES, ADDED = 20, 5


def add_options(parser: argparse.ArgumentParser) -> None:
    """This suite has none."""


def run(options: argparse.Namespace) -> None:
    warm_up()
    rng = np.random.default_rng(options.seed)
    print_header("Table", "Nodes", "Update (median)", "From scratch", "Times faster")
    for rows in (1000, 100_000):
        for kind in ("categories", "numbers"):
            table = _table(rng, rows + ADDED, kind == "numbers")
            tree, times = learn_tree(first_rows(table, rows)), []
            for count in range(rows + 1, len(table) + 1):
                update = partial(update_tree, tree, first_rows(table, count))
                times.append(best_time(update))
                tree = update()
            ours, scratch = median(times), best_time(partial(learn_tree, table))
            figures = duration(ours), duration(scratch), f"{scratch / ours:.1f}"
            print_row(f"{rows:,} rows of {kind}", f"{tree.size:,}", *figures)


def _table(rng: np.random.Generator, rows: int, is_numeric: bool) -> Table:
    """The class follows three of the attributes, but is flipped in a twentieth of the rows."""
    values = rng.random((ATTRIBUTES, rows)) * 4
    answers = (values[:3].sum(axis=0) > 6) ^ (rng.random(rows) < 0.05)
    columns: list[Column] = [
        Numbers(f"A{i}", "attribute", column)
        if is_numeric
        else Categories(f"A{i}", "attribute", tuple("abcd"), column.astype(np.int32))
        for i, column in enumerate(values)
    ]
    return Table([*columns, Categories("Class", "target", ("n", "y"), answers.astype(np.int32))])
