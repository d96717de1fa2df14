"""The portable document file, .hunch.json. It is laid out to diff well: one element a line."""

import json

from pydantic_core import from_json

from hunchwork.document.model import Document
from hunchwork.document.portable import VERSION, Portable
from hunchwork.errors import HunchworkError
from hunchwork.limits import MAX_FILE_BYTES

EXTENSION = ".hunch.json"


def read_hunch(text: str) -> Document:
    try:
        data = from_json(text)
    except ValueError as error:
        raise HunchworkError(f"This is not valid JSON: {error}.") from None
    if not isinstance(data, dict) or data.get("format") != "hunchwork":
        raise HunchworkError('This JSON is not a document: it lacks "format": "hunchwork".')
    if isinstance(version := data.get("version"), int) and version > VERSION:
        raise HunchworkError(
            f"This file has format version {version}, and this Hunchwork reads up to {VERSION}. "
            "Update Hunchwork to open it."
        )
    return Portable.model_validate(data).document()


def write_hunch(document: Document) -> str:
    text = _lay_out(Portable.of(document).model_dump(mode="json", exclude_defaults=True), "") + "\n"
    if len(text.encode()) > MAX_FILE_BYTES:
        raise HunchworkError(
            f"This document would make a file of over {MAX_FILE_BYTES >> 20} MB, which could not "
            "be opened again. Download its tables as CSV, or copy the data folder."
        )
    return text


def _lay_out(value: object, indent: str) -> str:
    inner = indent + "  "
    if isinstance(value, dict) and any(map(_is_nested, value.values())):
        lines = [f"{inner}{_inline(key)}: {_lay_out(item, inner)}" for key, item in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and _is_nested(value):
        return "[\n" + ",\n".join(inner + _lay_out(item, inner) for item in value) + f"\n{indent}]"
    return _inline(value)


def _is_nested(value: object) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], list | dict)


_inline = json.JSONEncoder(ensure_ascii=False).encode
