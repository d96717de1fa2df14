"""Examples that a game adds to a table."""

import math

from hunchwork.document.edits.base import Edit
from hunchwork.document.edits.sheet_cells import EnterCells
from hunchwork.document.fitting.linked import live_link
from hunchwork.document.mind.deciding import find_named
from hunchwork.document.model import Document
from hunchwork.document.records import Id
from hunchwork.document.sheets.records import Rows, Sheet, SheetColumn
from hunchwork.errors import HunchworkError, join_words
from hunchwork.limits import MAX_CELL_LENGTH
from hunchwork.tables.cells import BLANKS, parse_number, truth_of
from hunchwork.tables.table import Categories
from hunchwork.views.base import Workspace
from hunchwork.views.sheets.typed import reading
from hunchwork.web.remote.messages import Batch, FieldError, Value, about


class AppendBatch(Edit):
    """It is in no tab's history, so no designer's undo ever takes it back."""

    label = "add examples"
    undoable = False
    sheet: Id
    columns: list[Id]
    texts: list[list[str]]

    def apply(self, document: Document) -> Document:
        first = document.get(Rows, self.sheet).issued
        rows = list(range(first, first + len(self.texts)))
        return EnterCells(kind="enter_cells", rows=rows, **dict(self)).apply(document)


def read_batch(document: Document, batch: Batch, workspace: Workspace) -> AppendBatch:
    with about("table"):
        sheet = _sheet(document, batch.table)
    places: dict[str, int] = {}
    truths: dict[str, dict[bool | None, str]] = {}

    def written(column: SheetColumn, value: Value | None) -> str:
        if isinstance(value, bool):
            # As the column already writes them, so that true does not join T as a third value.
            if column.id not in truths:
                known = reading(document, sheet.id, column, workspace).column
                labels = known.labels if isinstance(known, Categories) else ("1", "0")
                truths[column.id] = {True: "yes", False: "no"} | {truth_of(x): x for x in labels}
            return truths[column.id][value]
        return _text(column, value)

    texts = [[""] * len(sheet.columns) for _ in batch.rows]
    for number, row in enumerate(batch.rows):
        for name, value in row.items():
            try:
                if name not in places:
                    places[name] = sheet.columns.index(find_named("column", name, sheet.columns))
                texts[number][places[name]] = written(sheet.columns[places[name]], value)
            except HunchworkError as error:
                raise FieldError(f"rows[{number}].{name}", str(error)) from None
    return AppendBatch(sheet=sheet.id, columns=[c.id for c in sheet.columns], texts=texts)


def _sheet(document: Document, name: str | None) -> Sheet:
    sheets = list(document.sheets.values())
    if name:
        return find_named("table", name, sheets)
    if link := live_link(document):
        return document.sheets[link.sheet]
    if not sheets:
        raise HunchworkError("This document has no example table.")
    if len(sheets) > 1:
        raise HunchworkError(f"Say which: {join_words((sheet.name for sheet in sheets), 'or')}.")
    return sheets[0]


def _text(column: SheetColumn, value: float | str | None) -> str:
    text = "" if value is None else str(value).strip()
    if not isinstance(value, str) and column.decimal_comma:
        text = text.replace(".", ",")
    if len(text) > MAX_CELL_LENGTH:
        raise HunchworkError(f"A cell holds at most {MAX_CELL_LENGTH:,} characters.")
    is_word = text not in BLANKS and math.isnan(parse_number(text, column.decimal_comma))
    if column.kind == "number" and is_word:
        raise HunchworkError(f'{column.name} takes a number, not "{text[:40]}".')
    return text
