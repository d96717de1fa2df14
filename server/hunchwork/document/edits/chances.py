"""Edits to the numbers in a probability table."""

from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from hunchwork.bayes.network import Floats
from hunchwork.bayes.rows import bad_rows
from hunchwork.document.chances import Chances, scale_to
from hunchwork.document.edits.base import Edit
from hunchwork.document.entry import enter, parse_chance, parse_count, split_count
from hunchwork.document.model import Document
from hunchwork.document.records import DocumentError, Id, Index
from hunchwork.errors import HunchworkError


class TableEdit(Edit):
    """Cells are addressed by number, so the edit says which `layout` those numbers were read in."""

    node: Id
    layout: str

    def table(self, document: Document, last_row: int = 0, last_column: int = 0) -> Chances:
        chances = document.get(Chances, self.node)
        name = document.nodes[self.node].name
        if chances.layout != self.layout:
            message = f"The table of {name} has just changed shape. Check it and try again."
            raise DocumentError(message, "conflict", [self.node])
        rows, columns = chances.values.shape
        if last_row >= rows or last_column >= columns:
            raise DocumentError(
                f"That reaches row {last_row + 1:,} and column {last_column + 1:,}, but the table "
                f"of {name} ends at row {rows:,} and column {columns:,}.",
                ids=[self.node],
            )
        return chances


def _with_rows(
    chances: Chances, top: int, rows: Floats, totals: Floats | float = 0, *, unfilled: bool = False
) -> Chances:
    values, flags, counted = chances.values.copy(), chances.unfilled.copy(), chances.totals.copy()
    span = slice(top, top + len(rows))
    values[span], flags[span], counted[span] = rows, unfilled, totals
    return chances.but(values=values, unfilled=flags, totals=counted)


def _with_counts(chances: Chances, top: int, bottom: int, column: int, block: Floats) -> Chances:
    """The rows' other counts stay. In a row that was never counted, they start at 0."""
    counts = (chances.values[top:bottom] * chances.totals[top:bottom, None]).round(9)
    counts[:, column : column + block.shape[1]] = block
    totals = counts.sum(axis=1)
    edited = _with_rows(chances, top, scale_to(counts, np.ones(len(counts))), totals)
    edited.unfilled[top:bottom] = totals == 0
    return edited


class EnterChances(TableEdit):
    """Type or paste a block of cells. `held` are the columns just typed in the same row."""

    label = "edit table"
    kind: Literal["enter_chances"]
    row: Index
    column: Index
    texts: Annotated[list[Annotated[list[str], Field(min_length=1)]], Field(min_length=1)]
    held: list[Index] = []
    as_counts: bool = False

    def apply(self, document: Document) -> Document:
        height, width = len(self.texts), len(self.texts[0])
        top, bottom = self.row, self.row + height
        chances = self.table(document, bottom - 1, self.column + width - 1)
        if self.as_counts and (counted := split_count(self.texts, chances.values.shape[1])):
            block = np.array([counted[:: 1 - 2 * self.column]])
            return document.put(_with_counts(chances, top, bottom, 0, block))
        block = np.empty((height, width))
        parse = parse_count if self.as_counts else parse_chance
        for offset, texts in enumerate(self.texts):
            try:
                if len(texts) != width:
                    raise HunchworkError(f"It has {len(texts)} cells, and the first has {width}.")
                block[offset] = [parse(text) for text in texts]
            except HunchworkError as error:
                place = f"Row {top + offset + 1:,}: " if height > 1 else ""
                raise DocumentError(f"{place}{error}", ids=[self.node], row=top + offset) from None
        if self.as_counts:
            return document.put(_with_counts(chances, top, bottom, self.column, block))
        rows = enter(chances.values[top:bottom], self.column, block, self.held)
        return document.put(_with_rows(chances, top, rows))


class DragChance(TableEdit):
    """Set one cell by its bar. The others keep the proportions of the row as it was `grabbed`,
    so that they come back if the bar is dragged to the end and away again."""

    label = "drag a chance"
    kind: Literal["drag_chance"]
    row: Index
    column: Index
    chance: Annotated[float, Field(ge=0, le=1)]
    grabbed: list[Annotated[float, Field(ge=0, le=1e100)]]

    def apply(self, document: Document) -> Document:
        chances = self.table(document, self.row, self.column)
        if len(self.grabbed) != chances.values.shape[1]:
            raise DocumentError("The grabbed row needs one chance for each state.")
        rows = enter(np.array([self.grabbed]), self.column, np.array([[self.chance]]))
        return document.put(_with_rows(chances, self.row, rows))


class FillChancesDown(TableEdit):
    """Copy the top row of a range into the rows below it. All four bounds are included."""

    label = "fill down"
    kind: Literal["fill_chances_down"]
    top: Index
    bottom: Index
    left: Index
    right: Index
    as_counts: bool = False

    def apply(self, document: Document) -> Document:
        chances = self.table(document, max(self.top, self.bottom), max(self.left, self.right))
        block = chances.values[None, self.top, self.left : self.right + 1]
        if self.as_counts:
            counts = (block * chances.totals[self.top]).round(9)
            return document.put(
                _with_counts(chances, self.top + 1, self.bottom + 1, self.left, counts)
            )
        rows = enter(chances.values[self.top + 1 : self.bottom + 1], self.left, block)
        return document.put(_with_rows(chances, self.top + 1, rows))


class ClearChances(TableEdit):
    """Return rows to "not filled in yet". Both bounds are included."""

    label = "clear rows"
    kind: Literal["clear_chances"]
    top: Index
    bottom: Index

    def apply(self, document: Document) -> Document:
        chances = self.table(document, self.bottom)
        shape = chances.values[self.top : self.bottom + 1].shape
        even = np.full(shape, 1 / shape[1])
        return document.put(_with_rows(chances, self.top, even, unfilled=True))


class NormaliseChances(TableEdit):
    """Scale one row, or every flagged row, to sum to 1."""

    label = "normalise"
    kind: Literal["normalise_chances"]
    row: Index | None = None

    def apply(self, document: Document) -> Document:
        chances = self.table(document, self.row or 0)
        rows = bad_rows(chances.values) if self.row is None else np.array([self.row])
        values = chances.values.copy()
        values[rows] = scale_to(values[rows], np.ones(len(rows)))
        return document.put(chances.but(values=values))
