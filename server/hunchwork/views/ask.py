"""Typed and pinned questions, the evidence's probability, its best explanation, what to check."""

import math
from typing import Literal, Self

import numpy as np

from hunchwork.bayes.explanation.sentences import Phrases
from hunchwork.bayes.explanation.trails import is_certain
from hunchwork.bayes.information import entropy, rank_checks
from hunchwork.bayes.query.answer import log_answer
from hunchwork.bayes.query.completion import complete
from hunchwork.bayes.query.formula import parse
from hunchwork.bayes.query.names import QueryError
from hunchwork.bayes.query.reading import write
from hunchwork.document.model import Document
from hunchwork.document.nodes import Node
from hunchwork.document.queries import Query
from hunchwork.document.records import Id, Model, Text
from hunchwork.errors import HunchworkError
from hunchwork.views.base import View, Workspace
from hunchwork.views.engine import NetworkView, solving
from hunchwork.wording import decimal, headline

MOST_CHECKS = 12


class Probability(Model):
    value: float
    headline: str
    decimal: str

    @classmethod
    def of(cls, log: float) -> Self:
        return cls(value=math.exp(log), headline=headline(log), decimal=decimal(log))


class AnswerRow(Model):
    states: list[str]
    probability: Probability


class Fault(Model):
    message: str
    place: tuple[str, str, str] | None = None  # The text before it, at it and after it.


class Answered(Model):
    question: str  # As it was understood. Empty if it was not.
    listed: list[str] = []
    rows: list[AnswerRow] = []
    fault: Fault | None = None


def _fault(document: Document, text: str, error: QueryError) -> Fault:
    """A question that is only half typed is not called wrong."""
    if error.start == error.end:
        return Fault(message=error.reason)
    is_in_word = error.end == len(text) and text[-1].isalnum()
    if is_in_word and complete(document.network, text, document.titles):
        return Fault(message="Keep typing, or take a suggestion with Tab.")
    place = text[: error.start], text[error.start : error.end], text[error.end :]
    return Fault(message=error.reason, place=place)


def _answer(document: Document, workspace: Workspace, text: str, with_evidence: bool) -> Answered:
    try:
        tokens, question = parse(document.network, text, document.titles)
    except QueryError as error:
        return Answered(question="", fault=_fault(document, text, error))
    read = Answered(question=write(document.network, tokens, document.titles))
    try:
        with solving(document, workspace) as inference:
            logs = log_answer(inference, question, document.evidence() if with_evidence else {})
    except HunchworkError as error:
        return read.but(fault=Fault(message=str(error)))
    rows = [AnswerRow(states=list(row), probability=Probability.of(p)) for row, p in logs.items()]
    return read.but(listed=list(question.listed), rows=rows)


class QuestionView(NetworkView):
    kind: Literal["question"]
    text: Text
    with_evidence: bool = False

    def inputs(self, document: Document) -> tuple[object, ...]:
        return document.nodes, document.chances, self.with_evidence and document.findings

    def compute(self, document: Document, workspace: Workspace) -> Answered:
        return _answer(document, workspace, self.text, self.with_evidence)


class PinnedView(NetworkView):
    kind: Literal["pinned"]
    id: Id

    def inputs(self, document: Document) -> tuple[object, ...]:
        query = document.get(Query, self.id)
        return document.nodes, document.chances, query, query.with_evidence and document.findings

    def compute(self, document: Document, workspace: Workspace) -> Answered:
        query = document.get(Query, self.id)
        try:
            text = write(document.network, query.named(document.nodes), document.titles)
        except HunchworkError as error:
            return Answered(question=query.as_pinned(), fault=Fault(message=str(error)))
        return _answer(document, workspace, text, query.with_evidence).but(question=text)


class Offer(Model):
    label: str
    detail: str
    text: str


class Offers(Model):
    typed: str
    offers: list[Offer]


class OffersView(View):
    """Completions of the text before the caret."""

    kind: Literal["offers"]
    typed: Text

    def inputs(self, document: Document) -> tuple[object, ...]:
        return (document.nodes,)

    def compute(self, document: Document, workspace: Workspace) -> Offers:
        found = complete(document.network, self.typed, document.titles)
        return Offers(typed=self.typed, offers=[Offer(**offer._asdict()) for offer in found])


class EvidenceChanceView(NetworkView):
    kind: Literal["evidence_chance"]

    def compute(self, document: Document, workspace: Workspace) -> Probability:
        with solving(document, workspace) as inference:
            # Weights above 1 cannot be chances, so they count relative to the largest.
            scale = sum(math.log(max(1, *weights)) for weights in document.evidence().values())
            return Probability.of(min(inference.log_evidence() - scale, 0))


class Pick(Model):
    node: str
    state: str
    alone: str | None  # The node's own likeliest state, if that is another one.


class FullExplanation(Model):
    probability: Probability
    picks: list[Pick]


class LikeliestView(NetworkView):
    """The most likely full explanation, with the nodes where it surprises first."""

    lane = "searches"
    kind: Literal["likeliest"]

    def compute(self, document: Document, workspace: Workspace) -> FullExplanation:
        with solving(document, workspace) as inference:
            best = inference.most_likely()
            alone = best.surprises(inference.network, inference.beliefs())
        known = {node for node, weights in document.evidence().items() if is_certain(weights)}
        picks = [
            Pick(node=document.node_ids[node], state=best.states[node], alone=alone.get(node))
            for node in alone | best.states
            if node not in known
        ]
        return FullExplanation(probability=Probability.of(best.log_probability), picks=picks)


class Prospect(Model):
    state: str
    chance: float
    belief: float


class Lead(Model):
    node: str
    bits: float
    share: float  # Of the doubt about the target.
    prospects: list[Prospect]


class Leads(Model):
    subject: str
    belief: float
    bits: float  # The doubt about the target: its entropy.
    leads: list[Lead]


class LeadsView(NetworkView):
    """What to check next, and what each outcome would make the belief in the target's `state`."""

    lane = "searches"
    kind: Literal["leads"]
    target: Id
    state: Id

    def compute(self, document: Document, workspace: Workspace) -> Leads:
        node = document.get(Node, self.target)
        state = node.state(self.state)
        index = node.states.index(state)
        with solving(document, workspace) as inference:
            belief = inference.beliefs()[node.name]
            checks = rank_checks(inference, document.evidence(), node.name, MOST_CHECKS)
        doubt = entropy(np.array(belief))
        leads = [
            Lead(
                node=document.node_ids[check.node],
                bits=check.bits,
                share=min(check.bits / doubt, 1),
                prospects=[
                    Prospect(state=seen, chance=outcome.chance, belief=outcome.belief[state.name])
                    for seen, outcome in check.outcomes.items()
                ],
            )
            for check in checks
        ]
        subject = Phrases(document.network, {}, document.titles).state(node.name, index)
        return Leads(subject=subject, belief=belief[index], bits=doubt, leads=leads)
