"""A table's learned tree, held against a drawn tree that is taken for the truth."""

from typing import Literal

from hunchwork.document.mind.relearning import covered_by, fresh_axes
from hunchwork.document.mind.sampling import personality_of
from hunchwork.document.mind.situations import reads_beliefs
from hunchwork.document.model import Document
from hunchwork.document.records import DocumentError, Id, Model, in_order
from hunchwork.document.sheets.records import Sheet
from hunchwork.trees.drawn.comparing import compare, describe
from hunchwork.views.base import View, Workspace
from hunchwork.views.learned.base import Subject
from hunchwork.views.mind.running import runnable, tree_inputs
from hunchwork.views.sheets.learning import learning_inputs

FRESH, MOST_SHOWN = 10_000, 12


class Truths(Model):
    trees: list[str]  # The one that the table is named after is first.


class TruthsView(View):
    """The drawn trees for which a table has every column that they test."""

    lane = "truth"
    kind: Literal["truths"]
    sheet: Id

    def inputs(self, document: Document) -> tuple[object, ...]:
        return *tree_inputs(document), document.get(Sheet, self.sheet)

    def compute(self, document: Document, workspace: Workspace) -> Truths:
        sheet = document.get(Sheet, self.sheet)
        trees = [
            tree
            for tree in in_order(document.trees.values())
            if covered_by(document, runnable(document, tree.id, workspace).compiled.tree, sheet)
        ]
        trees.sort(key=lambda tree: -len(tree.name) * sheet.name.startswith(tree.name))
        return Truths(trees=[tree.id for tree in trees])


class Disagreement(Model):
    conditions: list[str]
    learned: str
    true: str
    share: float


class TruthReport(Model):
    situations: int
    undecided: int  # More situations, left out because the drawn tree comes to no action.
    agreement: float
    disagreements: list[Disagreement]
    unlisted: float  # The share that lies in smaller regions.
    irrelevant: list[tuple[str, float]]  # Each such column, and how often the learned tree asks.
    has_chance: bool
    reads_beliefs: bool


class TruthView(View):
    lane = "truth"
    reads_fitted = True
    follows = "tree"
    kind: Literal["truth"]
    sheet: Id
    tree: Id
    personality: Id | None = None

    def inputs(self, document: Document) -> tuple[object, ...]:
        mind = *tree_inputs(document), document.chances, document.personalities
        return *mind, *learning_inputs(document, self.sheet)

    def compute(self, document: Document, workspace: Workspace) -> TruthReport:
        compiled, runner = runnable(document, self.tree, workspace)
        sheet, subject = document.get(Sheet, self.sheet), Subject(document, self.sheet, workspace)
        if not (features := covered_by(document, compiled.tree, sheet)):
            raise DocumentError(f"{sheet.name} lacks a column that {compiled.name} tests.")
        if not subject.tree.classes:
            raise DocumentError("The target holds numbers. Make the column of actions the target.")
        who, table = personality_of(document, self.personality), subject.examples.table
        axes = fresh_axes(document, compiled.tree, features, table, who, FRESH)
        judged, agreed, regions, consulted = compare(subject.tree, compiled.tree, axes, FRESH)
        if not judged:
            raise DocumentError(f"{compiled.name} never comes to an action. Finish it first.")
        shown = regions[:MOST_SHOWN]
        return TruthReport(
            situations=judged,
            undecided=FRESH - judged,
            agreement=agreed / judged,
            disagreements=[
                Disagreement(
                    conditions=describe(region.conditions, axes),
                    learned=region.learned,
                    true=region.true,
                    share=region.count / judged,
                )
                for region in shown
            ],
            unlisted=(judged - agreed - sum(region.count for region in shown)) / judged,
            irrelevant=[
                (name, times / FRESH)
                for name, times in sorted(consulted.items(), key=lambda item: -item[1])
                if name not in features
            ],
            has_chance=bool(runner.chances),
            reads_beliefs=reads_beliefs(compiled.tree),
        )
