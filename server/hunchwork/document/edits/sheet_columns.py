"""Edits to the columns of an example table."""

from typing import Literal

from hunchwork.document.edits.base import Edit
from hunchwork.document.model import Document
from hunchwork.document.records import DocumentError, Id, Index, Name, numbered_name
from hunchwork.document.sheets.building import guess_again
from hunchwork.document.sheets.cells import drop_cells
from hunchwork.document.sheets.records import Sheet, SheetColumn
from hunchwork.tables.table import Kind, Role


def with_new_column(sheet: Sheet, id: str, index: int) -> Sheet:
    columns = list(sheet.columns)
    name = numbered_name("Column", {column.name for column in columns}, start=index + 1)
    columns.insert(index, SheetColumn(id=id, name=name))
    return sheet.but(columns=tuple(columns))


class AddColumn(Edit):
    label = "add column"
    kind: Literal["add_column"]
    sheet: Id
    column: Id
    index: Index

    def apply(self, document: Document) -> Document:
        sheet = document.get(Sheet, self.sheet)
        return document.put(with_new_column(sheet, self.column, self.index))


class SetColumn(Edit):
    """Change a column's name, kind, role or spelling rule. The text of its cells never changes."""

    label = "change column"
    kind: Literal["set_column"]
    sheet: Id
    column: Id
    name: Name | None = None
    holds: Kind | None = None
    role: Role | None = None
    merges_spellings: bool | None = None
    decimal_comma: bool | None = None

    def apply(self, document: Document) -> Document:
        sheet = document.get(Sheet, self.sheet)
        old = sheet.column(self.column)
        given = self.model_dump(exclude={"kind", "sheet", "column", "holds"}, exclude_none=True)
        column = old.but(**given)
        if self.holds or self.decimal_comma is not None:
            column = column.but(kind=self.holds or column.kind, is_kind_fixed=True)
        if column.role == old.role:
            return document.put(sheet.with_columns(column))

        changed = [column.but(is_identifier=False)]
        if column.role == "target":
            changed += [c.but(role="attribute") for c in sheet.columns if c.role == "target"]
        document = document.put(sheet.with_columns(*changed))
        # A few whole numbers are classes as a target, and numbers as an attribute.
        return guess_again(document, sheet.id, [column.id for column in changed])


class MoveColumn(Edit):
    label = "move column"
    kind: Literal["move_column"]
    sheet: Id
    column: Id
    index: Index

    def apply(self, document: Document) -> Document:
        sheet = document.get(Sheet, self.sheet)
        columns = [column for column in sheet.columns if column.id != self.column]
        columns.insert(self.index, sheet.column(self.column))
        return document.put(sheet.but(columns=tuple(columns)))


class DeleteColumn(Edit):
    label = "delete column"
    kind: Literal["delete_column"]
    sheet: Id
    column: Id

    def apply(self, document: Document) -> Document:
        sheet = document.get(Sheet, self.sheet)
        columns = tuple(column for column in sheet.columns if column.id != self.column)
        if not columns:
            raise DocumentError(f"{sheet.name} needs at least one column.", ids=[sheet.id])
        learner = document.learners[sheet.id]
        pins = tuple(
            pin for pin in learner.pins if self.column not in {pin.column, *dict(pin.path)}
        )
        document = document.put(sheet.but(columns=columns), learner.but(pins=pins))
        return drop_cells(document, sheet.id, self.column)
