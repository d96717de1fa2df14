"""A table as the kernels read it: every attribute as small whole numbers."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from hunchwork.errors import HunchworkError
from hunchwork.limits import MAX_TARGET_SIZE
from hunchwork.tables.table import MISSING, Categories, Column, Numbers, Table

Floats = NDArray[np.float64]
Unsigned = NDArray[np.uint32]  # Indexing by these needs no check for negative positions.

UNKNOWN = 0


class Examples:
    """`codes[attribute, row]` is UNKNOWN, or counts from 1: a label, or a number's rank.

    `widths` are the highest codes, and `targets` the class codes or numbers, NaN where missing.
    """

    def __init__(self, table: Table, target: Column) -> None:
        self.attributes = [c for c in table.columns if c.role == "attribute" and c is not target]
        self.is_number = np.array([isinstance(c, Numbers) for c in self.attributes], bool)
        self.classes = len(target.labels) if isinstance(target, Categories) else 0
        self.targets = as_floats(target)
        self.codes = np.empty((len(self.attributes), len(table)), np.uint32)
        self.widths = np.empty(len(self.attributes), np.int64)
        self.ranked: dict[int, Floats] = {}  # The distinct values of each numeric attribute.
        for attribute, column in enumerate(self.attributes):
            self._encode(attribute, column)
        self.rows = self._ordered_rows(target)
        self.n_log_n = _n_log_n(len(table).bit_length())
        # A row with a missing value goes down every branch in pieces. Leaving the crumbs behind
        # keeps the work within a fixed multiple of the table's size.
        self.smallest_piece = 0.01 if len(self.rows) <= 10_000 else 0.1

    def _encode(self, attribute: int, column: Column) -> None:
        codes = self.codes[attribute].view(np.int32)
        if isinstance(column, Categories):
            np.add(column.codes, 1, out=codes)
            self.widths[attribute] = len(column.labels)
            return
        known = ~np.isnan(column.values)
        self.ranked[attribute], ranks = np.unique(column.values[known], return_inverse=True)
        codes[:] = UNKNOWN
        codes[known] = ranks + 1
        self.widths[attribute] = len(self.ranked[attribute])

    def _ordered_rows(self, target: Column) -> Unsigned:
        """The rows that have a target, sorted by it, so that each class is one run at any node."""
        rows = np.flatnonzero(~np.isnan(self.targets))
        if not len(rows):
            raise HunchworkError(f'No row has a value for "{target.name}", so there is no example.')
        if isinstance(target, Numbers) and np.abs(self.targets[rows]).max() > MAX_TARGET_SIZE:
            raise HunchworkError(f'"{target.name}" has numbers past {MAX_TARGET_SIZE:g}.')
        if self.codes.size and self.codes.min() == UNKNOWN:
            # Sums of fractions depend on their order, so let the rows' contents decide it.
            rows = rows[np.argsort(self._fingerprints()[rows])]
        keys = self.targets[rows]
        # Numpy sorts 16-bit keys in linear time.
        order = np.argsort(
            keys.astype(np.uint16) if 0 < self.classes < 2**16 else keys, stable=True
        )
        return rows[order].astype(np.uint32)

    def _fingerprints(self) -> NDArray[np.uint64]:
        prints = np.zeros(self.codes.shape[1], np.uint64)
        for codes in self.codes:
            prints += codes
            prints *= np.uint64(0x9E3779B97F4A7C15)
            prints ^= prints >> np.uint64(32)
        return prints

    def thresholds(self, attribute: int, below: Unsigned, above: Unsigned) -> Floats:
        """Midpoints between pairs of codes, without float noise: 0.4, not 0.39999999999999997."""
        low, high = self.ranked[attribute][below - 1], self.ranked[attribute][above - 1]
        middle = low / 2 + high / 2
        digits = 14 - np.floor(np.log10(np.maximum(np.abs(low), np.abs(high))))
        scale = _POWERS_OF_TEN[np.clip(digits, 0, 22).astype(int)]
        tidy = np.round(middle * scale) / scale
        middle = np.where((low < tidy) & (tidy < high), tidy, middle)
        return np.where(middle < high, middle, low)


_POWERS_OF_TEN = np.array([float(10**power) for power in range(23)])  # Those that are exact.


def as_floats(column: Column) -> Floats:
    """Numbers, or label codes, with NaN where missing."""
    if isinstance(column, Categories):
        return np.where(column.codes == MISSING, np.nan, column.codes)
    return np.array(column.values, float)


@cache
def _n_log_n(bits: int) -> Floats:
    counts = np.arange(2**bits + 1.0)
    return counts * np.log2(np.maximum(counts, 1))
