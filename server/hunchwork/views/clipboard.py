"""A selection of nodes and notes, as a document of its own that can be pasted anywhere."""

from typing import Literal

from hunchwork.document.model import Document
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
        drawn = Document(
            nodes=document.nodes,
            chances=document.chances,
            notes=document.notes,
            places=document.places,
        )
        return Portable.of(remove(drawn, {*drawn.nodes, *drawn.notes} - set(self.ids)))
