"""A table of examples, as typed columns."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

import numpy as np
from numpy.typing import NDArray

from hunchwork.errors import HunchworkError, suggest

Kind = Literal["category", "number"]
Role = Literal["attribute", "target", "ignored"]
Codes = NDArray[np.int32]
Positions = NDArray[np.integer]

MISSING = -1


@dataclass(frozen=True, eq=False)
class Categories:
    """`codes` index `labels`, or are MISSING. Labels are sorted, so row order leaves no trace."""

    name: str
    role: Role
    labels: tuple[str, ...]
    codes: Codes
    merges_spellings: bool = True  # Whether `yes ` in a new case is to be taken for `Yes`.
    is_declared: bool = False  # Whether its kind was stated, and so stays in any role.

    def __len__(self) -> int:
        return len(self.codes)

    def take(self, rows: Positions) -> Self:
        return replace(self, codes=self.codes[rows])


@dataclass(frozen=True, eq=False)
class Numbers:
    """`values` are finite, or NaN where missing."""

    name: str
    role: Role
    values: NDArray[np.float64]
    is_declared: bool = False

    def __len__(self) -> int:
        return len(self.values)

    def take(self, rows: Positions) -> Self:
        return replace(self, values=self.values[rows])


Column = Categories | Numbers


def check_column_name(name: str, names: Sequence[str]) -> None:
    if name not in names:
        raise HunchworkError(f'There is no column named "{name}". {suggest(name, names)}')


class Table:
    """Columns of equal length, with unique names. At most one is the target.

    `remarks` say what was assumed in reading it, to be told to the user once.
    """

    def __init__(self, columns: Iterable[Column], remarks: Iterable[str] = ()) -> None:
        self.columns = tuple(columns)
        self.remarks = tuple(remarks)

    def __len__(self) -> int:
        return len(self.columns[0]) if self.columns else 0

    def __repr__(self) -> str:
        return f"<Table of {len(self):,} rows: {', '.join(self.names)}>"

    def __getitem__(self, name: str) -> Column:
        check_column_name(name, self.names)
        return self.columns[self.names.index(name)]

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    @property
    def target(self) -> Column | None:
        return next((column for column in self.columns if column.role == "target"), None)

    def take(self, rows: Positions) -> "Table":
        return Table(column.take(rows) for column in self.columns)
