"""Rows that agree on every attribute and differ in their target."""

import numpy as np
from numpy.typing import NDArray

from hunchwork.tables.table import MISSING, Categories, Column, Table


def contradictory_rows(table: Table) -> NDArray[np.bool_]:
    marked = np.zeros(len(table), bool)
    if (target := table.target) is None:
        return marked
    answers = _codes(target, np.arange(len(table)))
    rows = np.flatnonzero(answers != MISSING)
    groups = np.zeros(len(rows), np.int64)
    # Each attribute splits the groups further. Those left with one answer drop out, so a table
    # with few contradictions is done after a few columns.
    for column in (None, *(c for c in table.columns if c.role == "attribute")):
        if column is not None:
            codes = _codes(column, rows) + 1
            groups = np.unique(groups * (codes.max(initial=0) + 1) + codes, return_inverse=True)[1]
        one_answer = np.zeros(len(table), np.int64)
        one_answer[groups] = answers[rows]
        is_mixed = np.zeros(len(table), bool)
        is_mixed[groups[one_answer[groups] != answers[rows]]] = True
        rows, groups = rows[is_mixed[groups]], groups[is_mixed[groups]]
    marked[rows] = True
    return marked


def _codes(column: Column, rows: NDArray[np.intp]) -> NDArray[np.int64]:
    if isinstance(column, Categories):
        return column.codes[rows].astype(np.int64)
    values = column.values[rows]
    return np.where(np.isnan(values), MISSING, np.unique(values, return_inverse=True)[1])
