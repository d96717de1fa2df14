"""The document: one character's mind, as collections of immutable records."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Self, TypeVar, get_args

from hunchwork.bayes.network import Network, Variable
from hunchwork.document.canvas import Note, Place
from hunchwork.document.chances import Axis, Chances
from hunchwork.document.link import Link
from hunchwork.document.mind.personalities import Personality, Scale
from hunchwork.document.mind.steps import Step, Tree
from hunchwork.document.mind.world import Setting, WorldVariable
from hunchwork.document.nodes import Finding, Node
from hunchwork.document.queries import Query
from hunchwork.document.records import DocumentError, Id, Name, Record, Text, in_order
from hunchwork.document.scenarios import Bookmark, Scenario
from hunchwork.document.sheets.records import Cells, Learner, Rows, Sheet

R = TypeVar("R", bound=Record)
Key = tuple[str, str]  # A collection's name, and a record's id.


class About(Record):
    id: Id = "document"
    name: Name = "Untitled"
    description: Text = ""


@dataclass(frozen=True, repr=False)
class Document:
    """Each field is a collection: a mapping from id to record.

    Changing a document gives a new one that shares every untouched record and collection with
    the old, so what an edit touched can be told by identity. Storage, pushing and undo work on
    any collection listed here.
    """

    about: Mapping[str, About] = field(default_factory=lambda: {"document": About()})
    nodes: Mapping[str, Node] = field(default_factory=dict)
    chances: Mapping[str, Chances] = field(default_factory=dict)
    findings: Mapping[str, Finding] = field(default_factory=dict)
    scenarios: Mapping[str, Scenario] = field(default_factory=dict)
    bookmarks: Mapping[str, Bookmark] = field(default_factory=dict)
    queries: Mapping[str, Query] = field(default_factory=dict)
    notes: Mapping[str, Note] = field(default_factory=dict)
    places: Mapping[str, Place] = field(default_factory=dict)
    sheets: Mapping[str, Sheet] = field(default_factory=dict)
    rows: Mapping[str, Rows] = field(default_factory=dict)
    cells: Mapping[str, Cells] = field(default_factory=dict)
    learners: Mapping[str, Learner] = field(default_factory=dict)
    links: Mapping[str, Link] = field(default_factory=dict)
    variables: Mapping[str, WorldVariable] = field(default_factory=dict)
    settings: Mapping[str, Setting] = field(default_factory=dict)
    scales: Mapping[str, Scale] = field(default_factory=dict)
    personalities: Mapping[str, Personality] = field(default_factory=dict)
    trees: Mapping[str, Tree] = field(default_factory=dict)
    steps: Mapping[str, Step] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"<Document {self.name!r}>"

    @property
    def name(self) -> str:
        return self.about["document"].name

    def named(self, name: str) -> Self:
        return self.put(self.about["document"].but(name=name))

    @cached_property
    def network(self) -> Network:
        """The Bayesian network, addressed by name."""
        return Network(
            Variable(
                node.name,
                tuple([state.name for state in node.states]),
                tuple([self.nodes[parent].name for parent in node.parents]),
                self.chances[node.id].values,
            )
            for node in in_order(self.nodes.values())
        )

    @cached_property
    def node_ids(self) -> dict[str, str]:
        """Each node's id, by its name in `network`."""
        return {node.name: id for id, node in self.nodes.items()}

    @cached_property
    def titles(self) -> dict[str, str]:
        return {node.name: node.title for node in self.nodes.values()}

    def evidence(self) -> dict[str, list[float]]:
        """The findings as likelihoods by node name, oldest first."""
        return {
            self.nodes[finding.id].name: finding.likelihood(self.nodes[finding.id])
            for finding in in_order(self.findings.values())
        }

    @property
    def bookmarked(self) -> str | None:
        """The id of the current scenario."""
        return next((mark.scenario for mark in self.bookmarks.values()), None)

    def axes(self, node: Node) -> tuple[Axis, ...]:
        family = [*(self.get(Node, parent) for parent in node.parents), node]
        return tuple((member.id, member.state_ids) for member in family)

    def is_drawn(self, id: str) -> bool:
        """Whether the id names something that can have a place on a canvas."""
        return id in self.nodes or id in self.notes or id in self.steps

    def collection(self, name: str) -> Mapping[str, Record]:
        records: Mapping[str, Record] = getattr(self, name)
        return records

    def get(self, kind: type[R], id: str) -> R:
        record = self.collection(_NAMES[kind]).get(id)
        if not isinstance(record, kind):
            noun = kind.__name__.lower()
            raise DocumentError(f'The {noun} "{id}" is not in this document.', "gone", [id])
        return record

    def put(self, *records: Record) -> Self:
        return self.write({(_NAMES[type(record)], record.id): record for record in records})

    def drop(self, kind: type[Record], ids: Iterable[str]) -> Self:
        return self.write({(_NAMES[kind], id): None for id in ids})

    def write(self, records: Mapping[Key, Record | None]) -> Self:
        """Replace records, or remove those given as None."""
        touched: dict[str, dict[str, Record]] = {}
        for (name, id), given in records.items():
            record = None if given == COLLECTIONS[name].blank(id) else given
            if self.collection(name).get(id) == record:
                continue
            if name not in touched:
                touched[name] = dict(self.collection(name))
            if record is None:
                del touched[name][id]
            else:
                touched[name][id] = record
        return replace(self, **touched) if touched else self  # type: ignore[arg-type]

    def records(self) -> dict[Key, Record]:
        return {
            (name, id): record
            for name in COLLECTIONS
            for id, record in self.collection(name).items()
        }


COLLECTIONS: dict[str, type[Record]] = {f.name: get_args(f.type)[1] for f in fields(Document)}
_NAMES = {kind: name for name, kind in COLLECTIONS.items()}
