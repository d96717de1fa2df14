"""Weka's attribute-relation file format."""

import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from hunchwork.errors import HunchworkError
from hunchwork.formats.sheet import HEAD_ROWS, check_names, check_size, gather_columns
from hunchwork.tables.raw import Doubt, RawTable
from hunchwork.tables.table import Kind

SIGNATURE = re.compile(r"(?im)^[ \t]*@(relation|attribute)[ \t]")

_QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
_UNCOMMENTED = re.compile(rf"""(?:{_QUOTED}|[^%'"]++|(?<=\w)['"])*+""")
_WORD = re.compile(rf"""{_QUOTED}|[^\s,{{}}]+""")
_ATTRIBUTE = re.compile(rf"(?i)@attribute\s+({_QUOTED}|[^\s{{]++)\s*(\S.*)")
_WEIGHT = re.compile(r"\{\s*[0-9.]+\s*\}$")
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t"}

Lines = Iterator[tuple[int, str]]


class _Attribute(NamedTuple):
    line: int
    name: str
    kind: Kind
    omitted: str  # What a sparse row means by leaving it out.


def read_arff(text: str) -> RawTable:
    lines = _lines(text)
    attributes = _read_header(lines)
    names = [attribute.name for attribute in attributes]
    check_size(text.count("\n") - len(names) - HEAD_ROWS, len(names))
    check_names(names, lambda at: f"line {attributes[at].line:,}")
    weighted: list[int] = []

    def rows() -> Iterator[tuple[int, list[str]]]:
        for number, line in lines:
            if line.endswith("}") and (weight := _WEIGHT.search(line)):
                weighted.append(number)
                line = line[: weight.start()]
            yield number, _read_row(number, line, attributes)

    columns = gather_columns(names, rows(), lambda number: f"line {number:,}")
    remarks = [Doubt(f"Weights, as at line {number:,}, are left out.") for number in weighted[:1]]
    declared = {attribute.name: attribute.kind for attribute in attributes}
    return RawTable(names, columns, declared, tuple(remarks))


def _lines(text: str) -> Lines:
    """Numbered lines without their comments."""
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        end = match.end() if (match := _UNCOMMENTED.match(line)) else 0
        if line[end : end + 1] not in ("", "%"):
            raise HunchworkError(f"At line {number:,}, a quote is opened and never closed.")
        if content := line[:end].strip():
            yield number, content


def _read_header(lines: Lines) -> list[_Attribute]:
    attributes: list[_Attribute] = []
    for number, line in lines:
        if line.lower() == "@data" and attributes:
            return attributes
        if line.lower().startswith("@relation"):
            continue
        if not (match := _ATTRIBUTE.fullmatch(line)) or not (name := _unquoted(match[1]).strip()):
            raise HunchworkError(f'At line {number:,}, expected "@attribute name type".')
        kind = match[2].split()[0].lower()
        if kind in ("numeric", "real", "integer"):
            attributes.append(_Attribute(number, name, "number", "0"))
        elif kind in ("string", "date") or kind.startswith("{"):
            first = _words(match[2])[:1] if kind.startswith("{") else []
            attributes.append(_Attribute(number, name, "category", "".join(first)))
        else:
            raise HunchworkError(f'At line {number:,}, the type "{kind}" is not supported.')
        check_size(0, len(attributes))
    raise HunchworkError('This ARFF file has no "@data" line.')


def _read_row(number: int, line: str, attributes: list[_Attribute]) -> list[str]:
    words, width = _words(line), len(attributes)
    if not line.startswith("{"):
        if len(words) != width:
            raise HunchworkError(
                f"At line {number:,}, expected {width:,} values but found {len(words):,}."
            )
        return words
    if len(words) % 2 or not all(
        re.fullmatch("[0-9]{1,9}", index) and int(index) < width for index in words[::2]
    ):
        raise HunchworkError(
            f"At line {number:,}, expected pairs of a position from 0 to {width - 1} and a value."
        )
    row = [attribute.omitted for attribute in attributes]
    for index, value in zip(words[::2], words[1::2], strict=True):
        row[int(index)] = value
    return row


def _words(text: str) -> list[str]:
    return list(map(_unquoted, _WORD.findall(text)))


def _unquoted(word: str) -> str:
    if word[0] not in "'\"":
        return word
    return re.sub(r"\\(.)", lambda match: _ESCAPES.get(match[1], match[1]), word[1:-1])
