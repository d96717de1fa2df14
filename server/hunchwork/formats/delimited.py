"""CSV and its relatives with tabs, semicolons or bars."""

import csv
import io
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

from hunchwork.errors import HunchworkError
from hunchwork.formats.sheet import HEAD_ROWS, check_size, filled_rows, find_table
from hunchwork.limits import MAX_CELL_LENGTH
from hunchwork.tables.numerals import parse_number
from hunchwork.tables.raw import RawTable

if TYPE_CHECKING:
    from _csv import Reader

SEPARATORS = "\t;,|"  # In order of preference: commas also occur inside numbers and sentences.
SAMPLE_LENGTH = 200_000

_SEPARATOR_LINE = re.compile(r'(?i)"?sep=([^\w"\r\n])"?[,;\t]*(?=[\r\n])')
_FORMULA = re.compile(r"'*\s*[=+\-@].", re.DOTALL)


def read_delimited(text: str) -> RawTable:
    text = text.removeprefix("\ufeff")
    if text.startswith("```"):  # Copied from Markdown. The first line stays, empty, for the count.
        text = "\n" + text.partition("\n")[2].rstrip().removesuffix("```")
    if stated := _SEPARATOR_LINE.match(text):
        separator, text = stated[1], text[stated.end() :]
    else:
        separator = find_separator(text) or ","
    lines = max(text.count("\n"), text.count("\r"), 1)
    # Refused by a count, before any parsing. Titles and empty lines are no rows, hence the slack.
    rows = lines - text.count("\n\n") - text.count("\n\r") - HEAD_ROWS
    check_size(rows, min(text.count(separator) // lines + 1, 1 if rows < 1 else 2_000))
    data = text.encode(errors="replace")

    def place(position: int) -> str:
        reader = _reader(data, separator)
        for _ in islice(reader, position):
            pass
        return f"line {reader.line_num + 1:,}"

    try:
        table = find_table(_reader(data, separator, strict=True), place)
    except csv.Error:
        _check_quotes(data, separator)
        table = find_table(_reader(data, separator), place)
    if "'" in text:
        table = replace(
            table,
            names=_without_guards(table.names),
            columns=[_without_guards(cells) for cells in table.columns],
        )
    return replace(table, point_is_certain=separator != ";")


def find_separator(text: str) -> str | None:
    """The separator that cuts the most of the first rows into one number of cells."""
    sample = text[:SAMPLE_LENGTH].encode(errors="replace")

    def agreement(separator: str) -> float:
        widths: Counter[int] = Counter()
        with suppress(csv.Error):  # Reading the table will name the fault.
            for _, row in islice(filled_rows(_reader(sample, separator)), HEAD_ROWS):
                widths[len(row)] += 1
        agreeing = max((count for width, count in widths.items() if width > 1), default=0)
        return (agreeing + widths.total() - widths[1]) / max(widths.total(), 1)

    scores = {separator: agreement(separator) for separator in SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] > 0.5 else None


def write_csv(names: Sequence[str], columns: Iterable[Sequence[str]]) -> bytes:
    """UTF-8 with a byte-order mark, without which Excel would garble accents."""
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(_with_guards(names))
    writer.writerows(zip(*map(_with_guards, columns), strict=True))
    return file.getvalue().encode("utf-8-sig", errors="replace")


def _lines(data: bytes) -> Iterator[str]:
    return io.TextIOWrapper(io.BytesIO(data), "utf-8")


def _reader(data: bytes, separator: str, strict: bool = False) -> "Reader":
    return csv.reader(_lines(data), delimiter=separator, skipinitialspace=True, strict=strict)


def _check_quotes(data: bytes, separator: str) -> None:
    """Text after a closing quote is harmless. A quote that swallows the next line is not."""
    reader, lines, start = _reader(data + b"\n\n", separator), _lines(data), 0
    try:
        for _ in reader:
            record = "".join(islice(lines, reader.line_num - start))
            if reader.line_num - start > 1:
                list(_reader(record.replace(" ", "").encode(), separator, strict=True))
            start = reader.line_num
    except csv.Error:
        is_one_line = reader.line_num - start == 1
        too_long = f"a cell is longer than {MAX_CELL_LENGTH:,} characters, the limit"
        fault = too_long if is_one_line else 'a quote (") is opened and never closed'
        raise HunchworkError(f"At line {start + 1:,}, {fault}.") from None


def _is_formula(text: str) -> bool:
    """Text that is already guarded counts too, so that reading undoes exactly one guard."""
    return bool(_FORMULA.match(text)) and math.isnan(parse_number(text.lstrip("'")))


def _with_guards(cells: Sequence[str]) -> Sequence[str]:
    """A leading apostrophe keeps a spreadsheet from running a cell as a formula."""
    guarded = {text: f"'{text}" for text in set(cells) if _is_formula(text)}
    return [guarded.get(text, text) for text in cells] if guarded else cells


def _without_guards(cells: Sequence[str]) -> Sequence[str]:
    if "'" not in "".join(cells):
        return cells
    return [text[1:] if text[:1] == "'" and _is_formula(text) else text for text in cells]
