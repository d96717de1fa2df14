"""The records of one example table. They share its id, and are split by what an edit touches."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import ConfigDict, Field, SkipValidation

from hunchwork.document.records import ConflictError, DocumentError, Id, Model, Name, Record, Text
from hunchwork.tables.raw import ColumnSpec
from hunchwork.tables.table import Kind, Role

RowIds = NDArray[np.int32]
# The way to a node of a learned tree: each step is a column's id and a branch's key.
TreePath = tuple[tuple[Id, str], ...]

BLOCK_ROWS = 2048
MOST_OFFERS = 50
SEPARATOR = "\x1f"


class SheetColumn(Model):
    id: Id
    name: Name
    kind: Kind = "category"
    role: Role = "attribute"
    is_kind_fixed: bool = False  # Until the user or a file fixes it, the kind follows the cells.
    decimal_comma: bool = False
    merges_spellings: bool = True
    is_identifier: bool = False
    # Values that training offers even when no row has them.
    offers: Annotated[tuple[Text, ...], Field(max_length=MOST_OFFERS)] = ()

    @property
    def spec(self) -> ColumnSpec:
        return ColumnSpec(**self.model_dump(exclude={"id", "is_kind_fixed", "offers"}))


class Sheet(Record):
    rank: int = 0
    name: Name
    columns: Annotated[tuple[SheetColumn, ...], Field(min_length=1)]

    def column(self, id: str) -> SheetColumn:
        for column in self.columns:
            if column.id == id:
                return column
        raise DocumentError(f"That column of {self.name} has been deleted.", "gone", [self.id])

    def with_columns(self, *changed: SheetColumn) -> Self:
        by_id = {column.id: column for column in changed}
        return self.but(columns=tuple(by_id.get(column.id, column) for column in self.columns))

    def revert(self, before: Self, after: Self) -> Self:
        """Column by column, so that tabs that set up different columns can each undo."""
        ids = {tuple(column.id for column in sheet.columns) for sheet in (self, before, after)}
        if len(ids) > 1:
            return super().revert(before, after)
        trios = zip(self.columns, before.columns, after.columns, strict=True)
        columns = tuple(now.revert(old, new) for now, old, new in trios)
        return super().revert(before.but(columns=()), after.but(columns=())).but(columns=columns)


class RowCount(Model):
    count: int


class Rows(Record):
    """Which rows there are. A row's id says where its cells are kept, and is never given again,
    so inserting, deleting and sorting rows move no cell."""

    model_config = ConfigDict(arbitrary_types_allowed=True)

    order: SkipValidation[RowIds]
    issued: int  # Every id so far is below this.

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Rows)
            and self.issued == other.issued
            and np.array_equal(self.order, other.order)
        )

    def summary(self) -> RowCount:
        return RowCount(count=len(self.order))

    def has(self, ids: RowIds) -> NDArray[np.bool_]:
        return np.isin(ids, self.order)

    def deleted(self) -> RowIds:
        """The ids that belong to no row, as far as any block of cells reaches."""
        is_free = np.ones(self.issued + BLOCK_ROWS, bool)
        is_free[self.order] = False
        return np.flatnonzero(is_free).astype(np.int32)

    def with_new(self, count: int, position: int | None = None) -> Self:
        fresh = np.arange(self.issued, self.issued + count, dtype=np.int32)
        order = np.insert(self.order, len(self.order) if position is None else position, fresh)
        return self.but(order=order, issued=self.issued + count)

    def revert(self, before: Self, after: Self) -> Self:
        survived, was_there = after.has(before.order), before.has(after.order)
        removed = before.order[~survived]
        was_reordered = not np.array_equal(before.order[survived], after.order[was_there])
        if was_reordered or self.has(removed).any():
            raise ConflictError
        order = self.order[~np.isin(self.order, after.order[~was_there])]
        places = np.minimum(np.flatnonzero(~survived) - np.arange(len(removed)), len(order))
        issued = max(self.issued, before.issued)
        return self.but(order=np.insert(order, places, removed), issued=issued)


class Cells(Record):
    """One column's text for BLOCK_ROWS row ids in a row. A block with no text has no record."""

    is_pushed = False

    id: str  # "sheet/column/block"
    data: bytes  # UTF-8 with SEPARATOR between cells, and none after the last that has text.

    @classmethod
    def of(cls, id: str, texts: Iterable[str]) -> Self:
        return cls(id=id, data=SEPARATOR.join(texts).rstrip(SEPARATOR).encode())

    @classmethod
    def blank(cls, id: str) -> Self:
        return cls(id=id, data=b"")

    def texts(self) -> list[str]:
        texts = self.data.decode().split(SEPARATOR)
        return texts + [""] * (BLOCK_ROWS - len(texts))

    def pick(self, offsets: Sequence[int]) -> list[str]:
        """Some cells, without making a string of every other."""
        if len(offsets) > BLOCK_ROWS // 16:
            texts = self.texts()
            return [texts[offset] for offset in offsets]
        breaks = np.flatnonzero(np.frombuffer(self.data, np.uint8) == ord(SEPARATOR))
        edges = np.concatenate([[-1], breaks, [len(self.data)]])
        return [
            self.data[edges[i] + 1 : edges[i + 1]].decode() if i <= len(breaks) else ""
            for i in offsets
        ]

    def revert(self, before: Self, after: Self) -> Self:
        trios = list(zip(self.texts(), before.texts(), after.texts(), strict=True))
        if any(old != new != now for now, old, new in trios):
            raise ConflictError
        return self.of(self.id, (now if old == new else old for now, old, new in trios))


class Pin(Model):
    path: TreePath
    column: Id


class Learner(Record):
    """How the table's tree is learned."""

    method: Literal["id3", "c45"] = "id3"
    max_depth: Annotated[int, Field(ge=0, le=10**6)] | None = None
    min_leaf: Annotated[int, Field(ge=1, le=10**9)] | None = None
    pins: tuple[Pin, ...] = ()
