"""The sums behind a belief, as a structure for the page to typeset."""

import math
from collections.abc import Mapping
from decimal import Decimal
from string import ascii_lowercase
from typing import Literal

from hunchwork.bayes.derivation.derive import derive
from hunchwork.bayes.derivation.notes import Notes
from hunchwork.bayes.derivation.rules import Rules
from hunchwork.bayes.derivation.terms import Fact, Step, Term
from hunchwork.bayes.derivation.values import MOST_DIGITS, rounded
from hunchwork.document.model import Document
from hunchwork.document.nodes import Node
from hunchwork.document.records import Id, Model
from hunchwork.views.base import Workspace
from hunchwork.views.engine import NetworkView, solving

MOST_WRITTEN_OUT = 2  # A longer sum is written in symbols with a sigma.
SMALLEST_PLAIN = Decimal("0.0001")


class Figure(Model):
    """`digits` times ten to the `power`."""

    digits: str
    power: int
    is_exact: bool


class Entry(Model):
    node: str
    row: int
    column: int


class Mention(Model):
    text: str
    index: str | None  # In a sigma, `text` is a node and this letter runs over its states.


class Chance(Model):
    """P(events | given): a table's entry, a finding's weight, or worked out under its key."""

    events: list[Mention]
    given: list[Mention]
    figure: Figure
    entry: Entry | None
    key: str | None


class Sigma(Model):
    indices: list[str]
    factors: list[Chance]


class Equation(Model):
    """`left` is the sum of the products, over the divisor if there is one."""

    title: str
    notes: list[str]
    left: Chance
    products: list[list[Chance]]
    divisor: Chance | None
    sigma: Sigma | None


class Derived(Model):
    notes: list[str]
    equations: list[Equation]
    is_whole: bool


def _figure(value: Decimal) -> Figure:
    shown = rounded(value)
    power = shown.adjusted() if 0 < shown < SMALLEST_PLAIN else 0
    is_exact = shown == rounded(value, MOST_DIGITS)
    return Figure(digits=f"{shown.scaleb(-power):f}", power=power, is_exact=is_exact)


class _Writer:
    def __init__(self, document: Document, rules: Rules) -> None:
        self.document, self.rules = document, rules
        titles = {node.name: node.title for node in document.nodes.values()}
        self.notes = Notes(rules, document.evidence(), titles)

    def equation(self, step: Step) -> Equation:
        sigma = None
        if len(step.products) > MOST_WRITTEN_OUT:
            size = len(ascii_lowercase)
            indices = {
                node: ascii_lowercase[i % size] * math.ceil((i + 1) / size)
                for i, node in enumerate(step.summed)
            }
            factors = [self._chance(factor, indices) for factor in step.products[0]]
            sigma = Sigma(indices=list(indices.values()), factors=factors)
        return Equation(
            title=self.notes.title(step),
            notes=self.notes.about(step),
            left=self._chance(step.term),
            products=[[self._chance(factor) for factor in product] for product in step.products],
            divisor=step.divisor and self._chance(step.divisor),
            sigma=sigma,
        )

    def _chance(self, term: Term, indices: Mapping[str, str] = {}) -> Chance:
        def mention(fact: Fact) -> Mention:
            if fact.state is not None and fact.node in indices:
                return Mention(text=self.notes.phrases.node(fact.node), index=indices[fact.node])
            return Mention(text=self.notes.fact(fact), index=None)

        (node, state), row, entry = term.events[0], self.rules.values.row(term), None
        if row is not None and state is not None:
            entry = Entry(node=self.document.node_ids[node], row=row, column=state)
        return Chance(
            events=[mention(fact) for fact in term.events],
            given=[mention(fact) for fact in term.given],
            figure=_figure(self.rules.values.of(term)),
            entry=entry,
            key=term.key if row is None else None,
        )


class _Kept:
    """Opening one more term should not work out the others again."""

    writer: _Writer | None = None


class SumsView(NetworkView):
    """How one state's belief follows from the tables, with the `opened` terms worked out too."""

    kind: Literal["sums"]
    target: Id
    state: Id
    opened: tuple[str, ...] = ()

    def compute(self, document: Document, workspace: Workspace) -> Derived:
        node, kept = document.get(Node, self.target), workspace.keep(_Kept)
        target = Fact(node.name, node.states.index(node.state(self.state)))
        with solving(document, workspace) as inference:
            inference.log_evidence()  # Refuses impossible evidence, even where it is irrelevant.
            if not kept.writer or kept.writer.document is not document:
                kept.writer = _Writer(document, Rules(inference, document.evidence()))
            writer = kept.writer
            derivation = derive(writer.rules, target, self.opened)
            return Derived(
                notes=writer.notes.preamble(derivation.steps[0].term),
                equations=[writer.equation(step) for step in derivation.steps],
                is_whole=derivation.is_whole,
            )
