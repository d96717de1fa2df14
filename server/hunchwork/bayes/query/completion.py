"""What could be typed next in a question."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from hunchwork.bayes.network import Network
from hunchwork.bayes.query.names import QUOTES, QueryError, fold, quote
from hunchwork.bayes.query.reading import Reader, Slot

MOST_OFFERED = 50
SLOTS_TRIED = 6  # The start of a long name can read as several shorter things.


class Completion(NamedTuple):
    label: str
    detail: str
    text: str  # All the text up to the caret, once this is chosen.


def complete(network: Network, typed: str, titles: Mapping[str, str] = {}) -> list[Completion]:
    """Ways to go on from `typed`. Those that start with what is being typed come first."""
    reader = Reader(network, typed, titles)
    with suppress(QueryError):
        reader.read()
    starting, containing = [], []
    for slot in reader.slots[-SLOTS_TRIED:]:
        head, begun = typed[: slot.start], typed[slot.start :]
        if slot.wants == "operator" and not begun and not head[-1].isspace():
            continue
        part = fold(begun.lstrip(QUOTES)) + " " * begun[-1:].isspace()
        for spelling, detail, insert in _choices(reader, slot):
            if insert == begun:
                continue
            if fold(spelling).startswith(part):
                starting.append(Completion(spelling, detail, head + insert))
            elif slot.wants != "operator" and len(part) > 1 and part in fold(spelling):
                containing.append(Completion(spelling, detail, head + insert))
    return (starting + containing)[:MOST_OFFERED]


def _choices(reader: Reader, slot: Slot) -> Iterator[tuple[str, str, str]]:
    """What is shown, a note beside it, and what is put in."""
    if slot.wants == "node":
        for spelling, name in reader.nodes.spellings:
            states = ", ".join(reader.network[name].states[:8])
            yield spelling, states if spelling == name else name, quote(name)
        yield "not", "the opposite", "not "
    elif slot.wants == "state" and slot.node:
        for state in reader.network[slot.node].states:
            yield state, "", quote(state)
    else:
        if "|" not in reader.tokens and not reader.depth:
            yield "|", "given that", "| "
        yield "and", "both", "and "
        yield "or", "at least one", "or "
        if slot.node:
            yield "=", "is in the state", "= "
            yield "≠", "is not in the state", "≠ "
