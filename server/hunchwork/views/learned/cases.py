"""Sending a row of the table, or a typed case, down a learned tree."""

import math
from typing import Literal

import numpy as np

from hunchwork.document.model import Document
from hunchwork.document.records import DocumentError, Id, Index, Model, Text
from hunchwork.document.sheets.records import TreePath
from hunchwork.tables.table import MISSING, Categories, Column
from hunchwork.trees.branches import write_threshold
from hunchwork.trees.learned import LearnedNode, Trace
from hunchwork.views.base import Workspace
from hunchwork.views.learned.base import Prediction, Subject, TreeView
from hunchwork.views.learned.wording import condition

MOST_CHOICES = 200
MOST_LIT = 16  # Past a missing value, every branch is lit only if that is no more nodes than this.


class CaseField(Model):
    column: str
    name: str
    labels: list[str] | None  # None for a number.


class CaseFields(Model):
    fields: list[CaseField]


class CaseFieldsView(TreeView):
    """The columns that the tree tests, in the table's order."""

    kind: Literal["tree_fields"]

    def compute(self, document: Document, workspace: Workspace) -> CaseFields:
        subject = Subject(document, self.sheet, workspace)
        tested = set(np.unique(subject.tree.flat.nodes["attribute"]).tolist())
        return CaseFields(
            fields=[
                CaseField(
                    column=subject.ids[c.name],
                    name=c.name,
                    labels=list(c.labels[:MOST_CHOICES]) if isinstance(c, Categories) else None,
                )
                for place, c in enumerate(subject.tree.attributes)
                if place in tested
            ]
        )


class Turn(Model):
    text: str
    note: Literal["missing", "unseen"] | None = None


class Traced(Model):
    case: dict[str, str]  # By column id.
    paths: list[TreePath]  # The first ends where the case stops or forks.
    turns: list[Turn]
    prediction: Prediction
    actual: str | None  # A row's own target.


class TraceView(TreeView):
    kind: Literal["tree_trace"]
    row: Index | None = None
    case: dict[Id, Text] = {}

    def compute(self, document: Document, workspace: Workspace) -> Traced:
        subject = Subject(document, self.sheet, workspace)
        tree, ids = subject.tree, subject.ids
        case, actual = self.case, None
        if self.row is not None:
            if not len(places := np.flatnonzero(subject.examples.row_ids == self.row)):
                raise DocumentError("That row is no longer in the table.", "gone")
            case = {ids[column.name]: _cell(column, places[0]) for column in tree.attributes}
            if actual := _cell(tree.target, places[0]) or None:
                actual = actual if tree.classes else subject.write(float(actual))
        values = {c.name: case.get(ids[c.name]) for c in tree.attributes}
        trace = tree.trace(values)
        way = _way(trace)
        parents = {parent.index for node in trace.nodes if (parent := node.parent)}
        tips = [node for node in trace.nodes if node.index not in parents and node != way[-1]]
        lit = [way[-1], *(tips if len(trace.nodes) - len(way) <= MOST_LIT else [])]
        probability = max(trace.distribution) if trace.distribution else None
        return Traced(
            case=case,
            paths=[subject.path_of(node) for node in lit],
            turns=_turns(subject, trace, way, case),
            prediction=subject.prediction(trace.prediction, probability),
            actual=actual,
        )


def _cell(column: Column, place: int) -> str:
    if isinstance(column, Categories):
        return "" if (code := int(column.codes[place])) == MISSING else column.labels[code]
    return "" if math.isnan(value := float(column.values[place])) else write_threshold(value)


def _way(trace: Trace) -> list[LearnedNode]:
    """The nodes down to the first whose value is missing, or else all of them."""
    forks = (i for i, node in enumerate(trace.nodes) if node.attribute in trace.missing)
    return trace.nodes[: next(forks, len(trace.nodes)) + 1]


def _turns(
    subject: Subject, trace: Trace, way: list[LearnedNode], case: dict[str, str]
) -> list[Turn]:
    branches = subject.along(subject.path_of(way[-1]))[1:]
    turns = [Turn(text=condition(node, b.label)) for node, b in zip(way, branches, strict=False)]
    for name in trace.missing:
        text = f"{name} is missing, so each branch has a say, by its share of the examples."
        turns.append(Turn(text=text, note="missing"))
    # A value that the table has, though not among the examples here, ends in an empty leaf.
    unseen = [*trace.unseen]
    if not way[-1].examples and (name := way[-2].attribute or ""):
        turns.pop()
        unseen.append(name)
    answer = "majority" if subject.tree.classes else "mean"
    for name in unseen:
        value = case[subject.ids[name]].strip()
        text = f"{name} = {value} was never seen here, so the node's {answer} answers."
        turns.append(Turn(text=text, note="unseen"))
    return turns
