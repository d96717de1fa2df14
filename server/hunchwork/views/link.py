"""How the linked examples meet the network, and how far the fit has come."""

from collections.abc import Iterator
from typing import Literal

from hunchwork.document.fitting.linked import live_link, matched_columns
from hunchwork.document.model import Document
from hunchwork.document.records import Model
from hunchwork.limits import LITTLE_DATA
from hunchwork.tables.table import MISSING
from hunchwork.views.base import View, Workspace
from hunchwork.views.fitted import Fitting, fit_inputs, fitting_of

MOST_STRAYS = 20


class NodeMatch(Model):
    column: str | None
    missing: int
    strays: list[tuple[str, int]]  # The commonest values that match no state, with their rows.
    more_strays: int
    thin_rows: int


class LinkReport(Model):
    nodes: dict[str, NodeMatch] = {}
    rounds: int = 0
    progress: float = 1
    trouble: str | None = None


class LinkReportView(View):
    lane = "fitting"
    kind: Literal["link_report"]

    def inputs(self, document: Document) -> tuple[object, ...]:
        return fit_inputs(document)

    def previews(self, document: Document, workspace: Workspace) -> Iterator[LinkReport]:
        if fitting := fitting_of(document, workspace):
            first = None
            for fit in fitting.steps():
                first = first or _report(document, fitting)
                yield first.but(rounds=fit.rounds, progress=fit.progress)

    def compute(self, document: Document, workspace: Workspace) -> LinkReport:
        fitting = fitting_of(document, workspace)
        return _report(document, fitting) if fitting else LinkReport()


def _report(document: Document, fitting: Fitting) -> LinkReport:
    link, fit = live_link(document), fitting.latest
    columns = matched_columns(document, link) if link else {}
    nodes = {}
    for variable, counts in zip(document.network, fit.counts, strict=True):
        id = document.node_ids[variable.name]
        read = fitting.read.get(id)
        strays = sorted(read.strays, key=lambda stray: -stray.rows) if read else []
        nodes[id] = NodeMatch(
            column=columns[id].id if read else None,
            missing=int((read.states == MISSING).sum()) if read else 0,
            strays=[(stray.value, stray.rows) for stray in strays[:MOST_STRAYS]],
            more_strays=len(strays[MOST_STRAYS:]),
            thin_rows=int((counts.sum(axis=1) < LITTLE_DATA).sum()),
        )
    return LinkReport(
        nodes=nodes, rounds=fit.rounds, progress=fit.progress, trouble=fitting.trouble
    )
