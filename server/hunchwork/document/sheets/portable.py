"""An example table in a .hunch.json file: its columns, and its text row by row."""

from typing import Annotated, Self

from pydantic import Field

from hunchwork.document.model import Document
from hunchwork.document.records import DocumentError, Name
from hunchwork.document.sheets.building import add_sheet, raw_table
from hunchwork.document.sheets.records import Learner, Sheet, SheetColumn


class PortableSheet(Learner):
    name: Name
    columns: Annotated[list[SheetColumn], Field(min_length=1)]
    rows: list[tuple[str, ...]] = []

    @classmethod
    def of(cls, document: Document, sheet: Sheet) -> Self:
        rows = list(zip(*raw_table(document, sheet.id).columns, strict=True))
        learner = dict(document.learners[sheet.id])
        return cls(**learner, name=sheet.name, columns=list(sheet.columns), rows=rows)

    def added_to(self, document: Document) -> Document:
        for number, row in enumerate(self.rows, 1):
            if len(row) != len(self.columns):
                needed = f"{len(self.columns)} cells, but has {len(row)}"
                raise DocumentError(f"Row {number:,} of {self.name} needs {needed}.")
        cells = list(zip(*self.rows, strict=True))
        learner = Learner(**self.model_dump(include=set(Learner.model_fields)))
        return add_sheet(document, self.id, self.name, self.columns, cells).put(learner)
