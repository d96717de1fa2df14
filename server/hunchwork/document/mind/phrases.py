"""What is typed on a step, read as an action or a test, and the text that reads back as a step."""

import math
import re
from collections.abc import Iterable
from typing import NamedTuple

from hunchwork.document.mind.compiling import read_step
from hunchwork.document.mind.deciding import N, find_named
from hunchwork.document.mind.steps import (
    AnyTest,
    BandTest,
    BeliefTest,
    BooleanTest,
    EnumerationTest,
    Option,
    RandomTest,
    RangeTest,
    Step,
)
from hunchwork.document.mind.world import WorldVariable
from hunchwork.document.model import Document
from hunchwork.document.nodes import State
from hunchwork.document.records import DocumentError, new_id, next_rank
from hunchwork.errors import HunchworkError
from hunchwork.limits import MAX_NAME_LENGTH
from hunchwork.tables.cells import parse_number, spelling_key
from hunchwork.trees.branches import write_threshold

_SIGNS = {"<=": "≤", "=<": "≤", ">=": "≥", "=>": "≥", "==": "="}
_SIGN = re.compile(r"(<=|=<|>=|=>|==|[<>≤≥=])")
_BELIEF = re.compile(r"P ?\((.+)\) ?(<=|>=|[<>≤≥])([^<>≤≥()]+)", re.IGNORECASE)
_RANDOM = re.compile(r"(?:at )?random(?: ([-\d.][-+e\d.:% ]*))?", re.IGNORECASE)
_MIRRORED = {"≤": "≥", "≥": "≤", "<": ">", ">": "<", "=": "="}
_KINDS = {"boolean": "yes or no", "enumeration": "one of several values", "number": "a number"}
_LARGEST = 1e100


class Question(NamedTuple):
    test: AnyTest
    declared: WorldVariable | None = None  # A variable that the document does not have yet.


def read_phrase(document: Document, text: str) -> Question | str:
    """The question that a text asks, or else the action that it names."""
    text = " ".join(text.split())
    if len(text) > 2 and text[0] == text[-1] == '"':
        return _name(text[1:-1])
    is_asked, words = text.endswith("?"), text.removesuffix("?").strip()
    return (
        _known(document, words, is_asked)
        or _band(document, words)
        or _belief(document, words)
        or _random(words)
        or _range(document, words)
        or (_new_question(document, words) if is_asked else _name(text))
    )


def write_phrase(document: Document, step: Step) -> str:
    match step.test:
        case None:
            try:
                is_plain = read_phrase(document, step.action) == step.action
            except HunchworkError:
                is_plain = False
            return step.action if is_plain else f'"{step.action}"'
        case RandomTest(options=options):
            return "random " + ":".join(write_threshold(float(o.weight)) for o in options)
    reading = read_step(document, step)
    if reading.fault:
        return ""
    is_many_way = isinstance(step.test, EnumerationTest) or (
        isinstance(step.test, BandTest) and step.test.term is None
    )
    return f"{reading.label}?" if is_many_way else reading.label


def _name(text: str) -> str:
    if not 0 < len(text := text.strip()) <= MAX_NAME_LENGTH:
        raise DocumentError(f"A name needs from 1 to {MAX_NAME_LENGTH} characters.")
    return text


def _number(text: str) -> float:
    if not abs(number := parse_number(text.strip())) <= _LARGEST:
        raise DocumentError(f'"{text.strip()}" is not a number that a test can use.')
    return number


def _lookup(name: str, choices: Iterable[N]) -> N | None:
    key = spelling_key(name)
    alike = [choice for choice in choices if spelling_key(choice.name) == key]
    return min(alike, key=lambda choice: choice.name != name, default=None)


def _declare(document: Document, name: str, **fields: object) -> WorldVariable:
    rank = next_rank(document.variables.values())
    return WorldVariable(id=new_id(), rank=rank, name=_name(name)).but(**fields)


def _known(document: Document, name: str, is_asked: bool) -> Question | None:
    """With no question mark the spelling must be exact, so that "alarm" can be an action."""
    variable = _lookup(name, document.variables.values())
    if variable and variable.holds == "enumeration" and (is_asked or variable.name == name):
        return Question(EnumerationTest(kind="enumeration", variable=variable.id))
    if variable and variable.holds == "boolean" and is_asked:
        return Question(BooleanTest(kind="boolean", variable=variable.id))
    if (scale := _lookup(name, document.scales.values())) and (is_asked or scale.name == name):
        return Question(BandTest(kind="band", scale=scale.id))
    if variable and is_asked:
        raise DocumentError(f'{variable.name} is a number. Compare it: "{variable.name} ≤ 10".')
    return None


def _band(document: Document, words: str) -> Question | None:
    for joint in re.finditer(" is | ?= ?", words, re.IGNORECASE):
        name, wanted = words[: joint.start()], words[joint.end() :]
        if scale := _lookup(name, document.scales.values()):
            term = find_named(f"band of {scale.name}", wanted, scale.terms)
            return Question(BandTest(kind="band", scale=scale.id, term=term.id))
        variable = _lookup(name, document.variables.values())
        if variable and variable.holds != "number" and _lookup(wanted, variable.choices):
            raise DocumentError(f'Ask "{variable.name}?", and use its branch "{wanted}".')
    return None


def _belief(document: Document, words: str) -> Question | None:
    if not (match := _BELIEF.fullmatch(words)):
        if re.match(r"P ?\(", words):
            raise DocumentError('Write a belief like "P(Gold = yes) > 50%".')
        return None
    about, sign, amount = (part.strip() for part in match.groups())
    # Either name may itself hold "=".
    cuts = [(about[: m.start()].strip(), about[m.end() :]) for m in re.finditer("=", about)]
    cuts.append((about, "yes"))
    nodes = document.nodes.values()
    name, wanted = next((cut for cut in cuts if _lookup(cut[0], nodes)), cuts[0])
    node = find_named("node", name, nodes)
    state = find_named(f"state of {node.name}", wanted.strip(), node.states)
    threshold = _number(amount.removesuffix("%")) / (100 if amount.endswith("%") else 1)
    if not 0 <= threshold <= 1:
        raise DocumentError(f'A belief is from 0% to 100%, or from 0 to 1, not "{amount}".')
    test = BeliefTest(kind="belief", node=node.id, state=state.id, threshold=round(threshold, 14))
    return Question(test.but(comparison=_SIGNS.get(sign, sign)))


def _random(words: str) -> Question | None:
    if not (match := _RANDOM.fullmatch(words)):
        return None
    weights = [_number(part.strip(" %")) for part in (match[1] or "1:1").split(":")]
    if len(weights) < 2 or min(weights) < 0 or not any(weights):
        raise DocumentError('Give two or more weights, from 0 up and not all 0: "random 3:1".')
    options = tuple(Option(id=new_id(), weight=weight) for weight in weights)
    return Question(RandomTest(kind="random", options=options))


def _range(document: Document, words: str) -> Question | None:
    parts = [_SIGNS.get(part, part.strip()) for part in _SIGN.split(words)]
    match parts:
        case [_]:
            return None
        case [number, sign, name] if not math.isnan(parse_number(number)):
            limits = [(_MIRRORED[sign], number)]
        case [name, sign, number]:
            limits = [(sign, number)]
        case [first, sign, name, other, second] if _MIRRORED[sign] != other:
            limits = [(_MIRRORED[sign], first), (other, second)]
        case _:
            raise DocumentError('Write a range like "10 ≤ Distance ≤ 20".')
    least = most = None
    for sign, number in limits:
        end = _number(number)
        if sign in "<>":
            same, opposite = ("<=", ">=") if sign == "<" else (">=", "<=")
            raise DocumentError(
                f'A range includes its ends, so write "{name} {same} {number}". To leave '
                f'{number} out, ask "{name} {opposite} {number}" and use its branch "no".'
            )
        least, most = (least if sign == "≤" else end), (most if sign == "≥" else end)
    if least is not None and most is not None and least > most:
        raise DocumentError(f"No number is both at least {least:g} and at most {most:g}.")
    known = _lookup(name, document.variables.values())
    if known and known.holds != "number":
        raise DocumentError(f"{known.name} is {_KINDS[known.holds]}, not a number.")
    # A new variable's range leaves room on both sides of the test.
    room = [2 * end for end in (least, most) if end is not None]
    variable = known or _declare(
        document, name, holds="number", least=min(0.0, *room), most=max(100.0, *room)
    )
    test = RangeTest(kind="range", variable=variable.id, least=least, most=most)
    return Question(test, None if known else variable)


def _new_question(document: Document, words: str) -> Question:
    name, _, listed = words.partition(":")
    if "," not in listed:
        variable = _declare(document, words)
        return Question(BooleanTest(kind="boolean", variable=variable.id), variable)
    if known := _lookup(name, document.variables.values()):
        raise DocumentError(f'{known.name} exists already. Ask "{known.name}?".')
    names = [_name(value) for value in listed.split(",") if value.strip()]
    values = tuple(State(id=new_id(), name=value) for value in names)
    variable = _declare(document, name, holds="enumeration", values=values)
    return Question(EnumerationTest(kind="enumeration", variable=variable.id), variable)
