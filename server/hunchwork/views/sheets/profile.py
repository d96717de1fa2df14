"""What an example table's columns hold, and what in them deserves a look."""

from typing import Literal

import numpy as np

from hunchwork.document.model import Document
from hunchwork.document.records import Id, Index, Model
from hunchwork.document.sheets.cells import read_cells
from hunchwork.document.sheets.records import Rows, Sheet
from hunchwork.tables.table import Categories
from hunchwork.views.base import View, Workspace
from hunchwork.views.sheets.subsets import Contradictory
from hunchwork.views.sheets.typed import Reading, reading, sheet_inputs

MOST_VALUES = 200
MOST_MERGED = 20


class ColumnProfile(Model):
    missing: int
    distinct: int = 0
    values: list[tuple[str, int]] = []  # The commonest labels, in order, with their counts.
    merged: list[tuple[str, list[str]]] = []  # Labels, with their other spellings.
    least: float | None = None
    most: float | None = None
    strays: int = 0
    first_stray: str | None = None


class SheetProfile(Model):
    columns: dict[str, ColumnProfile]


class SheetProfileView(View):
    lane = "profile"
    follows = "tree"
    kind: Literal["sheet_profile"]
    sheet: Id

    def inputs(self, document: Document) -> tuple[object, ...]:
        return sheet_inputs(document, self.sheet)

    def compute(self, document: Document, workspace: Workspace) -> SheetProfile:
        known = workspace.keep(_Profiles)
        readings = {
            column.id: reading(document, self.sheet, column, workspace)
            for column in document.get(Sheet, self.sheet).columns
        }
        known.by_reading = {
            read: known.by_reading.get(read) or self._profile(document, id, read)
            for id, read in readings.items()
        }
        return SheetProfile(columns={id: known.by_reading[read] for id, read in readings.items()})

    def _profile(self, document: Document, id: str, read: Reading) -> ColumnProfile:
        column = read.column
        if isinstance(column, Categories):
            tally = np.bincount(column.codes + 1, minlength=len(column.labels) + 1)
            commonest = np.sort(np.argsort(-tally[1:], kind="stable")[:MOST_VALUES])
            return ColumnProfile(
                missing=int(tally[0]),
                distinct=len(column.labels),
                values=[(column.labels[code], int(tally[code + 1])) for code in commonest],
                merged=list(read.merged.items())[:MOST_MERGED],
            )
        numbers = column.values[~np.isnan(column.values)]
        strays = document.rows[self.sheet].order[read.strays]
        (first,) = read_cells(document, self.sheet, [id], strays[:1])
        return ColumnProfile(
            missing=len(column) - len(numbers),
            least=numbers.min() if len(numbers) else None,
            most=numbers.max() if len(numbers) else None,
            strays=len(strays),
            first_stray=first[0] if first else None,
        )


class _Profiles:
    def __init__(self) -> None:
        self.by_reading: dict[Reading, ColumnProfile] = {}


class Contradictions(Model):
    count: int
    rows: list[int]


class ContradictionsView(View):
    """How many rows contradict another, and which of the given `rows` do."""

    lane = "profile"
    follows = "tree"
    kind: Literal["contradictions"]
    sheet: Id
    rows: list[Index]

    def inputs(self, document: Document) -> tuple[object, ...]:
        return sheet_inputs(document, self.sheet)

    def compute(self, document: Document, workspace: Workspace) -> Contradictions:
        mask = Contradictory(kind="contradictory").mask(document, self.sheet, workspace)
        ids = document.get(Rows, self.sheet).order[mask]
        return Contradictions(count=len(ids), rows=ids[np.isin(ids, self.rows)].tolist())
