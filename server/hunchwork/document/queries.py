"""Pinned questions. They hold ids, so that they follow renames."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from pydantic import Field

from hunchwork.bayes.query.reading import Operator, Term, Token, join
from hunchwork.document.nodes import Node
from hunchwork.document.records import DocumentError, Id, Model, Record, Text
from hunchwork.limits import MAX_QUESTION_LENGTH


class PinnedTerm(Model):
    node: Id
    state: Id | None = None
    negated: bool = False
    text: Text  # As it was pinned: all there is to show once the node or state is deleted.

    def term(self, nodes: Mapping[str, Node]) -> Term | None:
        node = nodes.get(self.node)
        if node is None or self.state not in (None, *node.state_ids):
            return None
        return Term(node.name, self.state and node.state(self.state).name, self.negated)


class Query(Record):
    rank: int = 0
    tokens: Annotated[
        tuple[Operator | PinnedTerm, ...], Field(min_length=1, max_length=MAX_QUESTION_LENGTH)
    ]
    with_evidence: bool = False

    def named(self, nodes: Mapping[str, Node]) -> Sequence[Token]:
        """The tokens under today's names."""
        named: list[Token] = []
        for token in self.tokens:
            if not isinstance(token, PinnedTerm):
                named.append(token)
            elif term := token.term(nodes):
                named.append(term)
            else:
                kind = "state" if token.node in nodes else "node"
                raise DocumentError(f'The {kind} in "{token.text}" has been deleted.', "gone")
        return named

    def as_pinned(self) -> str:
        return join(
            [token.text if isinstance(token, PinnedTerm) else token for token in self.tokens]
        )
