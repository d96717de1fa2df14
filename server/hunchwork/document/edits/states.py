"""Edits to the states of a node."""

from typing import Literal

from hunchwork.document.edits.base import Edit
from hunchwork.document.model import Document
from hunchwork.document.nodes import Node, State
from hunchwork.document.records import DocumentError, Id, Index, Name, numbered_name
from hunchwork.document.structure import restructure


class AddState(Edit):
    label = "add state"
    kind: Literal["add_state"]
    node: Id
    state: Id
    name: Name | None = None

    def apply(self, document: Document) -> Document:
        node = document.get(Node, self.node)
        taken = {state.name for state in node.states}
        name = self.name or numbered_name("state", taken, start=len(taken) + 1)
        return restructure(
            document, node.but(states=(*node.states, State(id=self.state, name=name)))
        )


class RenameState(Edit):
    label = "rename state"
    kind: Literal["rename_state"]
    node: Id
    state: Id
    name: Name

    def apply(self, document: Document) -> Document:
        node = document.get(Node, self.node)
        old = node.state(self.state)
        states = tuple(old.but(name=self.name) if state is old else state for state in node.states)
        return document.put(node.but(states=states))


class MoveState(Edit):
    label = "reorder states"
    kind: Literal["move_state"]
    node: Id
    state: Id
    index: Index

    def apply(self, document: Document) -> Document:
        node = document.get(Node, self.node)
        moved = node.state(self.state)
        states = [state for state in node.states if state is not moved]
        states.insert(self.index, moved)
        return restructure(document, node.but(states=tuple(states)))


class RemoveState(Edit):
    label = "remove state"
    kind: Literal["remove_state"]
    node: Id
    state: Id

    def apply(self, document: Document) -> Document:
        node = document.get(Node, self.node)
        removed = node.state(self.state)
        states = tuple(state for state in node.states if state is not removed)
        if not states:
            raise DocumentError(f"{node.name} needs at least one state.", ids=[node.id])
        return restructure(document, node.but(states=states))
