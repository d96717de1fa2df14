"""The document with its linked examples counted in, worked out once for all lanes."""

import operator
from collections.abc import Iterator
from dataclasses import replace
from threading import Lock

from hunchwork.bayes.errors import TooTangled
from hunchwork.bayes.fitting import Fit
from hunchwork.document.fitting.linked import (
    fit_linked,
    live_link,
    own_cases,
    read_linked,
    with_counts,
)
from hunchwork.document.link import Link
from hunchwork.document.model import Document
from hunchwork.views.base import Workspace
from hunchwork.views.sheets.typed import reading, sheet_inputs


def fit_inputs(document: Document) -> tuple[object, ...]:
    link = live_link(document)
    return (
        document.nodes,
        document.chances,
        link,
        *(sheet_inputs(document, link.sheet) if link else ()),
    )


class Fitting:
    """One fit. Whichever lanes are waiting for it take turns to move it on."""

    def __init__(self, document: Document, link: Link, workspace: Workspace) -> None:
        self.inputs = fit_inputs(document)
        self.read = read_linked(
            document, link, lambda column: reading(document, link.sheet, column, workspace).column
        )
        self.trouble: str | None = None  # Why EM could not be used.
        self._document, self._imagined = document, own_cases(document, link.imagined)
        self._fits, self._lock = fit_linked(document, link, self.read), Lock()
        self.latest = next(self._fits)
        self._result: Document | None = None

    def steps(self) -> Iterator[Fit]:
        while self.latest.progress < 1:
            yield self.latest
            with self._lock:
                try:
                    self.latest = next(self._fits, self.latest)
                except TooTangled as error:
                    self.latest, self.trouble = replace(self.latest, progress=1), str(error)

    def applied_to(self, document: Document) -> Document:
        """Its tables are the same objects every time, so that views see no change in them."""
        for _ in self.steps():
            pass
        with self._lock:
            self._result = self._result or with_counts(
                self._document, self.latest.counts, self._imagined
            )
        return replace(document, chances=self._result.chances, links={})


class _Current:
    def __init__(self) -> None:
        self.lock = Lock()
        self.fitting: Fitting | None = None


def fitting_of(document: Document, workspace: Workspace) -> Fitting | None:
    if (link := live_link(document)) is None:
        return None
    current, inputs = workspace.share(_Current), fit_inputs(document)
    with current.lock:
        if not current.fitting or not all(map(operator.is_, inputs, current.fitting.inputs)):
            current.fitting = Fitting(document, link, workspace)
        return current.fitting


def fitted(document: Document, workspace: Workspace) -> Document:
    fitting = fitting_of(document, workspace)
    return fitting.applied_to(document) if fitting else document
