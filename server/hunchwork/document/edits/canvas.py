"""Edits to whatever is on a canvas: moving, deleting, pasting and notes."""

from typing import Literal

from hunchwork.document.canvas import Coordinate, Note, Place
from hunchwork.document.edits.base import Edit
from hunchwork.document.mind.fragments import paste_steps
from hunchwork.document.mind.steps import Tree
from hunchwork.document.model import Document
from hunchwork.document.portable import Portable
from hunchwork.document.records import (
    DocumentError,
    Id,
    Model,
    Record,
    Text,
    in_order,
    new_id,
    next_rank,
    unused_name,
)
from hunchwork.document.structure import remove, restructure


def check_unused(document: Document, id: str) -> None:
    if document.is_drawn(id):
        raise DocumentError(f'The id "{id}" is already in use.', ids=[id])


class Move(Edit):
    label = "move"
    kind: Literal["move"]
    places: list[Place]

    def apply(self, document: Document) -> Document:
        return document.put(*(place for place in self.places if document.is_drawn(place.id)))


class Settle(Edit):
    """Give first places to imported nodes. Whichever tab lays them out first wins."""

    label = "lay out"
    undoable = False
    kind: Literal["settle"]
    places: list[Place]

    def apply(self, document: Document) -> Document:
        first = [place for place in self.places if place.id not in document.places]
        return Move(kind="move", places=first).apply(document)


class AddNote(Edit):
    label = "add note"
    kind: Literal["add_note"]
    id: Id
    x: Coordinate
    y: Coordinate
    text: Text = ""
    tree: Id | None = None

    def apply(self, document: Document) -> Document:
        check_unused(document, self.id)
        note = Note(id=self.id, text=self.text, tree=self.tree)
        return document.put(note, Place(id=self.id, x=self.x, y=self.y))


class WriteNote(Edit):
    label = "edit note"
    kind: Literal["write_note"]
    note: Id
    text: Text

    def apply(self, document: Document) -> Document:
        return document.put(document.get(Note, self.note).but(text=self.text))


class Arc(Model):
    parent: Id
    child: Id


class Branch(Model):
    step: Id
    key: Id


class Delete(Edit):
    """Delete nodes, steps and notes (`ids`), arcs and branches, all at once."""

    label = "delete"
    kind: Literal["delete"]
    ids: list[Id] = []
    arcs: list[Arc] = []
    branches: list[Branch] = []

    def apply(self, document: Document) -> Document:
        document = remove(document, self.ids)
        cut = {(arc.parent, arc.child) for arc in self.arcs}
        children = [document.nodes[id] for id in {child for _, child in cut} & set(document.nodes)]
        freed = [
            child.but(parents=tuple(p for p in child.parents if (p, child.id) not in cut))
            for child in children
        ]
        loose = {(branch.step, branch.key) for branch in self.branches}
        loosened = [
            step.but(exits={k: to for k, to in step.exits.items() if (step.id, k) not in loose})
            for id in {id for id, _ in loose}
            if (step := document.steps.get(id))
        ]
        return restructure(document.put(*loosened), *freed)


class Paste(Edit):
    """Add copies of a fragment to the network or to `tree`, with its top left corner at (x, y)."""

    label = "paste"
    kind: Literal["paste"]
    fragment: Portable
    x: Coordinate
    y: Coordinate
    tree: Id | None = None

    def apply(self, document: Document) -> Document:
        source = self.fragment.document()
        # The nodes that come with steps only say what those steps read.
        shapes = source.steps if self.tree else source.nodes
        if self.tree and source.nodes and not source.steps:
            raise DocumentError("The clipboard holds nodes. Paste them into the network.")
        if not self.tree and source.steps and not source.nodes.keys() & source.places.keys():
            raise DocumentError("The clipboard holds steps. Paste them into a tree.")
        ids = {id: new_id() for id in (*shapes, *source.notes)}
        if self.tree:
            document = paste_steps(document, source, document.get(Tree, self.tree), ids)
        else:
            document = _paste_nodes(document, source, ids)

        notes = [note.but(id=ids[note.id], tree=self.tree) for note in source.notes.values()]
        places = [place for place in source.places.values() if place.id in ids]
        dx = self.x - min((place.x for place in places), default=0)
        dy = self.y - min((place.y for place in places), default=0)
        moved = [Place(id=ids[place.id], x=place.x + dx, y=place.y + dy) for place in places]
        return document.put(*notes, *moved)


def _paste_nodes(document: Document, source: Document, ids: dict[str, str]) -> Document:
    copies: list[Record] = []
    taken = {node.name for node in document.nodes.values()}
    first_rank = next_rank(document.nodes.values())
    for rank, node in enumerate(in_order(source.nodes.values()), first_rank):
        taken.add(name := unused_name(node.name, taken))
        parents = tuple(ids[parent] for parent in node.parents)
        copies.append(node.but(id=ids[node.id], rank=rank, name=name, parents=parents))
    for chances in source.chances.values():
        axes = tuple((ids[member], states) for member, states in chances.axes)
        copies.append(chances.but(id=ids[chances.id], axes=axes))
    return document.put(*copies)
