"""Opening a table of examples from a file of any supported format."""

from hunchwork.errors import HunchworkError
from hunchwork.formats.arff import SIGNATURE, read_arff
from hunchwork.formats.delimited import find_separator, read_delimited
from hunchwork.formats.text import decode, unpack
from hunchwork.formats.xlsx import ZIP_MAGIC, read_xlsx
from hunchwork.tables.raw import RawTable

EXTENSIONS = (".csv", ".tsv", ".tab", ".xlsx", ".xls", ".arff")
OLD_EXCEL_MAGIC = b"\xd0\xcf\x11\xe0"
START_LENGTH = 100_000


def is_table_file(data: bytes, filename: str) -> bool:
    if filename.lower().removesuffix(".gz").endswith(EXTENSIONS):
        return True
    start = unpack(data)[:START_LENGTH]
    if start.startswith(ZIP_MAGIC):
        return b"xl/" in start
    # The marks looked for are ASCII, which this leaves intact whatever the encoding.
    text = start.decode("ascii", errors="ignore").replace("\0", "")
    return bool(SIGNATURE.search(text) or ("\n" in text.strip() and find_separator(text)))


def read_raw_table(data: bytes, filename: str) -> RawTable:
    """Content decides the format. The name only helps to word a complaint."""
    data = unpack(data)
    if data.startswith(ZIP_MAGIC):
        return read_xlsx(data)
    if data.startswith(OLD_EXCEL_MAGIC):
        raise HunchworkError("This workbook is old or has a password. Save it as a plain .xlsx.")
    text = decode(data)
    if SIGNATURE.search(text[:START_LENGTH]):
        return read_arff(text)
    try:
        return read_delimited(text)
    except HunchworkError:
        if filename.lower().removesuffix(".gz").endswith(".arff"):
            return read_arff(text)
        raise
