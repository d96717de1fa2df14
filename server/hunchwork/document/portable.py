"""A document as plain data: the content of a .hunch.json file, and of the clipboard."""

import math
from collections.abc import Sequence
from typing import Annotated, Literal, Self, TypeVar

import numpy as np
from pydantic import Field

from hunchwork.document.canvas import Note, Place
from hunchwork.document.chances import Chances, shape_of
from hunchwork.document.link import Link
from hunchwork.document.mind.personalities import Personality, Scale
from hunchwork.document.mind.steps import Step, Tree
from hunchwork.document.mind.world import Setting, WorldVariable
from hunchwork.document.model import About, Document
from hunchwork.document.nodes import Finding, Node
from hunchwork.document.queries import Query
from hunchwork.document.records import (
    DocumentError,
    Id,
    Index,
    Model,
    Name,
    Record,
    Text,
    in_order,
    repeated,
)
from hunchwork.document.rules import check, check_structure
from hunchwork.document.scenarios import Bookmark, Scenario
from hunchwork.document.sheets.portable import PortableSheet

VERSION = 1

R = TypeVar("R", bound=Record)


class PortableChances(Record):
    rows: list[list[float]]
    unfilled: list[Index] = []
    totals: list[Annotated[float, Field(ge=0)]] = []

    def fitted(self, document: Document) -> Chances:
        node = document.get(Node, self.id)
        axes = document.axes(node)
        *parents, states = shape_of(axes)
        rows = math.prod(parents)
        if len(self.rows) != rows:
            found = len(self.rows)
            raise DocumentError(f"The table of {node.name} needs {rows} rows, but has {found}.")
        for number, row in enumerate(self.rows, 1):
            if len(row) != states or min(row) < 0 or max(row) > 1e100:
                message = f"Row {number} of {node.name} needs {states} chances from 0 to 1."
                raise DocumentError(message)
        unfilled = np.isin(np.arange(rows), self.unfilled)
        if len(self.totals) not in (0, rows):
            raise DocumentError(f"The table of {node.name} needs a total for every row, or none.")
        totals = np.array(self.totals or np.zeros(rows))
        return Chances.of(axes, np.array(self.rows)).but(unfilled=unfilled, totals=totals)


class Portable(Model):
    """Lists stand in for ranks, so that removing one element leaves the others' lines alone."""

    format: Literal["hunchwork"]
    version: Literal[1]
    name: Name = "Untitled"
    description: Text = ""
    nodes: list[Node] = []
    chances: list[PortableChances] = []
    findings: list[Finding] = []
    scenarios: list[Scenario] = []
    current_scenario: Id | None = None
    queries: list[Query] = []
    variables: list[WorldVariable] = []
    settings: list[Setting] = []
    scales: list[Scale] = []
    personalities: list[Personality] = []
    trees: list[Tree] = []
    steps: list[Step] = []
    notes: list[Note] = []
    places: list[Place] = []
    links: list[Link] = []
    tables: list[PortableSheet] = []

    @classmethod
    def of(cls, document: Document) -> Self:
        nodes = in_order(document.nodes.values())
        return cls(
            format="hunchwork",
            version=1,
            name=document.name,
            description=document.about["document"].description,
            nodes=_unranked(nodes),
            chances=[_portable_chances(document.chances[node.id]) for node in nodes],
            findings=_unranked(in_order(document.findings.values())),
            scenarios=_unranked(in_order(document.scenarios.values())),
            current_scenario=document.bookmarked,
            queries=_unranked(in_order(document.queries.values())),
            variables=_unranked(in_order(document.variables.values())),
            settings=[document.settings[id] for id in sorted(document.settings)],
            scales=_unranked(in_order(document.scales.values())),
            personalities=_unranked(in_order(document.personalities.values())),
            trees=_unranked(in_order(document.trees.values())),
            steps=_unranked(in_order(document.steps.values())),
            notes=[document.notes[id] for id in sorted(document.notes)],
            places=[document.places[id] for id in sorted(document.places)],
            links=list(document.links.values()),
            tables=[PortableSheet.of(document, s) for s in in_order(document.sheets.values())],
        )

    def document(self) -> Document:
        for section, records in self:
            if isinstance(records, list) and (id := repeated(record.id for record in records)):
                raise DocumentError(f'Two entries of "{section}" share the id "{id}".')
        about = About(name=self.name, description=self.description)
        document = Document().put(
            about, *_ranked(self.nodes), *_ranked(self.findings), *self.notes, *self.places
        )
        check_structure(document, Document())
        document = document.put(*(chances.fitted(document) for chances in self.chances))
        for node in self.nodes:
            if node.id not in document.chances:
                raise DocumentError(f'{node.name} has no table in "chances".')
        document = document.put(*_ranked(self.scenarios))
        if self.current_scenario:
            document = document.put(Bookmark(scenario=self.current_scenario))
        document = document.put(*_ranked(self.queries))
        for ranked in (self.variables, self.scales, self.personalities, self.trees, self.steps):
            document = document.put(*_ranked(ranked))
        document = document.put(*self.settings, *self.links)
        for table in self.tables:
            document = table.added_to(document)
        check(document)
        return document


def _portable_chances(chances: Chances) -> PortableChances:
    unfilled = np.flatnonzero(chances.unfilled).tolist()
    totals = chances.totals.tolist() if chances.totals.any() else []
    rows = chances.values.tolist()
    return PortableChances(id=chances.id, rows=rows, unfilled=unfilled, totals=totals)


def _ranked(records: Sequence[R]) -> list[R]:
    return [record.but(rank=rank) for rank, record in enumerate(records)]


def _unranked(records: Sequence[R]) -> list[R]:
    return [record.but(rank=0) for record in records]
