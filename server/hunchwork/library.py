"""Opening documents from Python and the command line."""

import warnings
from collections.abc import Iterable, Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path

from hunchwork.document.fitting.linked import fitted
from hunchwork.document.model import Document
from hunchwork.document.records import in_order
from hunchwork.document.sheets.building import raw_table
from hunchwork.errors import HunchworkError, join_words, suggest
from hunchwork.examples import example
from hunchwork.formats.hunch import EXTENSION, write_hunch
from hunchwork.formats.registry import Opened, naming, open_path, read_file
from hunchwork.formats.table_files import read_raw_table
from hunchwork.tables.guess import guess_specs
from hunchwork.tables.raw import ColumnSpec, Doubt, RawTable
from hunchwork.tables.table import Kind, Table, check_column_name
from hunchwork.tables.typed import typed_table

TABLE_MARK = "::"  # Between a document and the name of one of its tables.


def open_source(source: str | PathLike[str]) -> Opened:
    if isinstance(source, str) and source.startswith("example:"):
        return Opened(example(source.removeprefix("example:")))
    return open_path(Path(source))


def load(source: str | PathLike[str]) -> Document:
    """Open a document, a file in any supported format, or "example:NAME" from the gallery.

    If its network is linked to an example table, those examples are counted into its tables.
    Whatever had to be left out or assumed is reported as a warning.
    """
    opened = open_source(source)
    for remark in opened.remarks:
        warnings.warn(remark, stacklevel=2)
    return fitted(opened.document)


def check_savable(path: Path) -> None:
    if not path.name.lower().endswith(".json"):
        raise HunchworkError(f"{path} has to end in {EXTENSION}, the one format that is written.")


def save(document: Document, path: str | PathLike[str]) -> None:
    """Write a .hunch.json file. What was there stays whole if that fails."""
    check_savable(path := Path(path))
    draft = path.with_name(f".{path.name}.part")
    try:
        draft.write_text(write_hunch(document), encoding="utf-8", newline="\n")
        draft.replace(path)
    except OSError as error:
        raise HunchworkError(f"Cannot write {path}: {error.strerror}.") from None


def open_table(
    source: str | PathLike[str],
    *,
    target: str | None = None,
    merge_spellings: bool = True,
    kinds: Mapping[str, Kind] | None = None,
    ignore: Iterable[str] = (),
    as_text: bool = False,
) -> Table:
    """`read_table` without the warnings, for callers that show the table's remarks themselves."""
    filename, raw, saved = _read_source(source)
    ignored = [ignore] if isinstance(ignore, str) else list(ignore)
    kinds = dict.fromkeys(raw.names, "category") if as_text else kinds or {}
    with naming(filename):
        for name in (*kinds, *ignored):
            check_column_name(name, raw.names)
        for name, kind in kinds.items():
            if kind not in ("category", "number"):
                raise HunchworkError(f'"{name}" can be a "category" or a "number", not {kind!r}.')
        target = target or next(
            (name for name, spec in saved.items() if spec.role == "target"), None
        )
        if target is None:
            target = next((name for name in reversed(raw.names) if name not in ignored), None)
        if target is None or target in ignored:
            raise HunchworkError("The target column cannot be ignored.")
        raw = replace(raw, declared={**raw.declared, **kinds})
        specs = [
            _as_saved(spec, saved.get(spec.name), spec.name in kinds)
            for spec in guess_specs(raw, target)
        ]
        specs = [
            replace(spec, role="ignored", is_identifier=False) if spec.name in ignored else spec
            for spec in specs
        ]
        if not merge_spellings:
            specs = [replace(spec, merges_spellings=False) for spec in specs]
        return typed_table(raw, specs)


def _read_source(source: str | PathLike[str]) -> tuple[str, RawTable, dict[str, ColumnSpec]]:
    """A name for errors, the table's text, and how a document says to read its columns."""
    file, _, wanted = str(source).partition(TABLE_MARK)
    if not file.startswith("example:") and not file.lower().endswith((".json", ".json.gz")):
        path = Path(source)
        data = read_file(path)
        with naming(path.name):
            return path.name, read_raw_table(data, path.name), {}
    document = open_source(file).document
    sheets = {sheet.name: sheet for sheet in in_order(document.sheets.values())}
    if not sheets:
        raise HunchworkError(f"{file} has no example table.")
    if not wanted and len(sheets) > 1:
        choices = join_words((f'"{file}{TABLE_MARK}{name}"' for name in sheets), "or")
        raise HunchworkError(f"{file} has several tables. Ask for {choices}.")
    if (sheet := sheets.get(wanted or next(iter(sheets)))) is None:
        raise HunchworkError(f'{file} has no table named "{wanted}". {suggest(wanted, sheets)}')
    fixed = {column.name: column.kind for column in sheet.columns if column.is_kind_fixed}
    raw = replace(raw_table(document, sheet.id), declared=fixed)
    return Path(file).name, raw, {column.name: column.spec for column in sheet.columns}


def _as_saved(guessed: ColumnSpec, saved: ColumnSpec | None, is_overruled: bool) -> ColumnSpec:
    """A document's own settings hold, but a column that has just changed role is guessed afresh."""
    if saved is None or (saved.role == "target") != (guessed.role == "target"):
        return guessed
    return replace(saved, kind=guessed.kind) if is_overruled else saved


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
