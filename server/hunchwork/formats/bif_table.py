"""From a BIF `probability` block to a table."""

import math
import re
from collections.abc import Sequence

import numpy as np

from hunchwork.bayes.network import Floats
from hunchwork.errors import HunchworkError, suggest
from hunchwork.formats.bif_syntax import BifFile, ProbabilityBlock, split_names

_NOISY = re.compile(r'\s*+"?function\W++max\b', re.IGNORECASE)


class TableReader:
    """Reads one block. The numbers are kept as written, whatever they add up to."""

    def __init__(
        self,
        file: BifFile,
        block: ProbabilityBlock,
        width: int,
        parent_states: Sequence[dict[str, int]],
    ) -> None:
        self.file = file
        self.block = block
        self.width = width
        self.parent_states = parent_states
        self.height = math.prod(map(len, parent_states))

    def read(self) -> Floats:
        rows = self.block.rows
        whole, default = self._keyword_row("table"), self._keyword_row("default")
        if whole and rows:
            raise self._error(whole, 'has both a "table" line and labelled rows.')
        if whole:
            # Here the node's own state varies slowest.
            numbers = self._numbers([whole], self.height * self.width)
            return np.ascontiguousarray(numbers.reshape(self.width, self.height).T)

        indices = self._row_indices(rows)
        listed = set(indices)
        if len(listed) < len(indices):
            self._refuse_repeat(rows, indices)
        if len(listed) == self.height:
            return self._numbers(rows, self.width).take(np.array(indices).argsort(), axis=0)
        table = self._unlisted_row(default, listed).repeat(self.height, axis=0)
        if rows:
            table[indices] = self._numbers(rows, self.width)
        return table

    def _keyword_row(self, keyword: str) -> re.Match[str] | None:
        found = None
        for row in self.block.keyword_rows:
            if row[1].lower() == keyword:
                if found:
                    raise self._error(row, f'has a second "{keyword}" line.')
                found = row
        return found

    def _row_indices(self, rows: list[re.Match[str]]) -> list[int]:
        """Where each row belongs. Plain labels are looked up together, a parent at a time."""
        count = len(self.parent_states)
        if words := _split_evenly([row[1] for row in rows], count):
            try:
                indices = list(map(self.parent_states[0].__getitem__, words[::count]))
                for position, states in enumerate(self.parent_states[1:], 1):
                    size, names = len(states), words[position::count]
                    indices = [i * size + states[n] for i, n in zip(indices, names, strict=True)]
            except KeyError:
                pass
            else:
                return indices
        return [self._row_index(row) for row in rows]

    def _row_index(self, row: re.Match[str]) -> int:
        parents = self.parent_states
        names = split_names(row[1], len(parents))
        if len(names) != len(parents):
            problem = f"has a row that names {len(names)} parent states instead of {len(parents)}."
            raise self._error(row, problem)
        index = 0
        for position, states in enumerate(parents):
            name = names[position]
            if name not in states:
                parent = self.block.parents[position]
                problem = f'has a row for "{name}", which is not a state of {parent}.'
                raise self._error(row, f"{problem} {suggest(name, states)}")
            index = index * len(states) + states[name]
        return index

    def _numbers(self, rows: list[re.Match[str]], count: int) -> Floats:
        """`count` numbers from each row, all parsed at once. A fault is located afterwards."""
        if words := _split_evenly([row[2] for row in rows], count):
            try:
                numbers = np.array(words, dtype=np.float64)
            except ValueError:
                pass
            else:
                # Cheaper than min and max on a small table, and NaN wins both.
                if numbers[numbers.argmin()] >= 0 and numbers[numbers.argmax()] < math.inf:
                    return numbers.reshape(len(rows), count)
        raise next(filter(None, (self._fault_in(row, count) for row in rows)))

    def _fault_in(self, row: re.Match[str], count: int) -> HunchworkError | None:
        words = list(re.finditer(r"[^\s,]++", row[2]))
        for word in words:
            if not _is_chance(word[0]):
                problem = f'holds "{word[0][:40]}" where a number of 0 or more belongs.'
                return self._error(row.start(2) + word.start(), problem)
        if len(words) != count:
            return self._error(row, f"needs {count:,} numbers here, but has {len(words):,}.")
        return None

    def _unlisted_row(self, default: re.Match[str] | None, listed: set[int]) -> Floats:
        if any(map(_NOISY.match, self.block.properties)):
            problem = 'is a noisy-MAX ("property function max") and lists only some rows.'
            raise self._error(self.block.offset, f"{problem} Save it with full tables.")
        if default:
            return self._numbers([default], self.width)
        if not listed:
            raise self._error(self.block.offset, "has no numbers.")
        missing = next(index for index in range(self.height) if index not in listed)
        raise self._error(self.block.offset, f"has no row for {self._describe(missing)}.")

    def _refuse_repeat(self, rows: list[re.Match[str]], indices: list[int]) -> None:
        first_rows: dict[int, re.Match[str]] = {}
        for row, index in zip(rows, indices, strict=True):
            if (first := first_rows.setdefault(index, row)) is not row:
                line = self.file.line(first.start())
                raise self._error(row, f"repeats the row ({row[1].strip()}) of line {line}.")

    def _describe(self, index: int) -> str:
        parts = []
        for parent, states in zip(self.block.parents[::-1], self.parent_states[::-1], strict=True):
            index, state = divmod(index, len(states))
            parts.append(f"{parent} = {list(states)[state]}")
        return ", ".join(reversed(parts))

    def _error(self, place: re.Match[str] | int, problem: str) -> HunchworkError:
        offset = place if isinstance(place, int) else place.start()
        return self.file.error(offset, f"the table of {self.block.name} {problem}")


def _split_evenly(texts: list[str], count: int) -> list[str] | None:
    """All the words of the texts, provided that each text has exactly `count`."""
    words = " ; ".join(texts).replace(",", " ").split()
    ends = words[count :: count + 1]
    if len(words) + 1 != len(texts) * (count + 1) or ends.count(";") != len(ends):
        return None
    del words[count :: count + 1]
    return words


def _is_chance(word: str) -> bool:
    try:
        return 0 <= float(word) < math.inf
    except ValueError:
        return False
