"""A range of an example table's rows, as the grid shows them."""

from typing import Literal

import numpy as np

from hunchwork.document.model import Document
from hunchwork.document.records import Id, Index, Model
from hunchwork.document.sheets.cells import read_cells
from hunchwork.document.sheets.records import Rows, Sheet
from hunchwork.tables.cells import encode, read_numbers
from hunchwork.views.base import View, Workspace
from hunchwork.views.sheets.learning import learning_inputs
from hunchwork.views.sheets.subsets import AnySubset


class SheetRows(Model):
    count: int  # Of all the rows that pass the filters.
    next_id: int  # The id that a row typed after the last one gets.
    start: int
    ids: list[int]
    numbers: list[int]  # Each row's place in the whole table, from 1.
    cells: dict[str, list[str]]  # By column id.
    strays: dict[str, list[int]]  # By column id: the ids of rows with a word among the numbers.


class SheetRowsView(View):
    """Rows `start` to `stop` of those in all of the `filters`, in all or some columns."""

    lane = "rows"
    kind: Literal["sheet_rows"]
    sheet: Id
    start: Index
    stop: Index
    filters: list[AnySubset] = []
    columns: list[Id] | None = None

    def inputs(self, document: Document) -> tuple[object, ...]:
        return learning_inputs(document, self.sheet)

    def compute(self, document: Document, workspace: Workspace) -> SheetRows:
        sheet, rows = document.get(Sheet, self.sheet), document.get(Rows, self.sheet)
        passes = np.ones(len(rows.order), bool)
        for subset in self.filters:
            passes &= subset.mask(document, sheet.id, workspace)
        shown = np.flatnonzero(passes)
        places = shown[self.start : self.stop]
        ids = rows.order[places]
        wanted = [c.id for c in sheet.columns if self.columns is None or c.id in self.columns]
        cells = dict(zip(wanted, read_cells(document, sheet.id, wanted, ids), strict=True))
        strays = {
            column.id: ids[read_numbers(encode(cells[column.id]), column.decimal_comma)[1]].tolist()
            for column in sheet.columns
            if column.kind == "number" and column.id in cells
        }
        return SheetRows(
            count=len(shown),
            next_id=rows.issued,
            start=self.start,
            ids=ids.tolist(),
            numbers=(places + 1).tolist(),
            cells=cells,
            strays=strays,
        )
