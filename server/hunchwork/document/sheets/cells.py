"""Reading and writing the cells of an example table, by row id."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from hunchwork.document.model import Document
from hunchwork.document.records import DocumentError
from hunchwork.document.sheets.records import BLOCK_ROWS, SEPARATOR, Cells, RowIds, Rows
from hunchwork.limits import MAX_CELL_LENGTH

# For each block: its number, the rows' offsets in it, and their positions among the rows given.
Grouping = list[tuple[int, list[int], list[int]]]


def block_of(document: Document, sheet: str, column: str, number: int) -> Cells:
    id = f"{sheet}/{column}/{number}"
    return document.cells.get(id) or Cells.blank(id)


def blocks_of(document: Document, sheet: str, column: str) -> Iterator[Cells]:
    """Every block of a column, so that joined together they are indexed by row id."""
    for start in range(0, document.get(Rows, sheet).issued, BLOCK_ROWS):
        yield block_of(document, sheet, column, start // BLOCK_ROWS)


def read_cells(
    document: Document, sheet: str, columns: Sequence[str], rows: RowIds
) -> list[list[str]]:
    """Each column's text in the given rows."""
    grouping = _by_block(rows)
    found = []
    for column in columns:
        texts = [""] * len(rows)
        for number, offsets, positions in grouping:
            picked = block_of(document, sheet, column, number).pick(offsets)
            for position, text in zip(positions, picked, strict=True):
                texts[position] = text
        found.append(texts)
    return found


def write_cells(
    document: Document, sheet: str, rows: RowIds, columns: Mapping[str, Sequence[str]]
) -> Document:
    grouping = _by_block(rows)
    written: list[Cells] = []
    for column, texts in columns.items():
        for number, offsets, positions in grouping:
            block = block_of(document, sheet, column, number)
            cells = block.texts()
            for offset, position in zip(offsets, positions, strict=True):
                cells[offset] = texts[position].replace(SEPARATOR, " ").strip()
            if max(map(len, cells)) > MAX_CELL_LENGTH:
                start = max(cells, key=len)[:30]
                message = (
                    f'A cell holds at most {MAX_CELL_LENGTH:,} characters: "{start}…" is longer.'
                )
                raise DocumentError(message, "limit")
            written.append(Cells.of(block.id, cells))
    return document.put(*written)


def drop_cells(document: Document, sheet: str, column: str | None = None) -> Document:
    prefix = f"{sheet}/{column}/" if column else f"{sheet}/"
    return document.drop(Cells, [id for id in document.cells if id.startswith(prefix)])


def _by_block(rows: RowIds) -> Grouping:
    positions = np.argsort(rows, kind="stable")
    numbers, offsets = np.divmod(rows[positions], BLOCK_ROWS)
    starts = np.flatnonzero(np.diff(numbers, prepend=-1)).tolist()
    return [
        (int(numbers[start]), offsets[start:stop].tolist(), positions[start:stop].tolist())
        for start, stop in zip(starts, [*starts[1:], len(rows)], strict=False)
    ]
