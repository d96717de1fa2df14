"""A table as a file or the clipboard gives it: text, with nothing guessed yet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from hunchwork.tables.table import Kind, Role


class Doubt(str):
    """A remark that the table may have been misread, as opposed to one that merely informs."""


@dataclass(frozen=True)
class RawTable:
    names: Sequence[str]  # Unique and not empty.
    columns: Sequence[Sequence[str]]  # Each column's cells, without surrounding spaces.
    declared: Mapping[str, Kind] = field(default_factory=dict)  # Kinds that the file itself states.
    remarks: tuple[str, ...] = ()
    point_is_certain: bool = True  # Whether the kind of file rules out `1.234` being 1234.


@dataclass(frozen=True)
class ColumnSpec:
    """How to read one column's text."""

    name: str
    kind: Kind
    role: Role
    decimal_comma: bool = False
    merges_spellings: bool = True
    is_identifier: bool = False  # Ignored because it only names the rows.
