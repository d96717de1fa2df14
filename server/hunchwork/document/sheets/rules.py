"""The rules that keep an example table's records consistent."""

from hunchwork.document.model import Document
from hunchwork.document.records import DocumentError, repeated
from hunchwork.document.sheets.cells import read_cells
from hunchwork.document.sheets.records import BLOCK_ROWS, Learner, Rows, Sheet
from hunchwork.limits import MAX_COLUMNS, MAX_EXAMPLE_CELLS, MAX_ROWS


def check_size(name: str, rows: int, columns: int) -> None:
    """Called before a table grows, so that a refusal costs no memory."""
    if rows > MAX_ROWS or columns > MAX_COLUMNS or rows * columns > MAX_EXAMPLE_CELLS:
        raise DocumentError(
            f"{name} would have {rows:,} rows and {columns:,} columns. The limits are "
            f"{MAX_ROWS:,} rows, {MAX_COLUMNS:,} columns and {MAX_EXAMPLE_CELLS:,} cells.",
            "limit",
        )


def check_sheets(document: Document, valid: Document) -> None:
    for id in document.rows.keys() | document.learners.keys() | document.sheets.keys():
        sheet, rows = document.get(Sheet, id), document.get(Rows, id)
        if sheet is not valid.sheets.get(id):
            _check_columns(sheet)
        for pin in document.get(Learner, id).pins:
            for column in (pin.column, *(column for column, _ in pin.path)):
                sheet.column(column)
        check_size(sheet.name, len(rows.order), len(sheet.columns))
    if valid.sheets:  # With no earlier tables, the cells were all written along with their rows.
        _check_for_lost_cells(document, valid)


def _check_columns(sheet: Sheet) -> None:
    columns = sheet.columns
    if name := repeated(c.name for c in columns) or repeated(c.id for c in columns):
        raise DocumentError(f'{sheet.name} already has a column named "{name}".', ids=[sheet.id])
    if sum(column.role == "target" for column in columns) > 1:
        raise DocumentError(f"{sheet.name} can have only one target.", ids=[sheet.id])


def _check_for_lost_cells(document: Document, valid: Document) -> None:
    """After another tab's edit, an undo could leave text without its row or column."""
    lost = DocumentError("That row or column has been deleted.", "gone")
    written = []
    if document.cells is not valid.cells:
        written = [id for id, cells in document.cells.items() if cells is not valid.cells.get(id)]
    columns = {f"{s.id}/{column.id}" for s in document.sheets.values() for column in s.columns}
    for id in written if document.sheets is valid.sheets else document.cells:
        if id.rpartition("/")[0] not in columns:
            raise lost

    for id, rows in document.rows.items():
        if (old := valid.rows.get(id, rows)) is not rows:
            ids = [column.id for column in document.sheets[id].columns]
            if any(map(any, read_cells(document, id, ids, old.order[~rows.has(old.order)]))):
                raise lost
    deleted = {id: rows.deleted() for id, rows in document.rows.items()} if written else {}
    for id in written:
        sheet, _, number = id.split("/")
        offsets = deleted[sheet] - int(number) * BLOCK_ROWS
        if any(document.cells[id].pick(offsets[(offsets >= 0) & (offsets < BLOCK_ROWS)].tolist())):
            raise lost
