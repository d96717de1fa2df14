"""Opening a file of any supported format. A new format is one line in FORMATS."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from hunchwork.document.model import Document
from hunchwork.document.records import describe_invalid
from hunchwork.errors import HunchworkError, join_words
from hunchwork.formats.adopt import adopt
from hunchwork.formats.bif import read_bif
from hunchwork.formats.hunch import read_hunch
from hunchwork.formats.imported import ImportedNetwork
from hunchwork.formats.text import decode, unpack
from hunchwork.limits import MAX_FILE_BYTES, MAX_NAME_LENGTH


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
        "BIF networks (.bif)", (".bif",), r"(?im)^[ \t]*(network|variable)\b.{0,500}\{", read_bif
    ),
]


def open_bytes(data: bytes, filename: str) -> Opened:
    with naming(filename):
        text = decode(unpack(data))
        content = _format_of(text, filename).read(text)
        if isinstance(content, Document):
            return Opened(content)
        return Opened(adopt(content).named(_stem(filename)), content.remarks)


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


def _format_of(text: str, filename: str) -> Format:
    if not text.strip():
        raise HunchworkError("This file is empty.")
    name = filename.lower().removesuffix(".gz")
    by_content = [format for format in FORMATS if re.search(format.signature, text[:20_000])]
    by_name = [format for format in FORMATS if name.endswith(format.extensions)]
    if not (candidates := by_content or by_name):
        known = join_words(format.title for format in FORMATS)
        raise HunchworkError(f"This kind of file is not supported. Hunchwork opens {known}.")
    return candidates[0]


def _stem(filename: str) -> str:
    stem = Path(re.sub(r"(?i)\.gz$", "", filename)).stem
    return stem[:MAX_NAME_LENGTH].strip() or "Untitled"
