"""What a drawn tree costs and does, and a cheaper tree that decides the same."""

from collections.abc import Hashable
from typing import Literal

import numpy as np

from hunchwork.document.mind.compiling import CompiledTree
from hunchwork.document.mind.rearranging import Arrangement, arrangement_of
from hunchwork.document.mind.sampling import Sample, personality_of, sample_situations
from hunchwork.document.mind.situations import reads_beliefs
from hunchwork.document.mind.table_situations import table_situations
from hunchwork.document.model import Document
from hunchwork.document.records import Id, Index, Model
from hunchwork.document.sheets.records import Sheet
from hunchwork.trees.drawn.measuring import Measures, impossible_actions, measure, path_lengths
from hunchwork.trees.drawn.model import DrawnTree
from hunchwork.trees.drawn.optimising import optimise
from hunchwork.views.base import View, Workspace
from hunchwork.views.mind.running import runnable, tree_inputs
from hunchwork.views.sheets.typed import sheet_inputs

SAMPLED = 5_000


class TreeFigures(Model):
    cost: float
    tests: float
    depth: int
    balance: float  # The shortest path over the longest.
    steps: int


class ActionShare(Model):
    action: str
    share: float
    is_impossible: bool


class CostedTest(Model):
    label: str
    steps: list[str]
    cost: float
    made: float  # How often, for each decision.


class Tuning(Model):
    figures: TreeFigures
    actions: list[ActionShare]  # Commonest first.
    undecided: float
    tests: list[CostedTest]
    situations: int
    reads_beliefs: bool
    remarks: list[str]


class TuneView(View):
    """A question about a tree over a table's rows, or else over sampled situations."""

    lane = "tuning"
    reads_fitted = True
    follows = "decisions"
    tree: Id
    sheet: Id | None = None
    personality: Id | None = None
    seed: Index = 0

    def inputs(self, document: Document) -> tuple[object, ...]:
        table = sheet_inputs(document, self.sheet) if self.sheet else ()
        return *tree_inputs(document), document.chances, document.personalities, *table

    def sample(self, document: Document, tree: DrawnTree) -> Sample:
        who, rng = personality_of(document, self.personality), np.random.default_rng(self.seed)
        if self.sheet:
            return table_situations(document, tree, who, document.get(Sheet, self.sheet), rng)
        return sample_situations(document, tree, who, SAMPLED, rng)


class TuningView(TuneView):
    kind: Literal["tuning"]

    def compute(self, document: Document, workspace: Workspace) -> Tuning:
        compiled = runnable(document, self.tree, workspace).compiled
        tree = compiled.tree
        situations, size, remarks = self.sample(document, tree)
        measures, impossible = measure(tree, situations, size), impossible_actions(tree)
        names = dict.fromkeys(step.action for step in tree.steps.values() if step.action)
        actions = (
            ActionShare(action=n, share=measures.actions.get(n, 0), is_impossible=n in impossible)
            for n in names
        )
        return Tuning(
            figures=_figures(tree, measures),
            actions=sorted(actions, key=lambda each: (-each.share, each.is_impossible)),
            undecided=measures.undecided,
            tests=_tests(compiled, measures),
            situations=size,
            reads_beliefs=reads_beliefs(tree),
            remarks=list(remarks),
        )


class TreeOffer(Model):
    before: TreeFigures
    after: TreeFigures
    tests: list[tuple[str, float, float]]  # Those made more or less often: label, before, after.
    arrangement: Arrangement


class Optimisation(Model):
    offer: TreeOffer | None


class OptimisedTreeView(TuneView):
    lane = "optimising"
    kind: Literal["optimised_tree"]

    def compute(self, document: Document, workspace: Workspace) -> Optimisation:
        compiled = runnable(document, self.tree, workspace).compiled
        situations, size, _ = self.sample(document, compiled.tree)
        if (found := optimise(compiled.tree, situations, size)) is None:
            return Optimisation(offer=None)
        before, after = (measure(tree, situations, size) for tree in (compiled.tree, found.tree))
        made: dict[str, list[float]] = {}
        for side, measures in enumerate((before, after)):
            for id, share in measures.reached.items():
                if (reading := compiled.readings[found.origins.get(id, id)]).test:
                    made.setdefault(reading.label, [0, 0])[side] += share
        changes = [(label, old, new) for label, (old, new) in made.items() if abs(old - new) > 5e-4]
        offer = TreeOffer(
            before=_figures(compiled.tree, before),
            after=_figures(found.tree, after),
            tests=sorted(changes, key=lambda change: -abs(change[1] - change[2])),
            arrangement=arrangement_of(compiled, found),
        )
        return Optimisation(offer=offer)


def _figures(tree: DrawnTree, measures: Measures) -> TreeFigures:
    fewest, most = path_lengths(tree)
    return TreeFigures(
        cost=measures.cost,
        tests=measures.tests,
        depth=most,
        balance=fewest / most if most else 1,
        steps=len(tree.reachable),
    )


def _tests(compiled: CompiledTree, measures: Measures) -> list[CostedTest]:
    """From the root down. Steps that ask the same at the same cost are one entry."""
    alike: dict[Hashable, list[str]] = {}
    for id in compiled.tree.reachable:
        if (step := compiled.tree.steps[id]).test:
            alike.setdefault((compiled.readings[id].label, step.cost), []).append(id)
    return [
        CostedTest(
            label=compiled.readings[ids[0]].label,
            steps=ids,
            cost=compiled.tree.steps[ids[0]].cost,
            made=sum(measures.reached.get(id, 0) for id in ids),
        )
        for ids in alike.values()
    ]
