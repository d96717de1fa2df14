"""Reading new cases in the terms of the table that a tree was learned from."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from hunchwork.errors import HunchworkError
from hunchwork.tables.cells import BLANKS, parse_number, spelling_key
from hunchwork.tables.table import Categories, Column, Numbers, Table
from hunchwork.trees.induction.examples import Floats, as_floats
from hunchwork.trees.induction.routing import UNSEEN

Case = Mapping[str, str | float | None]


class CaseReader:
    """Makes the `values[attribute, case]` that `route` takes."""

    def __init__(self, table: Table, attributes: Sequence[Column]) -> None:
        self._table, self._attributes = table, attributes
        self._places = {column.name: place for place, column in enumerate(attributes)}
        self._codes: dict[str, dict[str | float, int]] = {}

    def case(self, case: Case) -> Floats:
        """Values for the target and for ignored columns are allowed, and unused."""
        values = np.full((len(self._attributes), 1), np.nan)
        for name, value in case.items():
            place = self._places.get(name)
            place = self._places.get(self._column(name).name) if place is None else place
            if place is not None:
                values[place] = self._value(self._attributes[place], value)
        return values

    def rows(self, table: Table) -> Floats:
        values = np.empty((len(self._attributes), len(table)))
        given = {column.name: column for column in table.columns}
        for place, own in enumerate(self._attributes):
            column = given[own.name] if own.name in given else table[own.name]
            if isinstance(column, Numbers) and isinstance(own, Categories):
                values[place] = [self._value(own, number) for number in column.values.tolist()]
            elif isinstance(column, Numbers) or column.labels is getattr(own, "labels", None):
                values[place] = as_floats(column)
            else:
                recoded = [*(self._value(own, label) for label in column.labels), math.nan]
                values[place] = np.array(recoded)[column.codes]
        return values

    def _column(self, name: str) -> Column:
        alike = [other for other in self._table.names if spelling_key(other) == spelling_key(name)]
        return self._table[alike[0] if len(alike) == 1 else name]

    def _value(self, column: Column, value: str | float | None) -> float:
        text = "" if value is None or value != value else str(value).strip()
        if text in BLANKS:
            return math.nan
        number = parse_number(text)
        if isinstance(column, Categories):
            codes = self._codes_of(column)
            keys = (
                str(value),
                text,
                spelling_key(text) if column.merges_spellings else text,
                number,
            )
            return next((codes[key] for key in keys if key in codes), UNSEEN)
        if math.isnan(number):
            raise HunchworkError(f'"{column.name}" takes a number, such as 2.5, not "{value}".')
        return number

    def _codes_of(self, column: Categories) -> dict[str | float, int]:
        """By label, by its loose spelling, and by the number it is, so that 2.0 finds "2"."""
        if column.name not in self._codes:
            codes: dict[str | float, int] = {text: code for code, text in enumerate(column.labels)}
            for code, label in enumerate(column.labels):
                if column.merges_spellings:
                    codes.setdefault(spelling_key(label), code)
                if not math.isnan(number := parse_number(label)):
                    codes.setdefault(number, code)
            self._codes[column.name] = codes
        return self._codes[column.name]
