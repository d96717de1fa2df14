"""Situations to put to a tree that is being trained."""

import math
from itertools import product
from random import Random
from typing import ClassVar, Literal, NamedTuple

import numpy as np

from hunchwork.document.model import Document
from hunchwork.document.records import DocumentError, Id, Model
from hunchwork.document.sheets.records import Sheet, SheetColumn
from hunchwork.tables.cells import spelling_key
from hunchwork.tables.numerals import parse_numbers
from hunchwork.tables.table import MISSING, Categories, Column, Table
from hunchwork.trees.branches import write_threshold
from hunchwork.views.base import View, Workspace
from hunchwork.views.learned.base import NO_TARGET
from hunchwork.views.learned.cases import MOST_CHOICES, CaseField
from hunchwork.views.sheets.typed import sheet_inputs, typed

MOST_CONSIDERED, MOST_OFFERED = 256, 36


class TrainingOffer(Model):
    fields: list[CaseField]
    situations: list[dict[str, str]]  # By column id. Those that the table has least come first.
    target: str
    # A reward is a number from -1 to 1. A target with no values yet could take either.
    takes: Literal["reward", "number", "action", "either"]
    actions: list[str]
    rows: int


class SituationsView(View):
    """The same table always offers the same situations."""

    lane: ClassVar[str] = "tree"
    kind: Literal["training_situations"]
    sheet: Id

    def inputs(self, document: Document) -> tuple[object, ...]:
        return sheet_inputs(document, self.sheet)

    def compute(self, document: Document, workspace: Workspace) -> TrainingOffer:
        examples, sheet = typed(document, self.sheet, workspace), document.get(Sheet, self.sheet)
        table, ids = examples.table, examples.column_ids
        if (target := table.target) is None:
            raise DocumentError(NO_TARGET, "unlearnable")
        values = {c.name: _values(c, sheet.column(ids[c.name])) for c in table.columns}
        answers = values.pop(target.name)
        takes: Literal["reward", "number", "action", "either"] = "action" if answers else "either"
        if not isinstance(target, Categories):
            takes = "reward" if all(abs(answer.stored) <= 1 for answer in answers) else "number"
        return TrainingOffer(
            fields=[
                CaseField(column=ids[name], name=name, labels=_labels(table[name], choices))
                for name, choices in values.items()
            ],
            situations=[
                {ids[name]: value.text for name, value in zip(values, situation, strict=True)}
                for situation in _least_seen(table, values)
            ],
            target=target.name,
            takes=takes,
            actions=_labels(target, answers) or [],
            rows=len(table),
        )


class _Value(NamedTuple):
    text: str
    stored: float  # The number, or the label's code: NaN if the table lacks it.


def _labels(column: Column, values: list[_Value]) -> list[str] | None:
    return [value.text for value in values] if isinstance(column, Categories) else None


def _values(column: Column, settings: SheetColumn) -> list[_Value]:
    """Those in the column, and those that it remembers, thinned evenly if there are many."""
    if isinstance(column, Categories):
        codes = _thinned(len(column.labels))
        values = [_Value(column.labels[code], code) for code in codes]
        if settings.offers:
            known = set(map(spelling_key, column.labels))
            values += [_Value(t, math.nan) for t in settings.offers if spelling_key(t) not in known]
        return sorted(values)
    numbers = np.append(column.values, parse_numbers(settings.offers, settings.decimal_comma))
    numbers = np.unique(numbers[~np.isnan(numbers)])
    return [_Value(write_threshold(n), n) for n in numbers[_thinned(len(numbers))].tolist()]


def _thinned(count: int) -> list[int]:
    return [round(place) for place in np.linspace(0, count - 1, min(count, MOST_CHOICES))]


def _least_seen(table: Table, values: dict[str, list[_Value]]) -> list[tuple[_Value, ...]]:
    random = Random(len(table))
    choices = [each or [_Value("", MISSING)] for each in values.values()]
    if math.prod(map(len, choices)) <= MOST_CONSIDERED:
        situations = list(product(*choices))
        random.shuffle(situations)
    else:
        drawn = (tuple(map(random.choice, choices)) for _ in range(MOST_CONSIDERED))
        situations = list(dict.fromkeys(drawn))
    columns = [table[name] for name in values]
    cells = [c.codes if isinstance(c, Categories) else c.values for c in columns]
    rows_with_first: dict[_Value, np.ndarray] = {}

    def times_seen(situation: tuple[_Value, ...]) -> int:
        if not situation:
            return len(table)
        if (first := situation[0]) not in rows_with_first:
            rows_with_first[first] = np.flatnonzero(cells[0] == first.stored)
        rows = rows_with_first[first]
        for column, value in zip(cells[1:], situation[1:], strict=True):
            if not len(rows := rows[column[rows] == value.stored]):
                break
        return len(rows)

    return sorted(situations, key=times_seen)[:MOST_OFFERED]
