"""Opening a table of examples from a file of any supported format."""

from hunchwork.formats.delimited import read_delimited
from hunchwork.formats.text import decode, unpack
from hunchwork.tables.raw import RawTable


def is_table_file(data: bytes, filename: str) -> bool:
    return filename.lower().removesuffix(".gz").endswith((".csv", ".tsv", ".xlsx", ".arff"))


def read_raw_table(data: bytes, filename: str) -> RawTable:
    return read_delimited(decode(unpack(data)))
