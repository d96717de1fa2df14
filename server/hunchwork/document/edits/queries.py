"""Edits to the pinned questions."""

from typing import Literal

from hunchwork.bayes.query.formula import parse
from hunchwork.bayes.query.reading import Term, write_term
from hunchwork.document.edits.base import Edit
from hunchwork.document.model import Document
from hunchwork.document.queries import PinnedTerm, Query
from hunchwork.document.records import Id, Text, next_rank


class PinQuery(Edit):
    """Pinning a question that is already pinned changes nothing."""

    label = "pin question"
    kind: Literal["pin_query"]
    id: Id
    text: Text
    with_evidence: bool = False

    def apply(self, document: Document) -> Document:
        def pin(term: Term) -> PinnedTerm:
            node = document.nodes[document.node_ids[term.node]]
            state = next((state.id for state in node.states if state.name == term.state), None)
            text = write_term(document.network, term)
            return PinnedTerm(node=node.id, state=state, negated=term.negated, text=text)

        read, _ = parse(document.network, self.text, document.titles)
        tokens = tuple(pin(token) if isinstance(token, Term) else token for token in read)
        pinned = document.queries.values()
        if any((q.tokens, q.with_evidence) == (tokens, self.with_evidence) for q in pinned):
            return document
        rank = next_rank(pinned)
        return document.put(
            Query(id=self.id, rank=rank, tokens=tokens, with_evidence=self.with_evidence)
        )


class SetQueryEvidence(Edit):
    label = "change question"
    kind: Literal["set_query_evidence"]
    id: Id
    with_evidence: bool

    def apply(self, document: Document) -> Document:
        return document.put(document.get(Query, self.id).but(with_evidence=self.with_evidence))


class UnpinQuery(Edit):
    label = "unpin question"
    kind: Literal["unpin_query"]
    id: Id

    def apply(self, document: Document) -> Document:
        return document.drop(Query, [self.id])
