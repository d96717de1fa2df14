"""Edits to the rows and cells of an example table. Rows are addressed by id."""

from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from hunchwork.document.edits.base import Edit
from hunchwork.document.edits.sheet_columns import with_new_column
from hunchwork.document.model import Document
from hunchwork.document.records import DocumentError, Id, Index, new_id
from hunchwork.document.sheets.building import guess_again
from hunchwork.document.sheets.cells import read_cells, write_cells
from hunchwork.document.sheets.records import RowIds, Rows, Sheet
from hunchwork.document.sheets.rules import check_size
from hunchwork.tables.ordering import sorting_order

# In a longer table a column's kind is settled, and guessing again would cost more than the edit.
MOST_ROWS_GUESSED = 500


class RowEdit(Edit):
    sheet: Id
    rows: Annotated[list[Index], Field(min_length=1)]

    @property
    def ids(self) -> RowIds:
        return np.array(self.rows, np.int32)


class EnterCells(RowEdit):
    """Type or paste `texts`, a list per row; a single list is repeated down all the rows.

    Rows past the last id issued are added at the end, and so are columns beyond those named.
    """

    label = "edit cells"
    kind: Literal["enter_cells"]
    columns: list[Id]
    texts: Annotated[list[list[str]], Field(min_length=1)]

    def apply(self, document: Document) -> Document:
        sheet, rows = document.get(Sheet, self.sheet), document.get(Rows, self.sheet)
        width = len(self.texts[0])
        if len(self.texts) not in (1, len(self.rows)):
            raise DocumentError(
                f"There are {len(self.texts)} rows of text for {len(self.rows)} rows."
            )
        for number, texts in enumerate(self.texts, 1):
            if len(texts) != width:
                found = f"{len(texts)} cells, and the first has {width}"
                raise DocumentError(f"Line {number:,} of what was pasted has {found}.")

        columns = [sheet.column(id).id for id in self.columns[:width]]
        added = max(0, max(self.rows) + 1 - rows.issued)
        was_small = len(rows.order) <= MOST_ROWS_GUESSED
        check_size(sheet.name, len(rows.order) + added, len(sheet.columns) + width - len(columns))
        fresh = [new_id() for _ in range(width - len(columns))]
        for id in fresh:
            sheet = with_new_column(sheet, id, len(sheet.columns))
        document = document.put(sheet, rows.with_new(added) if added else rows)

        repeats = len(self.rows) // len(self.texts)
        by_column = (texts * repeats for texts in zip(*self.texts, strict=True))
        written = dict(zip([*columns, *fresh], by_column, strict=True))
        document = write_cells(document, sheet.id, self.ids, written)
        return guess_again(document, sheet.id, written if was_small else fresh)


class DeleteRows(RowEdit):
    label = "delete rows"
    kind: Literal["delete_rows"]

    def apply(self, document: Document) -> Document:
        sheet, rows = document.get(Sheet, self.sheet), document.get(Rows, self.sheet)
        is_deleted = np.isin(rows.order, self.ids)
        blanks = [""] * int(is_deleted.sum())
        columns = {column.id: blanks for column in sheet.columns}
        document = write_cells(document, sheet.id, rows.order[is_deleted], columns)
        return document.put(rows.but(order=rows.order[~is_deleted]))


class InsertRows(RowEdit):
    """Add as many rows as are named, above the first or below the last of them."""

    label = "insert rows"
    kind: Literal["insert_rows"]
    side: Literal["above", "below"]
    copies: bool = False

    def apply(self, document: Document) -> Document:
        sheet, rows = document.get(Sheet, self.sheet), document.get(Rows, self.sheet)
        places = _places(rows, self.ids)
        check_size(sheet.name, len(rows.order) + len(places), len(sheet.columns))
        at = int(places[0] if self.side == "above" else places[-1] + 1)
        grown = rows.with_new(len(places), at)
        document = document.put(grown)
        if not self.copies:
            return document
        ids = [column.id for column in sheet.columns]
        cells = dict(zip(ids, read_cells(document, sheet.id, ids, rows.order[places]), strict=True))
        return write_cells(document, sheet.id, grown.order[at : at + len(places)], cells)


class MoveRows(RowEdit):
    """Gather the rows, `by` places below the first of them (above, if negative)."""

    label = "move rows"
    kind: Literal["move_rows"]
    by: int

    def apply(self, document: Document) -> Document:
        rows = document.get(Rows, self.sheet)
        places = _places(rows, self.ids)
        others = np.delete(rows.order, places)
        at = max(0, min(len(others), int(places[0]) + self.by))
        return document.put(rows.but(order=np.insert(others, at, rows.order[places])))


class SortRows(Edit):
    label = "sort"
    kind: Literal["sort_rows"]
    sheet: Id
    column: Id
    descending: bool = False

    def apply(self, document: Document) -> Document:
        column = document.get(Sheet, self.sheet).column(self.column)
        rows = document.get(Rows, self.sheet)
        (texts,) = read_cells(document, self.sheet, [column.id], rows.order)
        order = sorting_order(texts, column.decimal_comma, self.descending)
        return document.put(rows.but(order=rows.order[order]))


def _places(rows: Rows, ids: RowIds) -> RowIds:
    places = np.flatnonzero(np.isin(rows.order, ids)).astype(np.int32)
    if not len(places):
        raise DocumentError("Those rows have been deleted.", "gone")
    return places
