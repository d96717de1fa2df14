"""Drawn trees, and the steps that they are made of.

A test names what it reads by id, so it follows renames. It may outlive what it reads: it is then
listed as a problem, and works again if the deletion is undone.
"""

from typing import Annotated, Literal

from pydantic import Field

from hunchwork.document.mind.personalities import Share
from hunchwork.document.mind.world import Number
from hunchwork.document.records import Id, Model, Name, Record, Text

OTHERWISE = "otherwise"


class BooleanTest(Model):
    kind: Literal["boolean"]
    variable: Id


class EnumerationTest(Model):
    """A branch for each value that has an exit, keyed by its id, and OTHERWISE for the rest."""

    kind: Literal["enumeration"]
    variable: Id


class RangeTest(Model):
    """Both ends are included, and either may be left open."""

    kind: Literal["range"]
    variable: Id
    least: Number | None = None
    most: Number | None = None


class BeliefTest(Model):
    kind: Literal["belief"]
    node: Id
    state: Id
    comparison: Literal[">", "≥", "<", "≤"] = ">"
    threshold: Share


class BandTest(Model):
    """Whether the scale reads `term`; with no term, a branch for each, as for an enumeration."""

    kind: Literal["band"]
    scale: Id
    term: Id | None = None


class Option(Model):
    id: Id
    weight: Annotated[float, Field(ge=0, le=1e100)] = 1


class RandomTest(Model):
    """A branch for each option, keyed by its id. A choice lasts `timeout` ticks at most."""

    kind: Literal["random"]
    options: Annotated[tuple[Option, ...], Field(min_length=1, max_length=1000)]
    timeout: Annotated[int, Field(ge=1, le=10**9)] | None = None


AnyTest = Annotated[
    BooleanTest | EnumerationTest | RangeTest | BeliefTest | BandTest | RandomTest,
    Field(discriminator="kind"),
]


class Tree(Record):
    rank: int = 0
    name: Name
    root: Id | None = None


class Step(Record):
    """A decision if it has a test, and otherwise the action that it names."""

    tree: Id
    rank: int = 0
    action: Name = "act"
    test: AnyTest | None = None
    exits: dict[Id, Id] = {}  # The step that each branch leads to. Two-way tests use yes and no.
    cost: Annotated[float, Field(ge=0, le=1e100)] = 1  # Of making the test once.
    note: Text = ""
