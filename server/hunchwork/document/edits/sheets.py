"""Edits to whole example tables, and to how their trees are learned."""

from typing import Annotated, Literal

from pydantic import Field, InstanceOf

from hunchwork.document.edits.base import Edit
from hunchwork.document.model import Document
from hunchwork.document.records import DocumentError, Id, Name
from hunchwork.document.sheets.building import add_raw_table, add_sheet
from hunchwork.document.sheets.cells import drop_cells
from hunchwork.document.sheets.records import Learner, Pin, Rows, Sheet, SheetColumn, TreePath
from hunchwork.tables.raw import RawTable

FIRST_COLUMNS = (
    SheetColumn(id="first", name="Column 1"),
    SheetColumn(id="second", name="Column 2"),
    SheetColumn(id="action", name="Action", role="target"),
)


class AddSheet(Edit):
    label = "add table"
    kind: Literal["add_sheet"]
    sheet: Id

    def apply(self, document: Document) -> Document:
        if self.sheet in document.sheets:
            raise DocumentError(f'The id "{self.sheet}" is already in use.')
        return add_sheet(document, self.sheet, "Examples", FIRST_COLUMNS)


class ImportSheet(Edit):
    """A file's table, as a new table or into an empty one. It comes over HTTP, so has no kind."""

    label = "import table"
    sheet: Id
    name: Name
    raw: InstanceOf[RawTable]

    def apply(self, document: Document) -> Document:
        old = document.sheets.get(self.sheet)
        if old and any(id.startswith(f"{old.id}/") for id in document.cells):
            raise DocumentError(f"{old.name} is no longer empty.", "conflict")
        return add_raw_table(document, self.sheet, old.name if old else self.name, self.raw)


class RenameSheet(Edit):
    label = "rename table"
    kind: Literal["rename_sheet"]
    sheet: Id
    name: Name

    def apply(self, document: Document) -> Document:
        if any(s.name == self.name and s.id != self.sheet for s in document.sheets.values()):
            raise DocumentError(f'There is already a table named "{self.name}".')
        return document.put(document.get(Sheet, self.sheet).but(name=self.name))


class DeleteSheet(Edit):
    label = "delete table"
    kind: Literal["delete_sheet"]
    sheet: Id

    def apply(self, document: Document) -> Document:
        for kind in (Sheet, Rows, Learner):
            document = document.drop(kind, [self.sheet])
        return drop_cells(document, self.sheet)


class SetLearner(Edit):
    """Only the settings that are given change. Null lifts a limit."""

    label = "change how the tree is learned"
    kind: Literal["set_learner"]
    sheet: Id
    method: Literal["id3", "c45"] = "id3"
    max_depth: Annotated[int, Field(ge=0, le=10**6)] | None = None
    min_leaf: Annotated[int, Field(ge=1, le=10**9)] | None = None

    def apply(self, document: Document) -> Document:
        given = self.model_dump(exclude={"kind", "sheet"}, exclude_unset=True)
        return document.put(document.get(Learner, self.sheet).but(**given))


class PinColumn(Edit):
    """Make a node of the learned tree split on a column, or with null let it choose again."""

    label = "pin a split"
    kind: Literal["pin"]
    sheet: Id
    path: TreePath
    column: Id | None

    def apply(self, document: Document) -> Document:
        learner = document.get(Learner, self.sheet)
        pins = [pin for pin in learner.pins if pin.path != self.path]
        if self.column:
            pins.append(Pin(path=self.path, column=self.column))
        return document.put(learner.but(pins=tuple(pins)))
