"""Edits that join the network to an example table."""

from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from hunchwork.bayes.sampling import sample
from hunchwork.document.edits.base import Edit
from hunchwork.document.fitting.linked import fitted, matched_columns
from hunchwork.document.fitting.matching import labels_of
from hunchwork.document.link import Link
from hunchwork.document.model import Document
from hunchwork.document.nodes import YES_NO, Node, State
from hunchwork.document.records import DocumentError, Id, Index, new_id, next_rank, unused_name
from hunchwork.document.sheets.building import add_sheet, raw_table
from hunchwork.document.sheets.records import Sheet, SheetColumn
from hunchwork.document.sheets.rules import check_size
from hunchwork.document.structure import restructure
from hunchwork.tables.cells import truth_of
from hunchwork.tables.table import Numbers
from hunchwork.tables.typed import typed_table

# A column with more values than these is a measurement or a name, not a set of states.
MOST_LABELS, MOST_NUMBERS = 100, 12


class LinkSheet(Edit):
    """Make the network follow a table, or with null stop doing so."""

    label = "link examples"
    kind: Literal["link_sheet"]
    sheet: Id | None

    def apply(self, document: Document) -> Document:
        if self.sheet is None:
            return document.drop(Link, ["link"])
        sheet, old = document.get(Sheet, self.sheet).id, document.links.get("link")
        return document.put(Link(sheet=sheet, imagined=old.imagined) if old else Link(sheet=sheet))


class SetLink(Edit):
    label = "change how examples count"
    kind: Literal["set_link"]
    imagined: Annotated[float, Field(ge=0, le=1e9)] | None = None
    uses_em: bool | None = None

    def apply(self, document: Document) -> Document:
        given = self.model_dump(exclude={"kind"}, exclude_none=True)
        return document.put(document.get(Link, "link").but(**given))


class MapColumn(Edit):
    label = "match a column"
    kind: Literal["map_column"]
    node: Id
    column: Id | None

    def apply(self, document: Document) -> Document:
        link = document.get(Link, "link")
        return document.put(link.but(columns={**link.columns, self.node: self.column}))


class MapValue(Edit):
    """Say which state a value means, or with null that it is missing. `forget` undoes that."""

    label = "match a value"
    kind: Literal["map_value"]
    node: Id
    value: str
    state: Id | None = None
    forget: bool = False

    def apply(self, document: Document) -> Document:
        link = document.get(Link, "link")
        chosen = {**link.values.get(self.node, {}), self.value: self.state}
        if self.forget:
            del chosen[self.value]
        return document.put(link.but(values={**link.values, self.node: chosen}))


class KeepFitted(Edit):
    """Make the fitted numbers the designer's own, and unlink."""

    label = "keep the fitted numbers"
    kind: Literal["keep_fitted"]

    def apply(self, document: Document) -> Document:
        return fitted(document)


class SampleSheet(Edit):
    label = "sample a table"
    kind: Literal["sample_sheet"]
    sheet: Id
    rows: Annotated[int, Field(ge=1)]
    missing: Annotated[float, Field(ge=0, le=1)] = 0
    seed: Index = 0

    def apply(self, document: Document) -> Document:
        network = fitted(document).network
        if not len(network) or self.sheet in document.sheets:
            raise DocumentError("Sampling needs a network, and an id for a new table.")
        check_size("The sample", self.rows, len(network))
        rng = np.random.default_rng(self.seed)
        cases = sample(network, self.rows, rng)
        cases[rng.random(cases.shape, np.float32) < self.missing] = -1
        columns = [
            SheetColumn(id=f"c{i}", name=variable.name, is_kind_fixed=True)
            for i, variable in enumerate(network)
        ]
        columns[-1] = columns[-1].but(role="target")
        cells = [
            np.array([*variable.states, ""], object)[states].tolist()
            for variable, states in zip(network, cases.T, strict=True)
        ]
        return add_sheet(document, self.sheet, "Sample", columns, cells)


class NodesFromSheet(Edit):
    """Link a table, and add a node for each of its columns that has none and could be one."""

    label = "add nodes for columns"
    kind: Literal["nodes_from_sheet"]
    sheet: Id

    def apply(self, document: Document) -> Document:
        sheet = document.get(Sheet, self.sheet)
        link = document.links.get("link")
        link = link if link and link.sheet == sheet.id else Link(sheet=sheet.id)
        table = typed_table(raw_table(document, sheet.id), [c.spec for c in sheet.columns])
        taken = {column.id for column in matched_columns(document, link).values()}
        names, nodes, chosen = set(document.node_ids), [], dict(link.columns)
        for rank, column in enumerate(sheet.columns, next_rank(document.nodes.values())):
            typed = table[column.name]
            labels = labels_of(typed)[0]
            most = MOST_NUMBERS if isinstance(typed, Numbers) else MOST_LABELS
            if column.id in taken or column.role == "ignored" or len(labels) > most:
                continue
            names.add(name := unused_name(column.name, names))
            ordered = sorted(labels, key=lambda label: not truth_of(label))  # Yes before no.
            states = tuple(State(id=f"s{i}", name=label) for i, label in enumerate(ordered))
            nodes.append(Node(id=new_id(), rank=rank, name=name, states=states or YES_NO))
            chosen |= {} if name == column.name else {nodes[-1].id: column.id}
        if not nodes:
            raise DocumentError(
                f"Every column of {sheet.name} has a node, is ignored, or has too many values to "
                f"be states (over {MOST_LABELS} words or {MOST_NUMBERS} numbers)."
            )
        return restructure(document, *nodes).put(link.but(columns=chosen))
