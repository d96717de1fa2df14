"""A range of rows from a probability table."""

from collections.abc import Iterator
from typing import Literal

import numpy as np

from hunchwork.bayes.rows import bad_rows
from hunchwork.document.chances import Chances
from hunchwork.document.model import Document
from hunchwork.document.records import Id, Index, Model
from hunchwork.views.base import View, Workspace
from hunchwork.views.fitted import fit_inputs, fitting_of


class ChanceRows(Model):
    layout: str
    axes: list[tuple[str, list[str]]]  # The parents and then the node: each id, with its state ids.
    start: int
    rows: list[list[float]]
    unfilled: list[int]  # Row numbers in the whole table, of the rows sent.
    bad: dict[int, float]  # The rows sent that do not sum to 1, with their sums.
    totals: list[float]  # How many cases each row sent was counted from, or 0.


class ChanceRowsView(View):
    kind: Literal["chance_rows"]
    node: Id
    start: Index
    stop: Index

    def inputs(self, document: Document) -> tuple[object, ...]:
        return (document.chances.get(self.node),)

    def compute(self, document: Document, workspace: Workspace) -> ChanceRows:
        chances = document.get(Chances, self.node)
        rows = chances.values[self.start : self.stop]
        unfilled = np.flatnonzero(chances.unfilled[self.start : self.stop]) + self.start
        return ChanceRows(
            layout=chances.layout,
            axes=[(id, list(states)) for id, states in chances.axes],
            start=self.start,
            rows=rows.tolist(),
            unfilled=unfilled.tolist(),
            totals=chances.totals[self.start : self.stop].tolist(),
            bad={self.start + int(row): float(rows[row].sum()) for row in bad_rows(rows)},
        )


class FittedRowsView(ChanceRowsView):
    """The rows with the linked examples counted in. Their totals are those examples alone."""

    lane = "fitting"
    kind: Literal["fitted_rows"]  # type: ignore[assignment]

    def inputs(self, document: Document) -> tuple[object, ...]:
        return fit_inputs(document)

    def previews(self, document: Document, workspace: Workspace) -> Iterator[ChanceRows]:
        if fitting := fitting_of(document, workspace):
            own = super().compute(document, workspace)
            yield from (own for _ in fitting.steps())

    def compute(self, document: Document, workspace: Workspace) -> ChanceRows:
        if (fitting := fitting_of(document, workspace)) is None:
            return super().compute(document, workspace)
        rows = super().compute(fitting.applied_to(document), workspace)
        counts = fitting.latest.counts[document.network.index(document.nodes[self.node].name)]
        return rows.but(totals=counts[self.start : self.stop].sum(axis=1).tolist())


class FoundRow(Model):
    row: int | None


class NextRowView(View):
    """The first row with a flag after a given one, going round to the top if need be."""

    kind: Literal["next_chance_row"]
    node: Id
    flag: Literal["unfilled", "bad"]
    after: int

    def inputs(self, document: Document) -> tuple[object, ...]:
        return (document.chances.get(self.node),)

    def compute(self, document: Document, workspace: Workspace) -> FoundRow:
        chances = document.get(Chances, self.node)
        rows = bad_rows(chances.values) if self.flag == "bad" else np.flatnonzero(chances.unfilled)
        if not len(rows):
            return FoundRow(row=None)
        return FoundRow(row=int(rows[np.searchsorted(rows, self.after, "right") % len(rows)]))
