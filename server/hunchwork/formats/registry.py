"""Opening a file of any supported format. A new format is one line in FORMATS."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from hunchwork.document.model import Document
from hunchwork.document.records import describe_invalid
from hunchwork.document.sheets.building import add_raw_table, remarks_on
from hunchwork.errors import HunchworkError, join_words
from hunchwork.formats.adopt import adopt
from hunchwork.formats.bif import read_bif
from hunchwork.formats.hunch import read_hunch
from hunchwork.formats.imported import ImportedNetwork
from hunchwork.formats.table_files import is_table_file, read_raw_table
from hunchwork.formats.text import decode, unpack
from hunchwork.limits import MAX_FILE_BYTES, MAX_NAME_LENGTH
from hunchwork.tables.raw import RawTable


@dataclass(frozen=True)
class Opened:
    document: Document
    remarks: tuple[str, ...] = ()  # What was left out or assumed, to tell the user once.


@dataclass(frozen=True)
class Format:
    title: str
    extensions: tuple[str, ...]
    signature: str  # A pattern that the start of such a file matches, whatever it is called.
    read: Callable[[str], Document | ImportedNetwork]


FORMATS = [
    Format("Hunchwork documents (.hunch.json)", (".json",), r"\A\s*\{", read_hunch),
    Format(
        "BIF networks (.bif)",
        (".bif",),
        r"(?im)^[ \t]*(network|variable)\s+(\"[^\"\n]*\"|[^\s,;{]*)\s*\{",
        read_bif,
    ),
]
TABLE_FORMATS = "tables (.csv, .tsv, .xlsx, .arff)"


def read_content(data: bytes, filename: str) -> Document | ImportedNetwork | RawTable:
    with naming(filename):
        data = unpack(data)
        if format := _format_of(data, filename):
            return format.read(decode(data))
        if is_table_file(data, filename):
            return read_raw_table(data, filename)
        known = join_words([*(format.title for format in FORMATS), TABLE_FORMATS])
        raise HunchworkError(f"This kind of file is not supported. Hunchwork opens {known}.")


def as_document(content: Document | ImportedNetwork | RawTable, filename: str) -> Opened:
    if isinstance(content, Document):
        return Opened(content)
    name = stem(filename)
    with naming(filename):
        if isinstance(content, ImportedNetwork):
            return Opened(adopt(content).named(name), content.remarks)
        document = add_raw_table(Document(), "examples", name, content)
        return Opened(document.named(name), remarks_on(content, document.sheets["examples"]))


def open_bytes(data: bytes, filename: str) -> Opened:
    return as_document(read_content(data, filename), filename)


def open_path(path: Path) -> Opened:
    return open_bytes(read_file(path), path.name)


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise HunchworkError(f"Cannot read {path}: {error.strerror}.") from None


@contextmanager
def naming(filename: str) -> Iterator[None]:
    """Put the file's name in front of any complaint about it."""
    try:
        yield
    except ValidationError as error:
        raise HunchworkError(f"{filename}: {describe_invalid(error)}") from None
    except HunchworkError as error:
        raise HunchworkError(f"{filename}: {error}") from None


def _format_of(data: bytes, filename: str) -> Format | None:
    # Signatures are ASCII, which this finds in any encoding without decoding the whole file.
    start = data[:20_000].replace(b"\0", b"").decode("ascii", "ignore")
    if len(data) < 20_000 and not start.strip():
        raise HunchworkError("This file is empty.")
    name = filename.lower().removesuffix(".gz")
    by_content = (format for format in FORMATS if re.search(format.signature, start))
    by_name = (format for format in FORMATS if name.endswith(format.extensions))
    return next(by_content, None) or next(by_name, None)


def stem(filename: str) -> str:
    name = Path(re.sub(r"(?i)\.gz$", "", filename)).stem
    return name[:MAX_NAME_LENGTH].strip() or "Untitled"
