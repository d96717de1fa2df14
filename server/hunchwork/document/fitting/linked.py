"""The tables that a network has once its examples are counted in."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from hunchwork.bayes.fitting import Fit, blend, count, fit
from hunchwork.bayes.network import Floats
from hunchwork.bayes.rows import RowError, bad_rows
from hunchwork.bayes.sampling import Cases
from hunchwork.document.fitting.matching import NodeCases, as_cases, column_for, read_states
from hunchwork.document.link import Link
from hunchwork.document.model import Document
from hunchwork.document.records import DocumentError, in_order
from hunchwork.document.sheets.building import raw_table
from hunchwork.document.sheets.records import SheetColumn
from hunchwork.errors import HunchworkError, join_words, suggest
from hunchwork.tables.table import Column, Table
from hunchwork.tables.typed import typed_table
from hunchwork.wording import count as count_of


def live_link(document: Document) -> Link | None:
    link = document.links.get("link")
    return link if link and link.sheet in document.sheets else None


def matched_columns(document: Document, link: Link) -> dict[str, SheetColumn]:
    """The column of each node that has one."""
    columns = document.sheets[link.sheet].columns
    by_id, by_name = {c.id: c for c in columns}, {c.name: c for c in columns}
    found = {}
    for id, node in document.nodes.items():
        chosen = link.columns.get(id, "")
        column = by_id.get(chosen or "") or by_name.get(column_for(node, list(by_name)) or "")
        if column and chosen is not None:
            found[id] = column
    return found


def read_linked(
    document: Document, link: Link, typed: Callable[[SheetColumn], Column]
) -> dict[str, NodeCases]:
    return {
        id: read_states(document.nodes[id], typed(column), link.values.get(id, {}))
        for id, column in matched_columns(document, link).items()
    }


def own_cases(document: Document, imagined: float) -> list[Floats]:
    """The designer's numbers, as that many cases in each row. They have to be distributions."""
    network = document.network
    for variable in network:
        for row in bad_rows(variable.table).tolist():
            message = str(RowError(network, variable.name, row))
            raise DocumentError(message, "row", [document.node_ids[variable.name]], row)
    return [variable.table * imagined for variable in network]


def fit_linked(document: Document, link: Link, read: Mapping[str, NodeCases]) -> Iterator[Fit]:
    cases = as_cases(in_order(document.nodes.values()), read, len(document.rows[link.sheet].order))
    if link.uses_em:
        return fit(document.network, cases, own_cases(document, link.imagined))
    return iter([Fit(count(document.network, cases))])


def with_counts(
    document: Document, counts: Sequence[Floats], imagined: Sequence[Floats]
) -> Document:
    """The document with these counts taken into its own tables, and so with no link."""
    tables = []
    for node, seen, supposed in zip(
        in_order(document.nodes.values()), counts, imagined, strict=True
    ):
        own, totals = document.chances[node.id], seen.sum(axis=1)
        is_counted = totals > 0
        values = np.where(is_counted[:, None], blend(seen, supposed, own.values), own.values)
        totals = np.where(is_counted, totals + supposed.sum(axis=1), own.totals)
        tables.append(own.but(values=values, totals=totals, unfilled=own.unfilled & ~is_counted))
    return replace(document.put(*tables), links={})


def fitted(document: Document) -> Document:
    """The document as its characters believe it: with any linked examples counted in."""
    if (link := live_link(document)) is None:
        return document
    specs = [column.spec for column in document.sheets[link.sheet].columns]
    table = typed_table(raw_table(document, link.sheet), specs)
    *_, last = fit_linked(document, link, read_linked(document, link, lambda c: table[c.name]))
    return with_counts(document, last.counts, own_cases(document, link.imagined))


def cases_in(document: Document, table: Table) -> tuple[Cases, list[str]]:
    """A table's rows as cases, and remarks. A value that is no state is an error here."""
    nodes, read, used = in_order(document.nodes.values()), {}, set()
    for node in nodes:
        if (name := column_for(node, table.names)) is None:
            continue
        used.add(name)
        read[node.id] = read_states(node, table[name])
        for value, rows, first in read[node.id].strays:
            raise HunchworkError(
                f'"{value}" in column "{name}" is no state of {node.name} (row {first + 1:,}; '
                f"{count_of(rows, 'row')} in all). {suggest(value, (s.name for s in node.states))}"
            )
    if not read:
        wanted = join_words((node.name for node in nodes), "or") or "a node"
        raise HunchworkError(f"No column is named {wanted}. They are {join_words(table.names)}.")
    remarks = []
    if lacking := [node.name for node in nodes if node.id not in read]:
        remarks.append(f"There is no column for {join_words(lacking)}.")
    if spare := [name for name in table.names if name not in used]:
        remarks.append(f"There is no node for {join_words(spare)}.")
    return as_cases(nodes, read, len(table)), remarks
