"""Reading and writing the cells of an example table, by row id."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from hunchwork.document.model import Document
from hunchwork.document.records import DocumentError
from hunchwork.document.sheets.records import BLOCK_ROWS, SEPARATOR, Cells, RowIds, Rows
from hunchwork.limits import MAX_CELL_LENGTH
from hunchwork.tables.table import Positions

# For each block: its number, the rows' offsets in it, and their positions among the rows given.
Grouping = list[tuple[int, Positions, Positions]]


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
        texts = np.empty(len(rows), object)
        for number, offsets, positions in grouping:
            picked = block_of(document, sheet, column, number).pick(offsets.tolist())
            texts[positions] = np.array(picked, object)
        found.append(texts.tolist())
    return found


def write_cells(
    document: Document, sheet: str, rows: RowIds, columns: Mapping[str, Sequence[str]]
) -> Document:
    grouping = _by_block(rows)
    written: list[Cells] = []
    for column, given in columns.items():
        texts = _cleaned(given)
        for number, offsets, positions in grouping:
            block = block_of(document, sheet, column, number)
            cells = np.array(block.texts(), object)
            cells[offsets] = texts[positions]
            written.append(Cells.of(block.id, cells.tolist()))
    return document.put(*written)


def _cleaned(texts: Sequence[str]) -> NDArray[np.object_]:
    if len(longest := max(texts, key=len, default="")) > MAX_CELL_LENGTH:
        limit = f"A cell holds at most {MAX_CELL_LENGTH:,} characters"
        raise DocumentError(f'{limit}, and "{longest[:30]}…" is longer.', "limit")
    if SEPARATOR in "".join(texts):
        texts = [text.replace(SEPARATOR, " ") for text in texts]
    return np.fromiter(map(str.strip, texts), object, len(texts))


def drop_cells(document: Document, sheet: str, column: str | None = None) -> Document:
    prefix = f"{sheet}/{column}/" if column else f"{sheet}/"
    return document.drop(Cells, [id for id in document.cells if id.startswith(prefix)])


def _by_block(rows: RowIds) -> Grouping:
    positions = np.argsort(rows, kind="stable")
    numbers, offsets = np.divmod(rows[positions], BLOCK_ROWS)
    starts = np.flatnonzero(np.diff(numbers, prepend=-1)).tolist()
    return [
        (int(numbers[start]), offsets[start:stop], positions[start:stop])
        for start, stop in zip(starts, [*starts[1:], len(rows)], strict=False)
    ]
