"""What the views of a learned tree share."""

import heapq
from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar

import numpy as np

from hunchwork.document.model import Document
from hunchwork.document.records import DocumentError, Id, Model
from hunchwork.document.sheets.records import TreePath
from hunchwork.tables.table import Categories
from hunchwork.trees.learned import Branch, LearnedNode
from hunchwork.views.base import View, Workspace
from hunchwork.views.learned.wording import NOISE, figure, score
from hunchwork.views.sheets.learning import learned, learning_inputs
from hunchwork.views.sheets.typed import typed

MOST_PARTS = 8
NO_TARGET = "Choose the column to predict: open its header's menu and make it the target."


class Part(Model):
    index: int  # Among the tree's classes.
    label: str
    examples: float


class Mix(Model):
    """Some examples: their commonest classes, or their mean."""

    examples: float
    parts: list[Part] = []
    mean: str | None = None
    level: float | None = None  # Where the mean lies, from the lowest target at 0 to the highest.


class Prediction(Model):
    text: str
    class_index: int | None
    probability: float | None


class TreeView(View):
    lane: ClassVar[str] = "tree"
    sheet: Id

    def inputs(self, document: Document) -> tuple[object, ...]:
        return learning_inputs(document, self.sheet)


class Subject:
    """A table's tree, in the terms of a page: columns by id, and numbers as text."""

    def __init__(self, document: Document, sheet: str, workspace: Workspace) -> None:
        self.examples = typed(document, sheet, workspace)
        self.ids = self.examples.column_ids
        if advice := self._advice():
            raise DocumentError(advice, "unlearnable")
        self.tree = learned(document, sheet, workspace)

    def _advice(self) -> str | None:
        target = self.examples.table.target
        if target is None:
            return NO_TARGET
        if not len(target):
            return "Type or paste some examples into the table, one to a row."
        if isinstance(target, Categories):
            is_blank = not target.labels
        else:
            is_blank = bool(np.isnan(target.values).all())
        return (
            f"Fill in {target.name} for a row: it is the column to predict." if is_blank else None
        )

    @cached_property
    def span(self) -> tuple[float, float]:
        """The lowest and the highest value of a numeric target."""
        targets = self.tree.coded.targets
        return float(np.nanmin(targets)), float(np.nanmax(targets))

    def path_of(self, node: LearnedNode) -> TreePath:
        return tuple((self.ids[name], key) for name, key in node.path)

    def along(self, path: TreePath) -> list[Branch]:
        """The root, and then the branches of a path for as far as the tree still has them."""
        branches = [Branch("", "", self.tree.root)]
        for column, key in path:
            node = branches[-1].node
            branch = next((branch for branch in node.branches if branch.key == key), None)
            if branch is None or self.ids[node.attribute or ""] != column:
                break
            branches.append(branch)
        return branches

    def mix(self, examples: float, counts: Sequence[float] | None, mean: float | None) -> Mix:
        if counts and self.tree.classes:
            commonest = heapq.nlargest(MOST_PARTS, range(len(counts)), counts.__getitem__)
            parts = [
                Part(index=index, label=self.tree.classes[index], examples=counts[index])
                for index in sorted(commonest)
                if counts[index]
            ]
            return Mix(examples=examples, parts=parts)
        if mean is None or not examples:
            return Mix(examples=examples)
        low, high = self.span
        level = (mean - low) / (high - low) if high > low else 0.5
        return Mix(examples=examples, mean=self.write(mean), level=level)

    def mix_of(self, node: LearnedNode) -> Mix:
        return self.mix(node.examples, node.counts, node.mean)

    def write(self, answer: str | float) -> str:
        if isinstance(answer, str):
            return answer
        is_noise = abs(answer) < NOISE * max(map(abs, self.span))
        return figure(0 if is_noise else answer)

    def gain(self, value: float) -> str:
        """Among gains in bits, an exponent would make the smallest look like the largest."""
        return "<0.001" if self.tree.classes and NOISE <= value < 0.0005 else score(value)

    def prediction(self, answer: str | float, probability: float | None) -> Prediction:
        index = bisect_left(self.tree.classes or (), answer) if isinstance(answer, str) else None
        return Prediction(text=self.write(answer), class_index=index, probability=probability)

    def prediction_of(self, node: LearnedNode) -> Prediction:
        return self.prediction(node.prediction, node.probability)
