"""Learning a decision tree from a table of examples."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import get_args

import numpy as np

from hunchwork.errors import HunchworkError, check_type, suggest
from hunchwork.tables.table import Categories, Column, Numbers, Table
from hunchwork.tables.typed import retarget
from hunchwork.trees.induction.choice import Method as Method
from hunchwork.trees.induction.choice import Settings
from hunchwork.trees.induction.examples import Examples
from hunchwork.trees.induction.groups import one_group
from hunchwork.trees.induction.growth import grow
from hunchwork.trees.induction.nodes import FlatTree, finish
from hunchwork.trees.induction.pins import Path as Path
from hunchwork.trees.induction.pruning import prune
from hunchwork.trees.learned import LearnedTree

DEFAULT_MIN_LEAF: dict[Method, int] = {"id3": 1, "c45": 2}


def learn_tree(
    table: Table,
    target: str | None = None,
    *,
    method: Method = "id3",
    max_depth: int | None = None,
    min_leaf: float | None = None,
    pins: Mapping[Path, str] = MappingProxyType({}),
) -> LearnedTree:
    """Learn to predict `target`, or the table's own, from the columns that are attributes.

    No path has more than `max_depth` tests, and a split needs two branches with `min_leaf`
    examples each. `pins` forces the attribute that is tested at the end of a path. Rows with no
    value for the target are left out.
    """
    check_type(table, Table, "read_table(file)")
    settings = _settings(method, max_depth, min_leaf)
    table = table if target is None or not len(table) else retarget(table, target)
    column, examples = coded_examples(table, settings)
    grown = grow(examples, settings, one_group(examples.rows), pins)
    return finished_tree(table, column, examples, settings, pins, grown)


def coded_examples(table: Table, settings: Settings) -> tuple[Column, Examples]:
    """The target and the examples, if a tree can be learned from them."""
    if not len(table):
        raise HunchworkError("The table has no rows to learn from.")
    if (column := table.target) is None:
        raise HunchworkError("The table has no target. Choose the column to predict.")
    examples = Examples(table, column)
    if settings.method == "c45" and isinstance(column, Numbers):
        raise HunchworkError(
            f'C4.5 predicts classes, and "{column.name}" holds numbers. '
            "Use ID3, with a depth or leaf size to keep the tree small."
        )
    return column, examples


def finished_tree(
    table: Table,
    target: Column,
    examples: Examples,
    settings: Settings,
    pins: Mapping[Path, str],
    grown: FlatTree,
) -> LearnedTree:
    flat = finish(prune(grown) if settings.method == "c45" else grown, examples.classes)
    return LearnedTree(table, target, examples, settings, flat, grown, dict(pins))


def _settings(method: Method, max_depth: int | None, min_leaf: float | None) -> Settings:
    if method not in get_args(Method):
        raise HunchworkError(f'There is no method "{method}". {suggest(method, get_args(Method))}')
    if max_depth is not None and not max_depth >= 0:
        raise HunchworkError(f"The depth limit must be 0 or more, not {max_depth}.")
    if min_leaf is not None and not min_leaf >= 1:
        raise HunchworkError(f"The leaf size must be 1 or more, not {min_leaf}.")
    return Settings(method, max_depth, DEFAULT_MIN_LEAF[method] if min_leaf is None else min_leaf)


def warm_up() -> None:
    """Compile or load every kernel, so that the first real table does not wait for them."""
    codes = np.array([0, 0, 1, 1], np.int32)
    kind = Categories("kind", "attribute", ("a", "b"), codes)
    size = Numbers("size", "attribute", codes.astype(float))
    answer = Categories("answer", "target", ("no", "yes"), codes)
    learn_tree(Table([kind, size, answer]), method="c45").predict({})
    learn_tree(Table([kind, Numbers("answer", "target", size.values)]))
