"""The rows of a table that a tree can be tested on, in an order that the file cannot affect."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from hunchwork.errors import HunchworkError
from hunchwork.limits import MAX_TARGET_SIZE
from hunchwork.tables.table import MISSING, Categories, Column, Positions, Table

Floats = NDArray[np.float64]
Fingerprints = NDArray[np.uint64]


def values_of(column: Column) -> NDArray[np.int32] | Floats:
    return column.codes if isinstance(column, Categories) else column.values


def is_known(column: Column) -> NDArray[np.bool_]:
    return column.codes != MISSING if isinstance(column, Categories) else ~np.isnan(column.values)


def count_values(column: Column) -> int:
    return len(np.unique(values_of(column)[is_known(column)]))


def fingerprints(columns: tuple[Column, ...]) -> Fingerprints:
    """A 64-bit hash of each row. Sorting by it costs one sort however many columns there are."""
    hashes = np.ones(len(columns[0]), np.uint64)
    for column in columns:
        # Equal cells need equal bits: there are many NaNs, and adding zero turns -0.0 into 0.0.
        cells = np.where(is_known(column), values_of(column) + 0.0, np.inf)
        hashes ^= cells.view(np.uint64)
        # The mixing step of SplitMix64.
        for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
            hashes ^= hashes >> np.uint64(shift)
            hashes *= np.uint64(factor)
        hashes ^= hashes >> np.uint64(31)
    return hashes


@dataclass(frozen=True, eq=False)
class Examples:
    """Only the attributes and the target, and only the rows whose target is known."""

    attributes: tuple[Column, ...]
    target: Column
    positions: Positions  # Where each example is in the table that it came from.
    skipped: int

    @classmethod
    def of(cls, table: Table) -> Self:
        target = table.target
        if target is None:
            raise HunchworkError("Choose a target column: the one that the tree should predict.")
        attributes = tuple(column for column in table.columns if column.role == "attribute")
        known = np.flatnonzero(is_known(target))
        if len(known) < 2:
            raise HunchworkError(
                f'Testing takes at least 2 rows with a value for "{target.name}", one to learn '
                f"from and one to test on. This table has {len(known)}."
            )
        if np.abs(values_of(target)[known]).max().item() > MAX_TARGET_SIZE:
            raise HunchworkError(f'"{target.name}" has numbers past {MAX_TARGET_SIZE:g}.')
        order = known[np.argsort(fingerprints((*attributes, target))[known])]
        taken = tuple(column.take(order) for column in attributes)
        return cls(taken, target.take(order), order, len(table) - len(known))

    def __len__(self) -> int:
        return len(self.positions)

    @property
    def table(self) -> Table:
        return Table((*self.attributes, self.target))

    @property
    def classes(self) -> tuple[str, ...] | None:
        """None when the target is a number."""
        return self.target.labels if isinstance(self.target, Categories) else None

    @property
    def truth(self) -> NDArray[np.int32] | Floats:
        return values_of(self.target)
