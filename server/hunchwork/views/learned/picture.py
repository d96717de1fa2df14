"""The opened part of a learned tree."""

from collections.abc import Iterator
from itertools import islice
from typing import Literal

from hunchwork.document.model import Document
from hunchwork.document.records import Index, Model
from hunchwork.document.sheets.records import TreePath
from hunchwork.trees.learned import Branch, LearnedNode, LearnedTree
from hunchwork.views.base import Workspace
from hunchwork.views.learned.base import Mix, Prediction, Subject, TreeView
from hunchwork.views.learned.opening import Opening, branch_count
from hunchwork.views.learned.wording import condition, figure, in_reading_order


class Split(Model):
    column: str
    attribute: str
    threshold: float | None
    gain: str
    branches: int
    is_pinned: bool


class ShownNode(Model):
    parent: int | None  # A position among the nodes sent, before this one.
    key: str  # Of the branch that leads here, as are the label and the condition.
    label: str
    condition: str
    state: Literal["leaf", "open", "folded", "undecided"]
    split: Split | None
    unshown: int  # Branches left out of an open node.
    mix: Mix
    prediction: Prediction


class ShownTree(Model):
    nodes: list[ShownNode]
    target: str
    classes: int
    span: tuple[str, str] | None  # Of a numeric target.
    splits: int
    leaves: int
    depth: int
    is_all_open: bool
    step: int | None
    current: TreePath | None  # The split that the step made.


class LearnedTreeView(TreeView):
    """With a `step`, the tree as it stood after that many splits."""

    kind: Literal["learned_tree"]
    fans: list[tuple[TreePath, Index]] = []  # Branches to show of these nodes, newest wish first.
    reveal: list[TreePath] = []
    is_all_open: bool = False
    step: Index | None = None

    def compute(self, document: Document, workspace: Workspace) -> ShownTree:
        subject = Subject(document, self.sheet, workspace)
        tree, opening = subject.tree, self._opening(subject)
        made = current = None
        if self.step is not None:
            made = list(islice(_splits_in_order(tree), self.step))
            current = subject.path_of(made[-1] if made else tree.root)
            opening.reveal([branch.node for branch in subject.along(current)])
            if made:
                opening.open(made[-1])
        low, high = (0, 0) if tree.classes else subject.span
        return ShownTree(
            nodes=_nodes(subject, opening, None if made is None else {n.index for n in made}),
            target=tree.target.name,
            classes=len(tree.classes or ()),
            span=None if tree.classes else (figure(low), figure(high)),
            splits=tree.size - tree.leaves,
            leaves=tree.leaves,
            depth=tree.depth,
            is_all_open=self.is_all_open,
            step=None if made is None else len(made),
            current=current,
        )

    def _opening(self, subject: Subject) -> Opening:
        def way(path: TreePath) -> list[LearnedNode]:
            return [branch.node for branch in subject.along(path)]

        opening = Opening(subject.tree, self.is_all_open)
        opening.set_by_hand(
            [(nodes, fan) for path, fan in self.fans if len(nodes := way(path)) > len(path)]
        )
        for path in self.reveal:
            opening.reveal(way(path))
        return opening


def _splits_in_order(tree: LearnedTree) -> Iterator[LearnedNode]:
    """Depth first, as the textbook's recursion makes them."""
    waiting = [tree.root]
    while waiting:
        if branches := (node := waiting.pop()).branches:
            yield node
            waiting += [branch.node for branch in reversed(in_reading_order(branches))]


def _nodes(subject: Subject, opening: Opening, made: set[int] | None) -> list[ShownNode]:
    shown: list[ShownNode] = []
    waiting: list[tuple[int | None, str, Branch]] = [(None, "", Branch("", "", subject.tree.root))]
    while waiting:
        parent, test, (key, label, node) = waiting.pop()
        split = _split(subject, node) if made is None or node.index in made else None
        branches = opening.branches(node) if split else []
        unsplit: Literal["leaf", "undecided"] = "leaf" if node.attribute is None else "undecided"
        waiting += [(len(shown), condition(node, b.label), b) for b in reversed(branches)]
        shown.append(
            ShownNode(
                parent=parent,
                key=key,
                label=label,
                condition=test,
                state="open" if branches else "folded" if split else unsplit,
                split=split,
                unshown=branch_count(node) - len(branches) if branches else 0,
                mix=subject.mix_of(node),
                prediction=subject.prediction_of(node),
            )
        )
    return shown


def _split(subject: Subject, node: LearnedNode) -> Split | None:
    if (attribute := node.attribute) is None:
        return None
    return Split(
        column=subject.ids[attribute],
        attribute=attribute,
        threshold=node.threshold,
        gain=subject.gain(node.gain),
        branches=branch_count(node),
        is_pinned=node.is_pinned,
    )
