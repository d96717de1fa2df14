"""Edits from a drawn tree's Tune tab."""

from typing import Annotated, Literal

from pydantic import Field

from hunchwork.document.edits.base import Edit
from hunchwork.document.edits.trees import new_tree
from hunchwork.document.mind.compiling import compile_tree
from hunchwork.document.mind.rearranging import Arrangement, fingerprint, rearrange
from hunchwork.document.mind.relearning import Recipe, generate_table
from hunchwork.document.mind.steps import Step, Tree
from hunchwork.document.model import Document
from hunchwork.document.records import DocumentError, Id
from hunchwork.limits import MAX_NAME_LENGTH


class SetTestCost(Edit):
    """One cost for all the steps that make the same test."""

    label = "change cost"
    kind: Literal["set_test_cost"]
    steps: list[Id]
    cost: Annotated[float, Field(ge=0, le=1e100)]

    def apply(self, document: Document) -> Document:
        return document.put(*(document.get(Step, id).but(cost=self.cost) for id in self.steps))


class RearrangeTree(Edit):
    """Take up what `optimised_tree` offers: in place, or as a new tree with the id `copy_as`."""

    label = "optimise"
    kind: Literal["rearrange_tree"]
    tree: Id
    arrangement: Arrangement
    copy_as: Id | None = None

    def apply(self, document: Document) -> Document:
        compiled, tree = compile_tree(document, self.tree), document.get(Tree, self.tree)
        if fingerprint(compiled) != self.arrangement.basis:
            raise DocumentError(f"{tree.name} has changed since. Optimise it again.", "conflict")
        if self.copy_as:
            name = f"{tree.name[: MAX_NAME_LENGTH - 12]}, optimised"
            tree = new_tree(document, self.copy_as, name)
        return rearrange(document, compiled, self.arrangement, tree)


class GenerateTable(Edit):
    label = "generate examples"
    kind: Literal["generate_table"]
    tree: Id
    sheet: Id
    recipe: Recipe = Recipe()

    def apply(self, document: Document) -> Document:
        if self.sheet in document.sheets:
            raise DocumentError(f'The id "{self.sheet}" is already in use.')
        return generate_table(document, self.tree, self.sheet, self.recipe)
