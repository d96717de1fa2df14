"""An earlier tree in the codes of a longer table, whose new labels and numbers shift the old."""

import numpy as np

from hunchwork.jit import Flags, Ints
from hunchwork.tables.table import MISSING, Categories, Column, Numbers, Table
from hunchwork.trees.induction.division import MAX_EMPTY_BRANCHES
from hunchwork.trees.induction.examples import Examples
from hunchwork.trees.induction.nodes import FlatTree, joined


def extends(table: Table, earlier: Table) -> bool:
    """Whether a table is an earlier one, with nothing changed but any rows added at its end."""
    return (
        table.names == earlier.names
        and len(table) >= len(earlier)
        and all(map(_continues, table.columns, earlier.columns))
    )


def _continues(column: Column, old: Column) -> bool:
    if column.role != old.role:
        return False
    if isinstance(column, Numbers) and isinstance(old, Numbers):
        return column.values[: len(old)].tobytes() == old.values.tobytes()
    if isinstance(column, Numbers) or isinstance(old, Numbers):
        return False
    if column.labels == old.labels:
        return np.array_equal(column.codes[: len(old)], old.codes)
    places = _label_places(old, column)
    return bool((np.diff(places, prepend=MISSING) > 0).all()) and np.array_equal(
        column.codes[: len(old)], np.append(places, MISSING)[old.codes]
    )


def _label_places(old: Categories, new: Categories) -> Ints:
    places = {label: place for place, label in enumerate(new.labels)}
    return np.array([places.get(label, MISSING) for label in old.labels], np.int64)


def recoded(
    tree: FlatTree, old: Examples, new: Examples, targets: tuple[Column, Column]
) -> FlatTree:
    """A copy of the tree. `targets` are the old column and the new."""
    nodes, counts = joined([tree.nodes]), joined([tree.counts])
    for attribute in (old.widths != new.widths).nonzero()[0].tolist():
        before, after = old.attributes[attribute], new.attributes[attribute]
        is_tested = nodes["attribute"] == attribute
        if isinstance(before, Categories) and isinstance(after, Categories):
            at = is_tested[nodes["parent"][1:]].nonzero()[0] + 1
            nodes["code"][at] = _label_places(before, after)[nodes["code"][at] - 1] + 1
            continue
        at = is_tested.nonzero()[0]
        for side in ("below", "above"):
            values = old.ranked[attribute][nodes[side][at] - 1]
            nodes[side][at] = new.ranked[attribute].searchsorted(values) + 1
    before, after = targets
    if isinstance(before, Categories) and isinstance(after, Categories):
        places = _label_places(before, after)
        counts["label"] = places[counts["label"]]
        nodes["answer"] = places[nodes["answer"].astype(int)]
    return FlatTree(nodes, counts)


def lacking_branches(tree: FlatTree, old: Examples, new: Examples) -> Flags:
    """The tests that list every label of a column that has gained one, and their ancestors."""
    has_grown = (old.widths != new.widths) & ~old.is_number & (old.widths <= MAX_EMPTY_BRANCHES)
    lacks: Flags = np.append(has_grown, False)[tree.nodes["attribute"]]  # LEAF takes the last.
    found = lacks.nonzero()[0]
    while len(found := tree.nodes["parent"][found[found > 0]]):
        found = np.unique(found[~lacks[found]])
        lacks[found] = True
    return lacks
