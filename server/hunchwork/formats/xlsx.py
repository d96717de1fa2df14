"""Excel workbooks."""

import io
import re
import zipfile
import zlib
from dataclasses import replace
from datetime import datetime

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from hunchwork.errors import HunchworkError, join_words
from hunchwork.formats.sheet import HEAD_ROWS, check_size, find_table
from hunchwork.limits import MAX_FILE_BYTES
from hunchwork.tables.numerals import format_number
from hunchwork.tables.raw import Doubt, RawTable

ZIP_MAGIC = b"PK\x03\x04"
MOST_PACKING = 200  # Real sheets shrink about tenfold when zipped.


def read_xlsx(data: bytes) -> RawTable:
    """The first visible sheet that holds a table."""
    try:
        _check_archive(data)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            names = [
                sheet.name
                for sheet in book.sheets_metadata
                if sheet.typ == SheetTypeEnum.WorkSheet
                and sheet.visible == SheetVisibleEnum.Visible
            ]
            for chosen in names:
                sheet = book.get_sheet_by_name(chosen, load_merged_cells=False)
                if sheet.height > 1 and sheet.width > 1:
                    return _read_sheet(sheet, [name for name in names if name != chosen])
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise HunchworkError("This file is damaged, or is not an Excel workbook.") from None
    raise HunchworkError("No sheet holds a table of at least two rows and two columns.")


def _check_archive(data: bytes) -> None:
    """Refuse a small file that would fill the memory, before calamine loads it."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        most = min(4 * MAX_FILE_BYTES, max(MOST_PACKING * len(data), MAX_FILE_BYTES // 8))
        if sum(part.file_size for part in archive.infolist()) > most:
            raise HunchworkError(f"This workbook unpacks to more than {most >> 20} MB, the limit.")
        for part in archive.infolist():
            letters, rows = {b"A"}, 0
            with archive.open(part) as file:  # Reading also fails if the stated size is untrue.
                while piece := file.read(1 << 22):
                    letters.update(re.findall(rb'<c r="([A-Z]{2,3})[0-9]', piece))
                    rows = max([rows, *map(int, re.findall(rb'<row r="([0-9]{1,9})"', piece))])
            # Calamine fills in the whole rectangle up to the farthest cell.
            width = max(
                sum((letter - 64) * 26**at for at, letter in enumerate(reversed(name)))
                for name in letters
            )
            check_size(rows - HEAD_ROWS, width if rows > HEAD_ROWS else 1)


def _read_sheet(sheet: CalamineSheet, others: list[str]) -> RawTable:
    rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    table = find_table(
        (list(map(_shown, row)) for row in rows), lambda at: f'row {at + 1:,} of "{sheet.name}"'
    )
    if not others:
        return table
    left = join_words(f'"{name}"' for name in others)
    remark = Doubt(f'Read the sheet "{sheet.name}", and left out {left}.')
    return replace(table, remarks=(remark, *table.remarks))


def _shown(value: object) -> str:
    match value:
        case bool():
            return "TRUE" if value else "FALSE"
        case float():
            return format_number(value)
        case datetime():
            return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
        case CellError():
            return value.value
    return str(value)
