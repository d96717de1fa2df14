"""From a table's text to typed columns, with a remark for everything that was assumed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from hunchwork.errors import join_words
from hunchwork.tables.cells import encode, read_labels
from hunchwork.tables.guess import guess_spec
from hunchwork.tables.numerals import (
    BLANKS,
    bare_negative,
    decimal_mark,
    parse_number,
    parse_numbers,
)
from hunchwork.tables.raw import ColumnSpec, Doubt, RawTable
from hunchwork.tables.table import Categories, Column, Numbers, Role, Table


def typed_table(raw: RawTable, specs: Sequence[ColumnSpec]) -> Table:
    columns, remarks = [], list(raw.remarks)
    for spec, cells in zip(specs, raw.columns, strict=True):
        column, assumed = _typed_column(spec, cells)
        columns.append(replace(column, is_declared=spec.name in raw.declared))
        if spec.role != "ignored":
            remarks += assumed
        elif spec.is_identifier:
            remarks.append(f'"{spec.name}" only names the rows, so it is ignored.')
    return Table(columns, [*remarks, *doubts_about_numbers(raw, specs)])


def retarget(table: Table, name: str) -> Table:
    """The table as it would have been read with `name` for its target."""
    chosen, former = table[name], table.target
    if chosen is former:
        return table
    recast = {chosen: _recast(chosen, "target")}
    if former is not None:
        recast[former] = _recast(former, "attribute")
    return Table((recast.get(column, column) for column in table.columns), table.remarks)


def _recast(column: Column, role: Role) -> Column:
    """Only whole numbers change kind with their role: as a target, a few of them are classes."""
    if column.is_declared or isinstance(column, Numbers) != (role == "target"):
        return replace(column, role=role)
    if isinstance(column, Numbers):
        cells = [str(value).removesuffix(".0").strip("na") for value in column.values.tolist()]
    else:
        texts = [*column.labels, ""]
        cells = [texts[code] for code in column.codes.tolist()]
    spec = replace(guess_spec(column.name, cells, role == "target"), role=role)
    if (spec.kind == "number") == isinstance(column, Numbers):
        return replace(column, role=role)
    return _typed_column(spec, cells)[0]


def _typed_column(spec: ColumnSpec, cells: Sequence[str]) -> tuple[Column, list[str]]:
    if spec.kind == "number":
        return _number_column(spec, cells)
    labels, codes, merged = read_labels([encode(cells)], spec.merges_spellings)
    column = Categories(spec.name, spec.role, labels, codes, spec.merges_spellings)
    merges = [f'"{text}" as "{label}"' for label, texts in merged.items() for text in texts]
    return column, [f'In "{spec.name}", read {join_words(merges)}.'] if merges else []


def _number_column(spec: ColumnSpec, cells: Sequence[str]) -> tuple[Column, list[str]]:
    values = parse_numbers(cells, spec.decimal_comma)
    strays = [
        f'"{cells[row][:40]}" in row {row + 1:,}'
        for row in np.flatnonzero(np.isnan(values)).tolist()
        if cells[row] not in BLANKS
    ]
    remarks: list[str] = []
    if strays:
        outcome = "which is read as missing" if len(strays) == 1 else "which are read as missing"
        listed = join_words(strays, most=5)
        remarks.append(Doubt(f'"{spec.name}" holds numbers, except for {listed}, {outcome}.'))
    if "%" in "".join(cells):
        remarks.append(f'Percentages in "{spec.name}" are read as fractions: 50% is 0.5.')
    return Numbers(spec.name, spec.role, values), remarks


def doubts_about_numbers(raw: RawTable, specs: Sequence[ColumnSpec]) -> Iterator[str]:
    """Point out numbers that could have been read another way."""
    yield from _doubts_about_marks(raw, specs)
    for spec, cells in zip(specs, raw.columns, strict=True):
        if spec.kind == "number" and spec.role != "ignored" and (text := bare_negative(cells)):
            yield Doubt(
                f'In "{spec.name}", "{text}" is read as {parse_number(text):g}, as in accounts. '
                "If it is a label, change the column's kind to categories."
            )


def _doubts_about_marks(raw: RawTable, specs: Sequence[ColumnSpec]) -> Iterator[str]:
    """Point out `1,234` and `1.234` where nothing in the file says which way they read."""
    numeric = [
        (spec, cells, decimal_mark(cells))
        for spec, cells in zip(specs, raw.columns, strict=True)
        if spec.kind == "number"
    ]
    if len({mark for _, _, mark in numeric} & {"point", "comma"}) == 1:
        return
    for spec, cells, mark in numeric:
        if mark != "either" or spec.role == "ignored":
            continue
        doubtful = (cell for cell in cells if "," in cell or not raw.point_is_certain)
        if text := next((cell for cell in doubtful if decimal_mark([cell])), None):
            chosen = parse_number(text, spec.decimal_comma)
            other = parse_number(text, not spec.decimal_comma)
            yield Doubt(
                f'In "{spec.name}", "{text}" is read as {chosen:g}, but could mean {other:g}. '
                "If so, save the numbers with a decimal point and no thousands separators."
            )
