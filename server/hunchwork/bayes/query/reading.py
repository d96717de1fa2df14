"""From the text of a question to its tokens, and back."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from hunchwork.bayes.network import Network
from hunchwork.bayes.query.names import QUOTES, Names, QueryError, quote
from hunchwork.errors import suggest
from hunchwork.limits import MAX_QUESTION_LENGTH

Operator = Literal["(", ")", "not", "and", "or", ",", "|"]


class Term(NamedTuple):
    """A node is, or is not, in a state. With no state, each of them is asked about in turn."""

    node: str
    state: str | None
    negated: bool = False


Token = Operator | Term


class Slot(NamedTuple):
    """A place in the text, and what was expected there."""

    start: int
    wants: Literal["node", "state", "operator"]
    node: str | None = None  # The node that was just named.


_END = r"""(?![^\s(!~¬"'“„])"""  # Of a word.
_OPENING = re.compile(r"(?i)\s*(?:p|pr)\s*\(")
_SPACE = re.compile(r"\s*")
_COMPARISON = re.compile(r"(==?)|!=|≠")
_BEFORE: dict[Operator, re.Pattern[str]] = {
    "(": re.compile(r"\("),
    "not": re.compile(rf"(?i)not{_END}|[!~¬]"),
}
_AFTER: dict[Operator, re.Pattern[str]] = {
    ")": re.compile(r"\)"),
    "and": re.compile(rf"(?i)and{_END}|&&?|[∧∩]"),
    "or": re.compile(rf"(?i)or{_END}|\|\||[∨∪]"),
    ",": re.compile(","),
    "|": re.compile(rf"(?i)given{_END}|\|"),
}
MOST_NESTED = 40


class Reader:
    """Reads one question. Parentheses still open at the end are closed, as it is still being typed.

    `slots` is filled as far as reading got, even if it failed.
    """

    def __init__(self, network: Network, text: str, titles: Mapping[str, str] = {}) -> None:
        self.network, self.text = network, text
        self.nodes = Names((variable.name for variable in network), titles.items())
        self.tokens: list[Token] = []
        self.spans: list[tuple[int, int]] = []
        self.slots: list[Slot] = []
        self.depth = 0
        opening = _OPENING.match(text)
        self.is_wrapped = bool(opening)
        self._at = opening.end() if opening else 0

    def read(self) -> list[Token]:
        if len(self.text) > MAX_QUESTION_LENGTH:
            reason = f"A question can have at most {MAX_QUESTION_LENGTH:,} characters."
            raise QueryError(reason, MAX_QUESTION_LENGTH, len(self.text))
        self._operand()
        while self._operator():
            self._operand()
        while self.depth:
            self._add(")", self._at, self._at)
        return self.tokens

    def _add(self, token: Token, start: int, end: int) -> None:
        self.tokens.append(token)
        self.spans.append((start, end))
        self.depth += (token == "(") - (token == ")")
        self._at = end
        if self.depth > MOST_NESTED:
            raise QueryError(f"Parentheses can be at most {MOST_NESTED} deep.", start, end)

    def _skip_space(self) -> int:
        space = _SPACE.match(self.text, self._at)
        self._at = space.end() if space else self._at
        return self._at

    def _find(self, operators: Mapping[Operator, re.Pattern[str]]) -> tuple[Operator | None, int]:
        for operator, pattern in operators.items():
            if found := pattern.match(self.text, self._at):
                return operator, found.end()
        return None, self._at

    def _operand(self) -> None:
        while True:
            start = self._skip_space()
            self.slots.append(Slot(start, "node"))
            if start == len(self.text):
                raise QueryError("Name a node here.", start, start)
            node, end = self.nodes.at(self.text, start)
            operator, operator_end = self._find(_BEFORE)
            if node and end > operator_end:
                return self._term(node, start, end)
            if not operator:
                raise self._unknown_node(start, end)
            self._add(operator, start, operator_end)

    def _term(self, node: str, start: int, end: int) -> None:
        variable, self._at = self.network[node], end
        comparison = _COMPARISON.match(self.text, self._skip_space())
        if not comparison:
            yes = variable.affirmative
            return self._add(Term(node, None if yes is None else variable.states[yes]), start, end)
        self._at = comparison.end()
        self.slots.append(Slot(at := self._skip_space(), "state", node))
        if self.text[at:] in ("", ")"):
            raise QueryError(f"Name a state of {node}. {suggest('', variable.states)}", at, at)
        state, end = Names(variable.states).at(self.text, at)
        if not state:
            typed = self.text[at:end].strip(QUOTES)
            hint = suggest(typed, variable.states)
            raise QueryError(f'{node} has no state "{typed}". {hint}', at, end)
        return self._add(Term(node, state, negated=not comparison[1]), start, end)

    def _operator(self) -> bool:
        """Read up to the next operand. Returns False at the end."""
        while True:
            last, is_bare = self.tokens[-1], self.slots[-1].wants == "node"
            node = last.node if isinstance(last, Term) and is_bare else None
            self.slots.append(Slot(start := self._skip_space(), "operator", node))
            if start == len(self.text):
                return False
            operator, end = self._find(_AFTER)
            if not operator:
                end = start + len(self.text[start:].split()[0].rstrip(")"))
                typed = self.text[start:end]
                raise QueryError(f'Put "and", "or", a comma or "|" before "{typed}".', start, end)
            if operator == ")" and not self.depth:
                if not self.is_wrapped:
                    raise QueryError('This ")" has no "(".', start, end)
                if self.text[end:].strip() not in ("", "=", "?", "= ?"):
                    raise QueryError("Nothing can follow P( ).", end, len(self.text))
                return False
            if operator == "|" and "|" in self.tokens:
                reason = 'A question has one "|". Join conditions with a comma, or write "or".'
                raise QueryError(reason, start, end)
            if operator == "|" and self.depth:
                raise QueryError('Close the parenthesis before "|", or write "or".', start, end)
            self._add(operator, start, end)
            if operator != ")":
                return True

    def _unknown_node(self, start: int, end: int) -> QueryError:
        operator, operator_end = self._find(_AFTER)
        if operator:
            typed = self.text[start:operator_end]
            return QueryError(f'Name a node before "{typed}".', start, operator_end)
        typed = self.text[start:end].strip(QUOTES)
        owners = [variable.name for variable in self.network if typed in variable.states]
        if len(owners) == 1:
            hint = f"Did you mean {quote(owners[0])} = {quote(typed)}?"
        else:
            hint = suggest(typed, (spelling for spelling, _ in self.nodes.spellings))
        return QueryError(f'There is no node named "{typed}". {hint}', start, end)


def write_term(network: Network, term: Term, always_quote: bool = False) -> str:
    node, variable = quote(term.node, always_quote), network[term.node]
    if term.state is None:
        return node
    if not term.negated and variable.state_index(term.state) == variable.affirmative:
        return node
    return f"{node} {'≠' if term.negated else '='} {quote(term.state, always_quote)}"


def join(words: Sequence[str]) -> str:
    """Operators and written terms as one question."""
    text = "P("
    for before, word in zip(["(", *words], words, strict=False):
        text += word if before == "(" or word in (")", ",") else f" {word}"
    return text + ")"


def write(network: Network, tokens: Sequence[Token], titles: Mapping[str, str] = {}) -> str:
    """Text that reads back as these tokens."""

    def written(quoted: bool) -> str:
        return join([write_term(network, t, quoted) if isinstance(t, Term) else t for t in tokens])

    # Without quotes, two nodes with an operator between them can spell the name of a third.
    with suppress(QueryError):
        if Reader(network, plain := written(False), titles).read() == list(tokens):
            return plain
    return written(True)
