"""Opening documents from Python and the command line."""

import warnings
from collections.abc import Iterable, Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path

from hunchwork.document.model import Document
from hunchwork.errors import HunchworkError
from hunchwork.examples import example
from hunchwork.formats.registry import Opened, naming, open_path, read_file
from hunchwork.formats.table_files import read_raw_table
from hunchwork.tables.guess import guess_specs
from hunchwork.tables.raw import Doubt
from hunchwork.tables.table import Kind, Table, check_column_name
from hunchwork.tables.typed import typed_table


def open_source(source: str | PathLike[str]) -> Opened:
    if isinstance(source, str) and source.startswith("example:"):
        return Opened(example(source.removeprefix("example:")))
    return open_path(Path(source))


def load(source: str | PathLike[str]) -> Document:
    """Open a document, a file in any supported format, or "example:NAME" from the gallery.

    Whatever had to be left out or assumed is reported as a warning.
    """
    opened = open_source(source)
    for remark in opened.remarks:
        warnings.warn(remark, stacklevel=2)
    return opened.document


def open_table(
    source: str | PathLike[str],
    *,
    target: str | None = None,
    merge_spellings: bool = True,
    kinds: Mapping[str, Kind] | None = None,
    ignore: Iterable[str] = (),
) -> Table:
    """`read_table` without the warnings, for callers that show the table's remarks themselves."""
    path = Path(source)
    data = read_file(path)
    ignored = [ignore] if isinstance(ignore, str) else list(ignore)
    kinds = kinds or {}
    with naming(path.name):
        raw = read_raw_table(data, path.name)
        for name in (*kinds, *ignored):
            check_column_name(name, raw.names)
        for name, kind in kinds.items():
            if kind not in ("category", "number"):
                raise HunchworkError(f'"{name}" can be a "category" or a "number", not {kind!r}.')
        if target is None:
            target = next((name for name in reversed(raw.names) if name not in ignored), None)
        if target is None or target in ignored:
            raise HunchworkError("The target column cannot be ignored.")
        raw = replace(raw, declared={**raw.declared, **kinds})
        specs = [
            replace(spec, role="ignored", is_identifier=False) if spec.name in ignored else spec
            for spec in guess_specs(raw, target)
        ]
        if not merge_spellings:
            specs = [replace(spec, merges_spellings=False) for spec in specs]
        return typed_table(raw, specs)


def read_table(
    path: str | PathLike[str],
    *,
    target: str | None = None,
    merge_spellings: bool = True,
    kinds: Mapping[str, Kind] | None = None,
    ignore: Iterable[str] = (),
) -> Table:
    """Read examples from a CSV, TSV, xlsx or ARFF file. The target is the last column by default.

    `kinds` overrules the guess for the columns it names, with "category" or "number". The table's
    `remarks` say what was assumed; those that may mean a wrong reading are also warnings.
    """
    table = open_table(
        path, target=target, merge_spellings=merge_spellings, kinds=kinds, ignore=ignore
    )
    for remark in table.remarks:
        if isinstance(remark, Doubt):
            warnings.warn(remark, stacklevel=2)
    return table
