"""Edits to nodes and the arcs between them."""

from typing import Literal

from hunchwork.document.canvas import Coordinate, Place
from hunchwork.document.edits.base import Edit
from hunchwork.document.edits.canvas import check_unused
from hunchwork.document.model import Document
from hunchwork.document.nodes import YES_NO, Node
from hunchwork.document.records import DocumentError, Id, Name, Text, next_rank, numbered_name
from hunchwork.document.structure import restructure


class AddNode(Edit):
    label = "add node"
    kind: Literal["add_node"]
    id: Id
    x: Coordinate
    y: Coordinate
    name: Name | None = None
    parents: tuple[Id, ...] = ()

    def apply(self, document: Document) -> Document:
        check_unused(document, self.id)
        others = document.nodes.values()
        name = self.name or numbered_name("Node", {node.name for node in others})
        rank = next_rank(others)
        node = Node(id=self.id, rank=rank, name=name, states=YES_NO, parents=self.parents)
        return restructure(document, node).put(Place(id=self.id, x=self.x, y=self.y))


class RenameNode(Edit):
    label = "rename node"
    kind: Literal["rename_node"]
    node: Id
    name: Name

    def apply(self, document: Document) -> Document:
        return document.put(document.get(Node, self.node).but(name=self.name))


class DescribeNode(Edit):
    label = "describe node"
    kind: Literal["describe_node"]
    node: Id
    title: Text | None = None
    note: Text | None = None

    def apply(self, document: Document) -> Document:
        given = self.model_dump(include={"title", "note"}, exclude_none=True)
        return document.put(document.get(Node, self.node).but(**given))


class AddArc(Edit):
    label = "add arc"
    kind: Literal["add_arc"]
    parent: Id
    child: Id

    def apply(self, document: Document) -> Document:
        parent, child = document.get(Node, self.parent), document.get(Node, self.child)
        if parent.id in child.parents:
            message = f"There is already an arc from {parent.name} to {child.name}."
            raise DocumentError(message, ids=[parent.id, child.id])
        return restructure(document, child.but(parents=(*child.parents, parent.id)))


class ReorderParents(Edit):
    label = "reorder parents"
    kind: Literal["reorder_parents"]
    node: Id
    parents: tuple[Id, ...]

    def apply(self, document: Document) -> Document:
        node = document.get(Node, self.node)
        if sorted(self.parents) != sorted(node.parents):
            raise DocumentError(f"The parents of {node.name} have just changed.", "conflict")
        return restructure(document, node.but(parents=self.parents))
