"""What the characters of the box game remember."""

from typing import Literal

from hunchwork.document.edits.base import Edit
from hunchwork.document.edits.sheet_cells import DeleteRows, EnterCells
from hunchwork.document.fitting.linked import live_link
from hunchwork.document.game.parts import NODES, facts_of, memory_columns
from hunchwork.document.game.rules import GameBox
from hunchwork.document.link import Link
from hunchwork.document.model import Document
from hunchwork.document.records import new_id
from hunchwork.document.sheets.building import add_sheet
from hunchwork.document.sheets.records import SheetColumn


def with_memory(document: Document, sheet: str) -> Document:
    """The document with an empty, linked table of opened boxes."""
    columns = [
        SheetColumn(
            id=item, name=name, role="target" if item == "trap" else "attribute", is_kind_fixed=True
        )
        for item, name in NODES.items()
    ]
    return add_sheet(document, sheet, "Opened boxes", columns).put(Link(sheet=sheet))


class RememberBox(Edit):
    """Add an opened box to the linked table, which is made if there is none."""

    label = "play a round"
    kind: Literal["remember_box"]
    box: GameBox

    def apply(self, document: Document) -> Document:
        if (columns := memory_columns(document)) is None:
            return self.apply(with_memory(document, new_id()))
        sheet, facts = document.links["link"].sheet, facts_of(document)
        return EnterCells(
            kind="enter_cells",
            sheet=sheet,
            rows=[document.rows[sheet].issued],
            columns=[column.id for column in columns.values()],
            texts=[[facts[item].state(getattr(self.box, item)) for item in columns]],
        ).apply(document)


class ForgetBoxes(Edit):
    label = "make them forget"
    kind: Literal["forget_boxes"]

    def apply(self, document: Document) -> Document:
        link = live_link(document)
        if link is None or not (rows := document.rows[link.sheet].order.tolist()):
            return document
        return DeleteRows(kind="delete_rows", sheet=link.sheet, rows=rows).apply(document)
