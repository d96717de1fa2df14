"""A document's example table as typed columns. An edit has only its own blocks read again."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass, field
from threading import RLock

import numpy as np
from numpy.typing import NDArray

from hunchwork.document.model import Document
from hunchwork.document.sheets.cells import blocks_of
from hunchwork.document.sheets.records import Cells, RowIds, Rows, Sheet, SheetColumn
from hunchwork.tables.cells import Chunk, encode, read_labels, read_numbers
from hunchwork.tables.table import Categories, Column, Numbers, Table
from hunchwork.views.base import Workspace

Flags = NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class TypedSheet:
    """`table` has the rows in their order on the page, and leaves out the ignored columns."""

    table: Table
    column_ids: dict[str, str]  # By name.
    row_ids: RowIds


@dataclass(frozen=True, eq=False)
class Reading:
    column: Column
    strays: Flags | None = None  # In a column of numbers, the cells that hold something else.
    merged: dict[str, list[str]] = field(default_factory=dict)


def sheet_inputs(document: Document, sheet: str) -> tuple[object, ...]:
    return document.get(Sheet, sheet).columns, document.rows[sheet], document.cells


def typed(document: Document, sheet: str, workspace: Workspace) -> TypedSheet:
    """The same object for as long as nothing that it holds has changed."""
    return workspace.share(_Readers).sheet(document, sheet)


def reading(document: Document, sheet: str, column: SheetColumn, workspace: Workspace) -> Reading:
    return workspace.share(_Readers).column(document, sheet, column)


class _ColumnReader:
    def __init__(self) -> None:
        self._column: SheetColumn | None = None
        self._blocks: list[Cells] = []
        self._order: RowIds | None = None
        self._chunks: dict[bytes, Chunk] = {}
        self._numbers: dict[bytes, tuple[NDArray[np.float64], Flags]] = {}
        self._reading: Reading | None = None

    def read(self, column: SheetColumn, blocks: list[Cells], order: RowIds) -> Reading:
        is_same = column == self._column and order is self._order and blocks == self._blocks
        if not (is_same and self._reading):
            if not self._column or column.decimal_comma != self._column.decimal_comma:
                self._numbers = {}
            read = self._read_numbers if column.kind == "number" else self._read_labels
            self._reading = read(column, blocks or [Cells.blank("")], order)
            self._column, self._blocks, self._order = column, blocks, order
        return self._reading

    def _read_numbers(self, column: SheetColumn, blocks: Sequence[Cells], order: RowIds) -> Reading:
        self._numbers = {
            block.data: self._numbers.get(block.data)
            or read_numbers(encode(block.texts()), column.decimal_comma)
            for block in blocks
        }
        values, strays = zip(*(self._numbers[block.data] for block in blocks), strict=True)
        numbers = Numbers(column.name, column.role, np.concatenate(values)[order])
        return Reading(numbers, strays=np.concatenate(strays)[order])

    def _read_labels(self, column: SheetColumn, blocks: Sequence[Cells], order: RowIds) -> Reading:
        self._chunks = {b.data: self._chunks.get(b.data) or encode(b.texts()) for b in blocks}
        merges = column.merges_spellings
        labels, codes, merged = read_labels([self._chunks[b.data] for b in blocks], merges)
        categories = Categories(column.name, column.role, labels, codes[order], merges)
        return Reading(categories, merged=merged)


class _Readers:
    def __init__(self) -> None:
        self._lock = RLock()
        self._columns: dict[tuple[str, str], _ColumnReader] = {}
        self._sheets: dict[str, tuple[tuple[object, ...], TypedSheet]] = {}

    def column(self, document: Document, sheet: str, column: SheetColumn) -> Reading:
        blocks = list(blocks_of(document, sheet, column.id))
        with self._lock:
            reader = self._columns.setdefault((sheet, column.id), _ColumnReader())
            return reader.read(column, blocks, document.rows[sheet].order)

    def sheet(self, document: Document, id: str) -> TypedSheet:
        inputs = sheet_inputs(document, id)
        with self._lock:
            known_inputs, known = self._sheets.get(id, ((), None))
            if known and all(map(operator.is_, inputs, known_inputs)):
                return known
            self._forget_deleted(document)
            used = [column for column in document.sheets[id].columns if column.role != "ignored"]
            columns = tuple(self.column(document, id, column).column for column in used)
            if not known or columns != known.table.columns:
                ids = {column.name: column.id for column in used}
                known = TypedSheet(Table(columns), ids, document.get(Rows, id).order)
            self._sheets[id] = inputs, known
            return known

    def _forget_deleted(self, document: Document) -> None:
        live = {(s.id, column.id) for s in document.sheets.values() for column in s.columns}
        self._columns = {key: reader for key, reader in self._columns.items() if key in live}
        self._sheets = {id: known for id, known in self._sheets.items() if id in document.sheets}
