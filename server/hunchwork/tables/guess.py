"""Guessing each column's kind and role. Only counts are consulted, so row order never matters."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from hunchwork.tables.numerals import BLANKS, Mark, decimal_mark, parse_numbers
from hunchwork.tables.raw import ColumnSpec, RawTable
from hunchwork.tables.table import Kind, Role, check_column_name

MOST_CLASSES = 10  # A target with more whole numbers than this is a quantity.
TINY_TABLE = 7  # In so few rows, ordinary categories may well all differ.

_IDENTIFIER_NAME = re.compile(
    r"(?i:#|№|(no|nr|num|number|idx|index|key|uu?id|guid|name|ex)\.?|unnamed: \d+"
    r"|(example|row|case|sample|instance|record|observation|serial)[ _]?(#|no\.?|nr|number)?"
    r"|(.*[\W_])?id|id[\W_].*)|.*[a-z](Id|ID)"
)
# Whole numbers from 1 up are a row count, unless the name says that they measure something.
_MEASURE_NAME = re.compile(
    r"(?i)(?<![a-z])(age|level|lvl|rank|tier|gold|hp|health|score|size|count|distance|range"
    r"|speed|strength|damage|cost|price|weight|height|time|hours?|years?|x|y|z)(?![a-z])"
)
_SERIAL = re.compile(r"([^\W\d]+[ #-]?|#)[0-9]+")


def guess_specs(raw: RawTable, target: str | None = None) -> list[ColumnSpec]:
    """How to read every column. The target is the last one unless it is named."""
    target = raw.names[-1] if target is None else target
    check_column_name(target, raw.names)
    specs, marks = [], []
    for position, (name, cells) in enumerate(zip(raw.names, raw.columns, strict=True)):
        survey, declared = _Survey(cells), raw.declared.get(name)
        spec = survey.spec(name, name == target, declared, is_first=position == 0)
        if spec.is_identifier and len(raw.names) == 2 and not _IDENTIFIER_NAME.fullmatch(name):
            spec = replace(spec, role="attribute", is_identifier=False)  # Nothing else to go by.
        specs.append(spec)
        marks.append(survey.mark if spec.kind == "number" else None)
    if "comma" in marks and "point" not in marks:
        return [
            replace(spec, decimal_comma=True) if mark == "either" else spec
            for spec, mark in zip(specs, marks, strict=True)
        ]
    return specs


def guess_spec(name: str, cells: Sequence[str], is_target: bool) -> ColumnSpec:
    """How to read one column, judged without the others."""
    return _Survey(cells).spec(name, is_target)


class _Survey:
    """A column's distinct texts, how often each occurs, and which are numbers."""

    def __init__(self, cells: Sequence[str]) -> None:
        counts = Counter(cells)
        for blank in BLANKS:
            del counts[blank]
        self.rows = len(cells)
        self.texts = list(counts)
        self.counts = np.fromiter(counts.values(), int, len(counts))
        self.filled = int(self.counts.sum())
        self.mark: Mark | None = decimal_mark(self.texts)
        numbers = parse_numbers(self.texts, self.mark == "comma")
        self.is_word = np.isnan(numbers)
        self.numbers: NDArray[np.float64] = np.unique(numbers[~self.is_word])

    def spec(
        self, name: str, is_target: bool, declared: Kind | None = None, is_first: bool = False
    ) -> ColumnSpec:
        is_numeric = self._holds_numbers() and not (is_target and self._holds_classes())
        kind = declared or ("number" if is_numeric else "category")
        is_identifier = not is_target and self._names_rows(name, kind, is_first)
        role: Role = "target" if is_target else "ignored" if is_identifier else "attribute"
        return ColumnSpec(name, kind, role, self.mark == "comma", is_identifier=is_identifier)

    def _holds_numbers(self) -> bool:
        """Whether any words are slips among numbers, and not categories such as `1, 2, more`."""
        numbers, words = len(self.numbers), int(self.is_word.sum())
        word_cells = int(self.counts[self.is_word].sum())
        return numbers > 0 and (
            word_cells <= self.filled / 50
            or (numbers >= 4 and word_cells <= max(1, self.filled / 10))
            or (numbers >= 8 and words == 1 and word_cells <= self.filled / 3)
            or (numbers > 12 and words <= numbers / 4)
        )

    def _are_whole(self) -> bool:
        return len(self.numbers) > 0 and bool((self.numbers % 1 == 0).all())

    def _holds_classes(self) -> bool:
        distinct = len(self.numbers)
        if distinct > MOST_CLASSES or not self._are_whole():
            return False
        # Scattered amounts that hardly ever repeat are few only because the table is short.
        is_compact = bool(self.numbers[-1] < self.numbers[0] + MOST_CLASSES)
        return distinct <= 3 or is_compact or distinct <= 0.75 * self.filled

    def _names_rows(self, name: str, kind: Kind, is_first: bool) -> bool:
        distinct = len(self.texts)
        if kind == "number" and not self._are_whole():
            return False
        if _IDENTIFIER_NAME.fullmatch(name):
            return distinct > 0.75 * self.filled  # A copied row does not make `#` an attribute.
        if kind == "number":
            counts_rows = (
                self.numbers[0] in (0, 1)
                and self.numbers[-1] - self.numbers[0] + 1 == len(self.numbers) == self.rows
            )
            is_long = self.rows > (3 if is_first else TINY_TABLE)
            return bool(counts_rows and is_long and not _MEASURE_NAME.search(name))
        if self.filled > TINY_TABLE:
            return distinct >= 0.95 * self.filled
        prefixes = {(match := _SERIAL.fullmatch(text)) and match[1] for text in self.texts}
        return distinct == self.rows > 2 and len(prefixes) == 1 and None not in prefixes
