"""A drawn tree's labels and problems, and the path that it takes now."""

from typing import Literal

from hunchwork.document.mind.phrases import write_phrase
from hunchwork.document.mind.situations import situation_now
from hunchwork.document.mind.wording import describe_dead_end, describe_path, describe_problem
from hunchwork.document.model import Document
from hunchwork.document.nodes import State
from hunchwork.document.records import Id, Model
from hunchwork.trees.drawn.problems import problems
from hunchwork.trees.drawn.running import Character, Outcome
from hunchwork.views.base import View, Workspace
from hunchwork.views.mind.running import (
    Runnable,
    RunView,
    beliefs_for,
    cast_of,
    runnable,
    tree_inputs,
)


class StepLabel(Model):
    label: str
    phrase: str  # What to type to get this step.
    branches: list[State]  # Each one's key among the step's exits, and its label.
    fault: str | None


class TreeProblem(Model):
    kind: Literal["loose", "never", "unreachable", "broken"]
    step: str
    branch: str | None
    message: str


class TreeOutline(Model):
    steps: dict[str, StepLabel]
    problems: list[TreeProblem]


class TreeOutlineView(View):
    lane = "decisions"
    kind: Literal["tree_outline"]
    tree: Id

    def inputs(self, document: Document) -> tuple[object, ...]:
        return tree_inputs(document)

    def compute(self, document: Document, workspace: Workspace) -> TreeOutline:
        compiled = runnable(document, self.tree, workspace).compiled
        readings = compiled.readings
        return TreeOutline(
            steps={
                id: StepLabel(
                    label=r.label,
                    phrase=write_phrase(document, document.steps[id]),
                    branches=list(r.branches),
                    fault=r.fault,
                )
                for id, r in readings.items()
            },
            problems=[
                TreeProblem(
                    kind=p.kind,
                    step=p.step,
                    branch=None if p.branch is None else readings[p.step].branches[p.branch].id,
                    message=describe_problem(compiled, p),
                )
                for p in problems(compiled.tree)
            ],
        )


class TakenPath(Model):
    action: str | None
    dead_end: str | None  # Why there is no action.
    steps: list[str]
    branches: list[tuple[str, str]]  # Each a step, and the key of the branch that it took.
    words: list[str]


def taken_path(tree: Runnable, outcome: Outcome) -> TakenPath:
    readings = tree.compiled.readings
    return TakenPath(
        action=outcome.action,
        dead_end=None if outcome.action else describe_dead_end(tree.compiled, outcome),
        steps=outcome.steps,
        branches=[(step, readings[step].branches[branch].id) for step, branch in outcome.branches],
        words=describe_path(tree.compiled, outcome),
    )


class Decisions(Model):
    paths: dict[str, TakenPath]  # By personality, in their order.


class DecisionsView(RunView):
    """What each personality does now, on a first tick. They all get the same rolls."""

    kind: Literal["decisions"]
    seed: int = 0

    def compute(self, document: Document, workspace: Workspace) -> Decisions:
        tree = runnable(document, self.tree, workspace)
        beliefs = beliefs_for(document, tree.compiled, workspace)
        paths = {}
        for personality in cast_of(document):
            situation = situation_now(document, tree.compiled.tree, beliefs, personality)
            outcome = Character(tree.runner, str(self.seed)).step(situation)
            paths[personality.id] = taken_path(tree, outcome)
        return Decisions(paths=paths)
