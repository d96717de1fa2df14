"""Edits to drawn trees as wholes."""

from typing import Literal

from hunchwork.document.edits.base import Edit
from hunchwork.document.mind.compiling import steps_of
from hunchwork.document.mind.copying import draw_learned_tree
from hunchwork.document.mind.steps import Tree
from hunchwork.document.model import Document
from hunchwork.document.records import DocumentError, Id, Name, next_rank, unused_name
from hunchwork.document.sheets.records import Sheet
from hunchwork.document.structure import remove


def new_tree(document: Document, id: str, name: str) -> Tree:
    if id in document.trees:
        raise DocumentError(f'The id "{id}" is already in use.')
    others = document.trees.values()
    return Tree(id=id, rank=next_rank(others), name=unused_name(name, {t.name for t in others}))


class AddTree(Edit):
    label = "add tree"
    kind: Literal["add_tree"]
    tree: Id

    def apply(self, document: Document) -> Document:
        return document.put(new_tree(document, self.tree, "What to do"))


class CopyLearnedTree(Edit):
    """Draw a table's learned tree, declaring a world variable for each column that it tests."""

    label = "edit a copy"
    kind: Literal["copy_learned_tree"]
    sheet: Id
    tree: Id

    def apply(self, document: Document) -> Document:
        tree = new_tree(document, self.tree, document.get(Sheet, self.sheet).name)
        return draw_learned_tree(document, self.sheet, tree)


class RenameTree(Edit):
    label = "rename tree"
    kind: Literal["rename_tree"]
    tree: Id
    name: Name

    def apply(self, document: Document) -> Document:
        return document.put(document.get(Tree, self.tree).but(name=self.name))


class DeleteTree(Edit):
    label = "delete tree"
    kind: Literal["delete_tree"]
    tree: Id

    def apply(self, document: Document) -> Document:
        steps = [step.id for step in steps_of(document, self.tree)]
        notes = [note.id for note in document.notes.values() if note.tree == self.tree]
        return remove(document, [*steps, *notes]).drop(Tree, [self.tree])
