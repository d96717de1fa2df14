"""Making an example table from text, and keeping its guessed kinds up to date."""

from collections.abc import Collection, Sequence
from dataclasses import asdict

import numpy as np

from hunchwork.document.model import Document
from hunchwork.document.records import next_rank, unused_name
from hunchwork.document.sheets.cells import drop_cells, read_cells, write_cells
from hunchwork.document.sheets.records import Learner, Rows, Sheet, SheetColumn
from hunchwork.document.sheets.rules import check_size
from hunchwork.tables.guess import guess_spec, guess_specs
from hunchwork.tables.raw import RawTable
from hunchwork.tables.typed import doubts_about_numbers


def add_sheet(
    document: Document,
    id: str,
    name: str,
    columns: Sequence[SheetColumn],
    cells: Sequence[Sequence[str]] = (),
) -> Document:
    """Add a table, or refill the one with this id. `cells` holds each column's text."""
    count = len(cells[0]) if cells else 0
    check_size(name, count, len(columns))
    others = [sheet for sheet in document.sheets.values() if sheet.id != id]
    rank = old.rank if (old := document.sheets.get(id)) else next_rank(others)
    name = unused_name(name, {sheet.name for sheet in others})
    rows = Rows(id=id, order=np.arange(count, dtype=np.int32), issued=count)
    sheet = Sheet(id=id, rank=rank, name=name, columns=tuple(columns))
    document = drop_cells(document, id).put(sheet, rows, Learner(id=id))
    texts = {column.id: texts for column, texts in zip(columns, cells, strict=False)}
    return write_cells(document, id, rows.order, texts)


def add_raw_table(document: Document, id: str, name: str, raw: RawTable) -> Document:
    columns = [
        SheetColumn(id=f"c{i}", is_kind_fixed=spec.name in raw.declared, **asdict(spec))
        for i, spec in enumerate(guess_specs(raw))
    ]
    return add_sheet(document, id, name, columns, raw.columns)


def remarks_on(raw: RawTable, sheet: Sheet) -> tuple[str, ...]:
    """What was assumed in making the table, apart from what the page goes on pointing out."""
    return *raw.remarks, *doubts_about_numbers(raw, [column.spec for column in sheet.columns])


def raw_table(document: Document, id: str) -> RawTable:
    columns = document.get(Sheet, id).columns
    cells = read_cells(document, id, [column.id for column in columns], document.rows[id].order)
    return RawTable([column.name for column in columns], cells)


def guess_again(document: Document, id: str, columns: Collection[str]) -> Document:
    """Let those of the columns whose kind nobody has fixed follow their cells."""
    sheet = document.get(Sheet, id)
    free = [c for c in sheet.columns if c.id in columns and not c.is_kind_fixed]
    cells = read_cells(document, id, [column.id for column in free], document.rows[id].order)
    guessed = []
    for column, texts in zip(free, cells, strict=True):
        spec = guess_spec(column.name, texts, column.role == "target")
        guessed.append(column.but(kind=spec.kind, decimal_comma=spec.decimal_comma))
    return document.put(sheet.with_columns(*guessed))
