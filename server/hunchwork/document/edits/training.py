"""Teaching a table's tree, one example at a time."""

import math
import re
from collections import Counter
from typing import Literal

from hunchwork.document.edits.base import Edit
from hunchwork.document.edits.sheet_cells import EnterCells
from hunchwork.document.model import Document
from hunchwork.document.records import DocumentError, Id, Text
from hunchwork.document.sheets.cells import drop_cells, read_cells
from hunchwork.document.sheets.records import MOST_OFFERS, Rows, Sheet, SheetColumn
from hunchwork.tables.numerals import BLANKS, parse_numbers

_NUMBERED = re.compile(r"(.*?)([0-9]{1,15})")


class Teach(Edit):
    """Add a situation with its answer: a class, or a number such as a reward."""

    label = "teach an example"
    kind: Literal["teach"]
    sheet: Id
    situation: dict[Id, Text]  # By column id.
    answer: Text
    is_number: bool = False

    def apply(self, document: Document) -> Document:
        sheet, rows = document.get(Sheet, self.sheet), document.get(Rows, self.sheet)
        target = next((column for column in sheet.columns if column.role == "target"), None)
        if target is None:
            raise DocumentError(f"{sheet.name} has no target. Choose the column to predict.")
        if self.answer.strip() in BLANKS:
            raise DocumentError(f"An example needs a value for {target.name}.")
        if self.is_number:
            # Left to a guess, the first few rewards of 1 and -1 would pass for classes.
            sheet = sheet.with_columns(target.but(kind="number", is_kind_fixed=True))
        given = {**self.situation, target.id: self.answer}
        cells = {id: _as_written(sheet.column(id), text) for id, text in given.items()}
        for column in sheet.columns:
            if column.is_identifier and column.id not in cells:
                cells[column.id] = _next_name(document, sheet.id, column)
        return EnterCells(
            kind="enter_cells",
            sheet=sheet.id,
            rows=[rows.issued],
            columns=list(cells),
            texts=[list(cells.values())],
        ).apply(document.put(sheet))


class StartFromNothing(Edit):
    """Delete every row. The columns remember their commonest values, to go on offering them."""

    label = "start from nothing"
    kind: Literal["start_from_nothing"]
    sheet: Id

    def apply(self, document: Document) -> Document:
        sheet, rows = document.get(Sheet, self.sheet), document.get(Rows, self.sheet)
        cells = read_cells(document, sheet.id, [column.id for column in sheet.columns], rows.order)
        sheet = sheet.with_columns(*map(_remembering, sheet.columns, cells))
        return drop_cells(document, sheet.id).put(sheet, rows.but(order=rows.order[:0]))


def _remembering(column: SheetColumn, texts: list[str]) -> SheetColumn:
    commonest = [text for text, _ in Counter(texts).most_common() if text not in BLANKS]
    most = 1 if column.is_identifier else MOST_OFFERS  # One name shows how rows are named.
    return column.but(offers=tuple(dict.fromkeys([*commonest, *column.offers]))[:most])


def _as_written(column: SheetColumn, text: str) -> str:
    if column.kind != "number" or text.strip() in BLANKS:
        return text
    written = text.replace(".", ",") if column.decimal_comma and "," not in text else text
    if math.isnan(parse_numbers([written.strip()], column.decimal_comma)[0]):
        raise DocumentError(f'"{column.name}" takes a number, such as 2.5, not "{text}".')
    return written


def _next_name(document: Document, sheet: str, column: SheetColumn) -> str:
    """D10 after D9: the newest row's name, counted on to one that is free."""
    order = document.rows[sheet].order
    (names,) = read_cells(document, sheet, [column.id], order)
    model = names[order.argmax()] if names else "".join(column.offers[:1])
    match = _NUMBERED.fullmatch(model)
    prefix, number = match[1] if match else "", int(match[2]) if match and names else len(names)
    taken = set(names)
    while (name := f"{prefix}{number + 1}") in taken:
        number += 1
    return name
