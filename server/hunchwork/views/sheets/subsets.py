"""The ways to narrow down which rows of an example table are shown."""

from abc import abstractmethod
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from hunchwork.document.model import Document
from hunchwork.document.records import Id, Model, Text
from hunchwork.document.sheets.cells import blocks_of
from hunchwork.document.sheets.learning import path_by_name
from hunchwork.document.sheets.records import BLOCK_ROWS, Rows, Sheet, TreePath
from hunchwork.tables.contradictions import contradictory_rows
from hunchwork.tables.table import Categories, Numbers
from hunchwork.views.assessment.validation import AssessmentView, TestPlan
from hunchwork.views.base import Workspace
from hunchwork.views.sheets.learning import learned
from hunchwork.views.sheets.typed import Flags, Reading, TypedSheet, reading, typed


class Subset(Model):
    @abstractmethod
    def mask(self, document: Document, sheet: str, workspace: Workspace) -> Flags:
        """For each row, in order, whether it belongs."""


class ColumnSubset(Subset):
    column: Id

    def read(self, document: Document, sheet: str, workspace: Workspace) -> Reading:
        return reading(document, sheet, document.get(Sheet, sheet).column(self.column), workspace)


class WithValues(ColumnSubset):
    """Rows with one of these labels. Null stands for a missing value."""

    kind: Literal["values"]
    values: list[str | None]

    def mask(self, document: Document, sheet: str, workspace: Workspace) -> Flags:
        column = self.read(document, sheet, workspace).column
        if not isinstance(column, Categories):
            return np.ones(len(column), bool)
        wanted = set(self.values)
        return np.array([label in wanted for label in (*column.labels, None)])[column.codes]


class InRange(ColumnSubset):
    kind: Literal["range"]
    least: float | None
    most: float | None

    def mask(self, document: Document, sheet: str, workspace: Workspace) -> Flags:
        column = self.read(document, sheet, workspace).column
        if not isinstance(column, Numbers):
            return np.ones(len(column), bool)
        least = -np.inf if self.least is None else self.least
        most = np.inf if self.most is None else self.most
        return (column.values >= least) & (column.values <= most)


class WithStrays(ColumnSubset):
    kind: Literal["strays"]

    def mask(self, document: Document, sheet: str, workspace: Workspace) -> Flags:
        read = self.read(document, sheet, workspace)
        return np.zeros(len(read.column), bool) if read.strays is None else read.strays


class Containing(Subset):
    kind: Literal["text"]
    text: Text

    def mask(self, document: Document, sheet: str, workspace: Workspace) -> Flags:
        wanted, rows = self.text.strip().casefold(), document.get(Rows, sheet)
        found = np.zeros(rows.issued + BLOCK_ROWS, bool)
        for column in document.sheets[sheet].columns:
            for number, block in enumerate(blocks_of(document, sheet, column.id)):
                if wanted in block.data.decode().casefold():
                    hits = [wanted in text.casefold() for text in block.texts()]
                    found[number * BLOCK_ROWS :][:BLOCK_ROWS] |= hits
        return found[rows.order]


class Contradictory(Subset):
    kind: Literal["contradictory"]

    def mask(self, document: Document, sheet: str, workspace: Workspace) -> Flags:
        return workspace.keep(_Contradictions).of(typed(document, sheet, workspace))


class _Contradictions:
    _known: tuple[TypedSheet, Flags] | None = None

    def of(self, examples: TypedSheet) -> Flags:
        if not self._known or self._known[0] is not examples:
            # With every column ignored, the table itself has no length.
            marked = contradictory_rows(examples.table)
            self._known = examples, np.resize(marked, len(examples.row_ids))
        return self._known[1]


class AtNode(Subset):
    """The examples that reach a node of the learned tree."""

    kind: Literal["node"]
    path: TreePath

    def mask(self, document: Document, sheet: str, workspace: Workspace) -> Flags:
        reached = np.zeros(len(document.get(Rows, sheet).order), bool)
        tree = learned(document, sheet, workspace)
        if node := tree.node_at(path_by_name(document, sheet, self.path)):
            reached[node.rows()] = True
        return reached


class InConfusionCell(Subset):
    """The rows of one class that an assessment's trees took for another, or got right."""

    kind: Literal["confusion"]
    run: Id
    plan: TestPlan
    actual: str
    predicted: str

    def mask(self, document: Document, sheet: str, workspace: Workspace) -> Flags:
        view = AssessmentView(kind="assessment", sheet=sheet, plan=self.plan)
        ids, validation = view.predictions(self.run, document, workspace)
        chosen = ids[validation.rows_in(self.actual, self.predicted)]
        return np.isin(document.get(Rows, sheet).order, chosen)


AnySubset = Annotated[
    WithValues | InRange | WithStrays | Containing | Contradictory | AtNode | InConfusionCell,
    Field(discriminator="kind"),
]
