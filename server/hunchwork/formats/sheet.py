"""Finding the table in rows of text, whether they come from a CSV file or a spreadsheet."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from statistics import median_high

from hunchwork.errors import HunchworkError, join_words
from hunchwork.limits import (
    MAX_CELL_LENGTH,
    MAX_COLUMNS,
    MAX_EXAMPLE_CELLS,
    MAX_NAME_LENGTH,
    MAX_ROWS,
)
from hunchwork.tables.numerals import decimal_mark, parse_number
from hunchwork.tables.raw import Doubt, RawTable

Row = list[str]
Numbered = tuple[int, Row]
Place = Callable[[int], str]  # From a row's position in the file to words such as "line 7".

HEAD_ROWS = 200  # Enough to tell what a table's rows are like.
BATCH_CELLS = 20_000  # Few enough to be turned into columns inside the processor's cache.

_TOTAL = re.compile(r"(?i)(grand )?(totals?|sum):?")


def check_size(rows: int, columns: int) -> None:
    for count, limit, things in (
        (columns, MAX_COLUMNS, "columns"),
        (rows, MAX_ROWS, "rows"),
        (rows * columns, MAX_EXAMPLE_CELLS, "cells"),
    ):
        if count > limit:
            raise HunchworkError(f"This table has more than {limit:,} {things}, the limit.")


def filled_rows(rows: Iterable[Row]) -> Iterator[Numbered]:
    return ((position, row) for position, row in enumerate(rows) if any(map(str.strip, row)))


def find_table(rows: Iterable[Row], place: Place) -> RawTable:
    """The table under its header, without titles, empty rows, empty columns or a row index."""
    body = filled_rows(rows)
    head = [(at, [cell.strip() for cell in row]) for at, row in islice(body, HEAD_ROWS)]
    if not head:
        raise HunchworkError("There is no table here: every cell is empty.")
    start = _header_position([row for _, row in head])
    titles, (header_at, header), below = head[:start], head[start], head[start + 1 :]
    remarks: list[str] = []
    if titles:
        skipped = join_words((f'"{" ".join(filter(None, row))[:60]}"' for _, row in titles), most=3)
        remarks.append(f"The table starts at {place(header_at)}, below {skipped}.")
    if _is_data(header, [row for _, row in below]):
        remarks.append(Doubt("The first row looks like an example, so the columns are numbered."))
        header, below = [f"Column {at + 1}" for at in range(len(header))], head[start:]
    elif _lacks_index_name(header, [row for _, row in below]):
        header = ["", *header]
    while not header[-1] and not any(any(row[len(header) - 1 :]) for _, row in below):
        header = header[:-1]
    check_size(0, sum(map(bool, header)))
    check_names(header, lambda _: place(header_at))
    columns = gather_columns(header, _fitted(chain(below, body), header, place), place)
    _drop_margins(columns, remarks)
    return _named(header, columns, remarks)


def check_names(names: Sequence[str], place: Place) -> None:
    seen: dict[str, int] = {}
    for at, name in enumerate(names):
        if len(name) > MAX_NAME_LENGTH:
            raise HunchworkError(
                f"At {place(at)}, a column's name is longer than {MAX_NAME_LENGTH} characters."
            )
        if name and seen.setdefault(name, at) != at:
            raise HunchworkError(
                f'At {place(at)}, the name "{name}" is repeated, in columns {seen[name] + 1} and '
                f"{at + 1}. Give each column its own name."
            )


def gather_columns(header: Row, rows: Iterator[Numbered], place: Place) -> list[list[str]]:
    """Turn rows as wide as the header into trimmed columns, whose equal cells share memory."""
    width = len(header)
    columns: list[list[str]] = [[] for _ in header]
    repeats = [True] * width
    while batch := list(islice(rows, max(128, BATCH_CELLS // width))):
        check_size(len(columns[0]) + len(batch), min(width, MAX_COLUMNS))
        flat = list(chain.from_iterable(row for _, row in batch))
        for at, column in enumerate(columns):
            cells = flat[at::width]
            if len("".join(cells)) > MAX_CELL_LENGTH < len(longest := max(cells, key=len)):
                raise HunchworkError(
                    f"At {place(batch[cells.index(longest)][0])}, a cell is longer than "
                    f"{MAX_CELL_LENGTH:,} characters, the limit."
                )
            if repeats[at]:
                shared = {text: text.strip() for text in set(cells)}
                repeats[at] = len(shared) < 0.9 * len(cells)
            column.extend(map(shared.__getitem__ if repeats[at] else str.strip, cells))
    return columns


def _fitted(rows: Iterable[Numbered], header: Row, place: Place) -> Iterator[Numbered]:
    """Rows of the header's width. They may differ from it only by separators at the end."""
    width = len(header)
    last = max(at for at, name in enumerate(header) if name)
    for position, row in rows:
        if len(row) != width:
            if len(row) <= last or any(map(str.strip, row[width:])):
                raise HunchworkError(
                    f"At {place(position)}, the row has {len(row):,} "
                    f"{'cell' if len(row) == 1 else 'cells'}, but the header has {width:,}."
                )
            row = row[:width] + [""] * (width - len(row))
        if last and row[last].strip() == header[last] and _same_names(row, header):
            raise HunchworkError(f"At {place(position)}, the header is repeated. Delete that row.")
        yield position, row


def _same_names(row: Row, header: Row) -> bool:
    return all(cell.strip(" \ufeff") == name for cell, name in zip(row, header, strict=True))


def _header_position(rows: list[Row]) -> int:
    """The first row that is not a title or a note."""
    counts = [sum(map(bool, row)) for row in rows]
    usual = median_high(counts[len(counts) // 2 :])
    first_full = next(at for at, count in enumerate(counts) if count >= usual)
    if _is_heading(rows[first_full], rows[first_full + 1 :]):
        usual_title = usual - 1
    else:
        usual_title = max(1, usual // 2)
    for at, row in enumerate(rows[:first_full]):
        corner = next(column for column, cell in enumerate(rows[first_full]) if cell)
        has_empty_corner = counts[at] == usual - 1 and not any(row[: corner + 1])
        if counts[at] > usual_title or has_empty_corner:
            return at
    return first_full


def _is_heading(row: Row, below: list[Row]) -> bool:
    """Whether a row is all words that its columns never use again."""
    return len(below) > 1 and not any(
        _is_number(cell) or _recurs(row, at, below) for at, cell in enumerate(row) if cell
    )


def _is_data(row: Row, below: list[Row]) -> bool:
    """Whether a would-be header is just like the rows below it. Years make fine names."""
    words = [at for at, cell in enumerate(row) if cell and not _is_number(cell)]
    if len(row) < 2 or not below or not all(_recurs(row, at, below) for at in words):
        return False
    if any(other == row for other in below) and len(set(row)) == len(row) == len(words):
        return False  # More likely a header that is repeated.
    return bool(words) or len(set(row)) < len(row) or decimal_mark(row) is not None


def _recurs(row: Row, at: int, below: list[Row]) -> bool:
    return any(other[at : at + 1] == [row[at]] for other in below)


def _is_number(text: str) -> bool:
    return abs(parse_number(text)) >= 0


def _lacks_index_name(header: Row, below: list[Row]) -> bool:
    """R's `write.table` gives the column of row names no cell in the header."""
    return (
        len({row[0] for row in below}) == len(below) > 1
        and all(len(row) == len(header) + 1 for row in below)
        and any(row[-1] for row in below)
    )


def _drop_margins(columns: list[list[str]], remarks: list[str]) -> None:
    """Leave out a last row of totals and a first row of units, which are no examples."""
    if len(columns[0]) < 3:
        return
    label, *sums = [cells[-1] for cells in columns if cells[-1]] or [""]
    is_total = bool(sums and _TOTAL.fullmatch(label)) and all(map(_is_number, sums))
    is_total = is_total and not any(label in cells[:-1] for cells in columns)
    units = [cells for cells in columns if cells[0]]
    are_units = 0 < len(units) < len(columns) and all(
        not _is_number(cells[0]) and cells[0] != "?" and all(map(_is_number, cells[1:HEAD_ROWS]))
        for cells in units
    )
    for applies, at, row in ((is_total, -1, "totals at the end"), (are_units, 0, "units")):
        if applies:
            remarks.append(Doubt(f"A row of {row} is left out."))
            for cells in columns:
                del cells[at]


def _named(header: Row, columns: list[list[str]], remarks: list[str]) -> RawTable:
    kept: dict[str, list[str]] = {}
    for at, (name, cells) in enumerate(zip(header, columns, strict=True)):
        if not name or re.fullmatch(r"Unnamed: \d+", name):
            is_index = not kept and all(map(str.isdigit, cells)) and len(set(cells)) == len(cells)
            if is_index or not any(cells):
                continue
            name = f"Column {at + 1}"
            while name in header:
                name += "'"
            remarks.append(f'A column without a name is now "{name}".')
        kept[name] = cells
    if not kept:
        raise HunchworkError("There is no table here: no column has a name.")
    check_size(0, len(kept))
    return RawTable(list(kept), list(kept.values()), remarks=tuple(remarks))
