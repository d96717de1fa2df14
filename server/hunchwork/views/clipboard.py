"""A selection of nodes, steps and notes, as a document of its own that can be pasted anywhere."""

from typing import Literal

from hunchwork.document.mind.fragments import read_by
from hunchwork.document.mind.steps import Tree
from hunchwork.document.model import Document
from hunchwork.document.nodes import Node
from hunchwork.document.portable import Portable
from hunchwork.document.records import Id
from hunchwork.document.structure import remove
from hunchwork.views.base import View, Workspace


class FragmentView(View):
    kind: Literal["fragment"]
    ids: list[Id]

    def inputs(self, document: Document) -> tuple[object, ...]:
        return (document,)

    def compute(self, document: Document, workspace: Workspace) -> Portable:
        chosen = set(self.ids)
        needed = read_by(document, (document.steps[id] for id in chosen & document.steps.keys()))
        drawn = Document(
            nodes=document.nodes,
            chances=document.chances,
            notes=document.notes,
            places={id: place for id, place in document.places.items() if id in chosen},
            trees=document.trees,
            steps=document.steps,
        ).put(*needed)
        kept = chosen | {each.id for each in needed if isinstance(each, Node)}
        fragment = remove(drawn, {*drawn.nodes, *drawn.notes, *drawn.steps} - kept)
        used = {step.tree for step in fragment.steps.values()}
        used |= {note.tree for note in fragment.notes.values() if note.tree}
        return Portable.of(fragment.drop(Tree, fragment.trees.keys() - used))
