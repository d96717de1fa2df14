"""Bringing a learned tree up to date with rows that were added to its table."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from hunchwork.errors import check_type
from hunchwork.jit import Records
from hunchwork.limits import MAX_TREE_NODES
from hunchwork.tables.table import MISSING, Categories, Column, Table
from hunchwork.tables.typed import retarget
from hunchwork.trees.induction.choice import are_plain
from hunchwork.trees.induction.examples import Examples
from hunchwork.trees.induction.groups import one_group
from hunchwork.trees.induction.growth import depth_limit, grow
from hunchwork.trees.induction.recoding import extends, lacking_branches, recoded
from hunchwork.trees.induction.reuse import NO_TWIN, Reuse, Twins
from hunchwork.trees.learned import LearnedNode, LearnedTree
from hunchwork.trees.learning import coded_examples, finished_tree


@dataclass(frozen=True)
class Change:
    """What an update did. `examined` and `kept` count the nodes before any pruning."""

    regrown: list[LearnedNode]  # The tops of the subtrees that are new, or now test another way.
    examined: int
    kept: int
    why_from_scratch: str | None = None

    @property
    def rebuilt(self) -> int:
        """The nodes in the regrown subtrees."""
        return sum(node.size for node in self.regrown)


def update_tree(tree: LearnedTree, table: Table) -> LearnedTree:
    """The tree that `learn_tree` would give for `table`, with the same target, settings and pins.

    If `table` is the tree's own with rows added at the end, only the nodes that those rows bear on
    are examined, and only the subtrees that they overturn are regrown. `tree` is left as it was.
    """
    check_type(tree, LearnedTree, "learn_tree(table)")
    check_type(table, Table, "read_table(file)")
    return update_with_change(tree, table)[0]


def update_with_change(tree: LearnedTree, table: Table) -> tuple[LearnedTree, Change]:
    """`update_tree`, and an account of what it did."""
    if table.target is None or table.target.name != tree.target.name:
        table = retarget(table, tree.target.name)
    settings, pins, old = tree.settings, tree.pins, tree.coded
    target, examples = coded_examples(table, settings)
    everything, targets = one_group(examples.rows), (tree.target, target)
    is_longer = extends(table, tree.table)
    why = _obstacle(tree, examples) if is_longer else "the table changed other than by added rows"
    grown, kept = None, 0
    if why is None:
        earlier = recoded(tree.grown, old, examples, targets)
        reuse = Reuse(examples, earlier, len(tree.table), lacking_branches(earlier, old, examples))
        grown, kept = reuse.graft(grow(examples, settings, everything, pins, reuse=reuse))
    if grown is None or _is_past_limits(grown.nodes, examples):  # Which the builder then refuses.
        grown = grow(examples, settings, everything, pins)
    updated = finished_tree(table, target, examples, settings, pins, grown)
    tops = [0]
    if is_longer:
        is_at_hand = why is None and tree.flat is tree.grown
        before = earlier if is_at_hand else recoded(tree.flat, old, examples, targets)
        tops = _overturned(before.nodes, updated.flat.nodes)
    regrown = [LearnedNode(updated, index) for index in tops]
    return updated, Change(regrown, len(grown.nodes) - kept, kept, why)


def _obstacle(tree: LearnedTree, new: Examples) -> str | None:
    """Why even the nodes that no added row reaches might be decided differently now."""
    old = tree.coded
    if old.smallest_piece != new.smallest_piece:
        return "a table this long shares out its missing values more coarsely"
    if tree.settings.method == "c45":
        if old.classes != new.classes and old.ranked:
            return "a new class changes which thresholds C4.5 may try"
        if (are_plain(old) != are_plain(new)).any():
            return "C4.5 now takes its average gain over other columns"
    return None


def _is_past_limits(nodes: Records, examples: Examples) -> bool:
    return len(nodes) > MAX_TREE_NODES or int(nodes["depth"][-1]) > depth_limit(len(examples.rows))


def _overturned(before: Records, after: Records) -> list[int]:
    """The topmost nodes that differ. A new branch that no example takes is no change."""
    finder, tops = Twins(before), []
    ends = np.bincount(after["depth"]).cumsum().tolist()
    # By node: its twin if they test alike all the way down to it.
    alike = np.full(len(after), NO_TWIN)
    for start, end in zip([0, *ends], ends, strict=False):
        level = after[start:end]
        parents = alike[level["parent"]] if start else np.zeros(1, np.int64)
        twins = finder.of_children(parents, level) if start else parents
        is_alike = finder.test_alike(level, twins)
        alike[start:end] = np.where(is_alike, twins, NO_TWIN)
        is_top = (parents != NO_TWIN) & ~is_alike & (level["weight"] > 0)
        tops += (is_top.nonzero()[0] + start).tolist()
    return tops


def replay(tree: LearnedTree, table: Table) -> Iterator[tuple[LearnedTree, Change]]:
    """Add the rows that the tree has not seen, one at a time."""
    for count in range(len(tree.table) + 1, len(table) + 1):
        tree, change = update_with_change(tree, first_rows(table, count))
        yield tree, change


def first_rows(table: Table, count: int) -> Table:
    """The table as it was when it had this many rows, without the labels that came later."""
    if count == len(table):
        return table
    return Table(map(_without_unused_labels, table.take(np.arange(count)).columns))


def _without_unused_labels(column: Column) -> Column:
    if not isinstance(column, Categories):
        return column
    is_used = np.bincount(column.codes + 1, minlength=len(column.labels) + 1)[1:] > 0
    if is_used.all():
        return column
    labels = tuple(label for label, used in zip(column.labels, is_used, strict=True) if used)
    places = np.append(is_used.cumsum() - 1, MISSING).astype(np.int32)
    return replace(column, labels=labels, codes=places[column.codes])
