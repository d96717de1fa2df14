"""The meaning of a question's tokens. From tightest to loosest: not, and, or, the comma."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from hunchwork.bayes.network import Network
from hunchwork.bayes.query.names import QueryError, quote
from hunchwork.bayes.query.reading import Reader, Term, Token


@dataclass(frozen=True)
class Among:
    """The node is in one of these states."""

    node: str
    states: frozenset[int]


@dataclass(frozen=True)
class Group:
    """Every part holds, or at least one does. Negations have been pushed down to the nodes."""

    every: bool
    parts: tuple["Formula", ...]


Formula = Among | Group
TRUE, FALSE = Group(True, ()), Group(False, ())
_LEVELS = (",", "or", "and")


@dataclass(frozen=True)
class Question:
    event: Formula
    condition: Formula
    listed: tuple[str, ...]  # The nodes with an answer for each of their states.


def group(every: bool, parts: Iterable[Formula]) -> Formula:
    """A group without needless nesting, and TRUE or FALSE if one part settles it."""
    flat: list[Formula] = []
    for part in parts:
        if isinstance(part, Group) and part.every == every:
            flat += part.parts
        elif isinstance(part, Group) and not part.parts:
            return part
        else:
            flat.append(part)
    return flat[0] if len(flat) == 1 else Group(every, tuple(flat))


def parse(
    network: Network, text: str, titles: Mapping[str, str] = {}
) -> tuple[list[Token], Question]:
    reader = Reader(network, text, titles)
    tokens = reader.read()
    bar = tokens.index("|") if "|" in tokens else len(tokens)
    listed: dict[str, None] = {}

    def build(start: int, end: int, level: int, negated: bool, may_list: bool) -> Formula:
        if level < len(_LEVELS):
            pieces, every = _split(tokens, start, end, _LEVELS[level]), _LEVELS[level] != "or"
            may_list &= every or len(pieces) == 1
            parts = [build(*piece, level + 1, negated, may_list) for piece in pieces]
            return group(every != negated, parts)
        while tokens[start] == "not":
            start, negated, may_list = start + 1, not negated, False
        term = tokens[start]
        if not isinstance(term, Term):
            return build(start + 1, end - 1, 0, negated, may_list)
        variable = network[term.node]
        if term.state is not None:
            named, outside = variable.state_index(term.state), term.negated != negated
            states = (i for i in range(len(variable.states)) if (i == named) != outside)
            return Among(term.node, frozenset(states))
        if not may_list:
            example = f"{quote(term.node)} = {quote(variable.states[0])}"
            reason = f"Say which state of {term.node} you mean, as in {example}."
            raise QueryError(reason, *reader.spans[start])
        listed[term.node] = None
        return TRUE

    event = build(0, bar, 0, False, True)
    condition = build(bar + 1, len(tokens), 0, False, False) if "|" in tokens else TRUE
    return tokens, Question(event, condition, tuple(listed))


def _split(tokens: Sequence[Token], start: int, end: int, operator: str) -> list[tuple[int, int]]:
    """The stretches between the operators that are outside any parentheses."""
    pieces, depth = [], 0
    for i in range(start, end):
        depth += (tokens[i] == "(") - (tokens[i] == ")")
        if tokens[i] == operator and not depth:
            pieces.append((start, i))
            start = i + 1
    return [*pieces, (start, end)]
