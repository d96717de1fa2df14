"""Filling a document's probability tables from a table of examples, once."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from hunchwork.bayes import fitting
from hunchwork.document.fitting.linked import cases_in, own_cases, with_counts
from hunchwork.document.model import Document
from hunchwork.errors import HunchworkError
from hunchwork.tables.table import Table


class Fitted(NamedTuple):
    document: Document
    remarks: list[str]
    rounds: int  # Of EM. None are needed when no cell is missing.


def fit(
    document: Document,
    table: Table,
    *,
    prior: float | None = None,
    imagined: float | None = None,
    follow: Callable[[Iterator[fitting.Fit]], Iterator[fitting.Fit]] = iter,
) -> Fitted:
    """Count the table's rows into the network. Columns match nodes by name.

    Either each cell starts with `prior` imagined cases (by default 1), or each row starts with
    its present numbers as `imagined` cases. `follow` sees the progress of EM.
    """
    if prior is not None and imagined is not None:
        raise HunchworkError("Give the imagined cases per cell or per row, not both.")
    for number in (prior, imagined):
        if number is not None and not 0 <= number < math.inf:
            raise HunchworkError(f"The number of imagined cases must be 0 or more, not {number}.")
    cases, remarks = cases_in(document, table)
    per_cell = [np.full(v.table.shape, 1.0 if prior is None else prior) for v in document.network]
    supposed = per_cell if imagined is None else own_cases(document, imagined)
    for latest in follow(fitting.fit(document.network, cases, supposed)):
        counts, rounds = latest.counts, latest.rounds
    return Fitted(with_counts(document, counts, supposed), remarks, rounds)
