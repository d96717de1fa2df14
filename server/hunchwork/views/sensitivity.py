"""Which table entries a belief depends on, and how to change one to get a wanted belief."""

import operator
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from hunchwork.bayes.explanation.sentences import Phrases
from hunchwork.bayes.sensitivity import EXACT, Blend, Change, Curves, Slopes
from hunchwork.document.edits.chances import EnterChances
from hunchwork.document.fitting.linked import live_link, own_cases, with_counts
from hunchwork.document.model import Document
from hunchwork.document.nodes import Node
from hunchwork.document.records import Id, Model
from hunchwork.views.base import View, Workspace
from hunchwork.views.beliefs import VISIBLE_CHANGE
from hunchwork.views.engine import solving
from hunchwork.views.fitted import fit_inputs, fitting_of

MOST_SUGGESTIONS = 5
MOST_SWINGS = 8
MOST_SIDE_EFFECTS = 5
STEP = 0.1


class EntryChange(Model):
    label: str
    before: float
    after: float
    belief: float
    edit: EnterChances  # Makes the change.


class BeliefAdvice(Model):
    subject: str = ""
    belief: float | None = None  # None while the linked examples are being counted in.
    wanted: float | None = None
    is_met: bool = False
    suggestions: list[EntryChange] = []
    nearest: EntryChange | None = None
    # Why linked examples rule out changes that would otherwise do.
    obstacle: Literal["outweighed", "em"] | None = None
    step: float = STEP
    swings: list[tuple[EntryChange, EntryChange]] = []  # Lowered and raised.


class _Dependence:
    """One belief's curves: over the tables in use, and over the designer's own numbers."""

    def __init__(self, document: Document, workspace: Workspace, node: str, state: int) -> None:
        self.document, self.subject = document, (node, state)
        with solving(document, workspace) as inference:
            inference.log_evidence()  # Names any bad row or impossible evidence.
            self._slopes = Slopes(inference.network, document.evidence(), node, state)
        self._fitting = fitting_of(document, workspace)
        self.is_estimated = bool(self._fitting and self._fitting.latest.rounds)
        self.in_use = Curves(self._slopes)

    @cached_property
    def own(self) -> Curves:
        if not self._fitting or not (link := live_link(self.document)):
            return self.in_use
        blends = {}
        for variable, counts in zip(
            self.document.network, self._fitting.latest.counts, strict=True
        ):
            name, own, cases = variable.name, variable.table, counts.sum(axis=1, keepdims=True)
            if name not in self._slopes.network or not cases.any():
                continue
            if self.is_estimated:  # EM's counts would move with the change, so none is offered.
                blends[name] = Blend(own, self._slopes.network[name].table, np.zeros_like(cases))
            else:
                totals = np.where(cases > 0, cases + link.imagined, 1)
                blends[name] = Blend(
                    own, counts / totals, np.where(cases > 0, link.imagined / totals, 1)
                )
        return Curves(self._slopes, blends)


class _Latest:
    """Dragging the wanted belief asks about the same curves again and again."""

    inputs: tuple[object, ...] = ()
    dependence: _Dependence | None = None


class _TuningView(View):
    """It needs the designer's own numbers, so it counts the linked examples in for itself."""

    lane = "sensitivity"
    follows = "beliefs"

    def inputs(self, document: Document) -> tuple[object, ...]:
        return document.findings, *fit_inputs(document)


class BeliefAdviceView(_TuningView):
    kind: Literal["belief_advice"]
    target: Id
    state: Id
    wanted: Annotated[float, Field(ge=0, le=1)] | None = None

    def previews(self, document: Document, workspace: Workspace) -> Iterator[BeliefAdvice]:
        if fitting := fitting_of(document, workspace):
            yield from (BeliefAdvice() for _ in fitting.steps())

    def compute(self, document: Document, workspace: Workspace) -> BeliefAdvice:
        node = document.get(Node, self.target)
        subject = node.name, node.states.index(node.state(self.state))
        latest, inputs = workspace.keep(_Latest), self.inputs(document)
        found = latest.dependence
        if not (
            found and found.subject == subject and all(map(operator.is_, inputs, latest.inputs))
        ):
            found = _Dependence(document, workspace, *subject)
            latest.inputs, latest.dependence = inputs, found
        words = _Words(document)
        advice = BeliefAdvice(
            subject=words.belief(*subject),
            belief=found.in_use.belief,
            swings=[
                (words.change(lowered), words.change(raised))
                for lowered, raised in found.in_use.swings(STEP, MOST_SWINGS)
            ],
        )
        if self.wanted is None:
            return advice
        tuned = found.own.reaching(self.wanted, MOST_SUGGESTIONS)
        is_hindered = not tuned.changes and found.in_use.reaching(self.wanted, 1).changes
        return advice.but(
            wanted=self.wanted,
            is_met=abs(tuned.belief - self.wanted) <= EXACT,
            suggestions=[words.change(change) for change in tuned.changes],
            nearest=tuned.nearest and words.change(tuned.nearest),
            obstacle=("em" if found.is_estimated else "outweighed") if is_hindered else None,
        )


class SideEffect(Model):
    label: str
    before: float
    after: float


class SideEffects(Model):
    moved: list[SideEffect]  # One state of each node: the target, and then the most moved.
    more: int


class SideEffectsView(_TuningView):
    """What a suggestion would do to the beliefs, starting with the one that it is for."""

    kind: Literal["side_effects"]
    target: Id
    state: Id
    edit: EnterChances

    def compute(self, document: Document, workspace: Workspace) -> SideEffects:
        edited, fitting = self.edit.apply(document), fitting_of(document, workspace)
        with solving(document, workspace) as inference:
            before = inference.beliefs()
        if fitting and (link := live_link(document)):
            edited = with_counts(edited, fitting.latest.counts, own_cases(edited, link.imagined))
        with solving(edited, workspace) as inference:
            after = inference.beliefs()
        words, target = _Words(document), document.get(Node, self.target)

        def effect(name: str, state: int) -> SideEffect:
            label = words.state(name, state)
            return SideEffect(label=label, before=before[name][state], after=after[name][state])

        moved = []
        for variable in document.network:
            changes = np.abs(np.subtract(after[variable.name], before[variable.name])).round(12)
            state = int(changes.argmax()) if variable.affirmative is None else variable.affirmative
            if changes[state] >= VISIBLE_CHANGE and variable.name != target.name:
                moved.append(effect(variable.name, state))
        moved.sort(key=lambda each: -abs(each.after - each.before))
        moved.insert(0, effect(target.name, target.states.index(target.state(self.state))))
        return SideEffects(moved=moved[:MOST_SIDE_EFFECTS], more=len(moved[MOST_SIDE_EFFECTS:]))


class _Words:
    def __init__(self, document: Document) -> None:
        self._document, self._evidence = document, document.evidence()
        self._phrases = Phrases(document.network, self._evidence, document.titles)

    def state(self, node: str, state: int) -> str:
        if self._phrases.affirmative(node) == 1 - state:
            return f"no {self._phrases.node(node)}"
        return self._phrases.state(node, state)

    def belief(self, node: str, state: int) -> str:
        given = [self._phrases.finding(name) for name in list(self._evidence)[:3]]
        many = [f"{len(self._evidence)} observations"]
        return self._chance(node, state, many if len(self._evidence) > 3 else given)

    def change(self, change: Change) -> EntryChange:
        network, id = self._document.network, self._document.node_ids[change.node]
        parents = network[change.node].parents
        states = np.unravel_index(change.row, [len(network[name].states) for name in parents])
        given = [self.state(name, int(state)) for name, state in zip(parents, states, strict=True)]
        return EntryChange(
            label=self._chance(change.node, change.column, given),
            before=change.before,
            after=change.after,
            belief=change.belief,
            edit=EnterChances(
                kind="enter_chances",
                node=id,
                layout=self._document.chances[id].layout,
                row=change.row,
                column=change.column,
                texts=[[repr(change.after)]],
            ),
        )

    def _chance(self, node: str, state: int, given: list[str]) -> str:
        return f"P({self.state(node, state)}{' | ' if given else ''}{', '.join(given)})"
