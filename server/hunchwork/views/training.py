"""How much of its tree each of a table's last examples rebuilt, found by replaying them."""

from collections import deque
from typing import Any, ClassVar, Literal

import numpy as np

from hunchwork.document.model import Document
from hunchwork.document.records import Model
from hunchwork.document.sheets.learning import learner_options
from hunchwork.tables.table import Categories, Table
from hunchwork.trees.incremental import Change, first_rows, replay
from hunchwork.trees.induction.examples import as_floats
from hunchwork.trees.induction.recoding import extends
from hunchwork.trees.learned import LearnedNode, LearnedTree
from hunchwork.trees.learning import learn_tree
from hunchwork.views.base import Workspace
from hunchwork.views.learned.base import Subject, TreeView
from hunchwork.views.learned.wording import condition, listed

MOST_LESSONS = 40
REPLAYED_CELLS = 4_000_000  # A large table has fewer of its rows replayed.


class TrainingLesson(Model):
    row: int  # Counted from 1.
    rebuilt: int
    size: int
    summary: str
    work: str


class TrainingHistory(Model):
    lessons: list[TrainingLesson]


class TrainingHistoryView(TreeView):
    lane: ClassVar[str] = "training"
    follows: ClassVar[str | None] = "tree"
    kind: Literal["training_history"]

    def compute(self, document: Document, workspace: Workspace) -> TrainingHistory:
        table = Subject(document, self.sheet, workspace).tree.table
        options = learner_options(document, self.sheet)
        return TrainingHistory(lessons=workspace.keep(_Replay).lessons(table, options))


class _Replay:
    """Carries on from where it stopped, for as long as rows are only added."""

    def __init__(self) -> None:
        self._tree: LearnedTree | None = None
        self._options: dict[str, Any] = {}
        self._lessons: deque[TrainingLesson] = deque(maxlen=MOST_LESSONS)

    def lessons(self, table: Table, options: dict[str, Any]) -> list[TrainingLesson]:
        affordable = REPLAYED_CELLS // (len(table) * len(table.columns))
        start = len(table) - min(max(affordable, 2), MOST_LESSONS)
        tree, self._tree = self._tree, None
        is_current = tree and options == self._options and extends(table, tree.table)
        if not (tree and is_current and len(tree.table) >= start):
            self._lessons.clear()
            assert table.target is not None
            first = int(np.isnan(as_floats(table.target)).argmin()) + 1
            tree = learn_tree(first_rows(table, max(start, first)), **options)
            if first > start:
                summary = "The first example planted the tree."
                self._lessons.append(
                    TrainingLesson(row=first, rebuilt=1, size=1, summary=summary, work="")
                )
        latest = tree
        for latest, change in replay(tree, table):
            self._lessons.append(_lesson(latest, change))
        self._tree, self._options = latest, options
        return list(self._lessons)


def _lesson(tree: LearnedTree, change: Change) -> TrainingLesson:
    return TrainingLesson(
        row=len(tree.table),
        rebuilt=change.rebuilt,
        size=tree.size,
        summary=_summary(tree, change),
        work=_work(tree, change),
    )


def _summary(tree: LearnedTree, change: Change) -> str:
    if not change.regrown:
        return "No split was overturned."
    if not change.regrown[0].index:
        top = f"from {tree.root.attribute}" if tree.root.attribute else "as one leaf"
        return f"The whole tree was regrown, {top}: {_nodes(tree.size)}."
    places = listed([_place(node) for node in change.regrown], most=3)
    if change.rebuilt == 1:
        return f"{places} is a new leaf: 1 of {_nodes(tree.size)}."
    verb = "was" if len(change.regrown) == 1 else "were"
    return f"{places} {verb} regrown: {change.rebuilt:,} of {_nodes(tree.size)}."


def _work(tree: LearnedTree, change: Change) -> str:
    if change.why_from_scratch:
        return f"Every node was worked out again, because {change.why_from_scratch}."
    pruned = " Then all were pruned afresh." if tree.settings.method == "c45" else ""
    return f"{_nodes(change.examined)} worked out, {change.kept:,} kept untouched.{pruned}"


def _nodes(count: int) -> str:
    return f"{count:,} node{'' if count == 1 else 's'}"


def _place(node: LearnedNode) -> str:
    """Such as "Enemy → Defense": the branches that lead to a node, and what it tests."""
    steps = [node.attribute] if node.attribute else []
    columns = [column for column in node.tree.attributes if isinstance(column, Categories)]
    while parent := node.parent:
        label = next(branch.label for branch in parent.branches if branch.node == node)
        # A bare "Yes" or "≤ 3" would not say of what.
        is_clear = sum(label in column.labels for column in columns) == 1
        steps.append(label if is_clear else condition(parent, label))
        node = parent
    return " → ".join(reversed(steps if len(steps) <= 5 else [*steps[:3], "…", steps[-1]]))
