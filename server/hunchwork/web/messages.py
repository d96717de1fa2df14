"""Every message between page and server. The page's types are generated from this module."""

import logging
import operator
from functools import reduce
from types import GenericAlias
from typing import Annotated, Any, Literal, Self, get_type_hints

from pydantic import Field, TypeAdapter, ValidationError, create_model

from hunchwork.document.changes import Changes
from hunchwork.document.edits.base import Edit
from hunchwork.document.model import COLLECTIONS, Document, Key
from hunchwork.document.records import DocumentError, Id, Model, Name, Record, describe_invalid
from hunchwork.errors import HunchworkError
from hunchwork.views.base import View

logger = logging.getLogger(__name__)


def kinds_of(base: type[Model]) -> list[type[Model]]:
    """The subclasses that are part of the protocol."""
    found = [kind for child in base.__subclasses__() for kind in (child, *kinds_of(child))]
    return [kind for kind in dict.fromkeys(found) if "kind" in kind.model_fields]


def tagged_union(kinds: list[type[Model]]) -> Any:
    return Annotated[reduce(operator.or_, kinds), Field(discriminator="kind")]


class Travel(Model):
    kind: Literal["undo", "redo"]


ACTIONS: TypeAdapter[Edit | Travel] = TypeAdapter(tagged_union([*kinds_of(Edit), Travel]))
VIEWS: TypeAdapter[View] = TypeAdapter(tagged_union(kinds_of(View)))


class Join(Model):
    document: Id
    tab: Id


class EditRequest(Model):
    id: Id  # Sending the same id again is harmless.
    gesture: Id | None = None
    action: dict[str, Any]


class Refusal(Model):
    """`kind` lets the page react: "cycle" lists the loop in `ids`, "row" gives a node and `row`."""

    message: str
    kind: str = "invalid"
    ids: tuple[str, ...] = ()
    row: int | None = None

    @classmethod
    def of(cls, error: Exception) -> Self:
        if isinstance(error, DocumentError):
            return cls(message=str(error), kind=error.kind, ids=error.ids, row=error.row)
        if isinstance(error, HunchworkError):
            return cls(message=str(error))
        if isinstance(error, ValidationError):
            return cls(message=describe_invalid(error))
        logger.error("Unexpected failure", exc_info=error)
        message = "Something went wrong inside Hunchwork. The server's log has the details."
        return cls(message=message, kind="internal")


class Undoable(Model):
    """What this tab's Undo and Redo would take back."""

    undo: str | None
    redo: str | None


class Reply(Model):
    refusal: Refusal | None = None
    undoable: Undoable | None = None


class Answer(Model):
    """A view's answer. With neither `result` nor `refusal`, the previous one still holds."""

    key: str
    revision: int
    done: bool = True
    result: Any = None
    refusal: Refusal | None = None


def _summary_type(kind: type[Record]) -> Any:
    return kind if kind.summary is Record.summary else get_type_hints(kind.summary)["return"]


_PUSHED = {name: kind for name, kind in COLLECTIONS.items() if kind.is_pushed}
_RECORD_FIELDS: dict[str, Any] = {
    name: GenericAlias(dict, (str, _summary_type(kind) | None)) for name, kind in _PUSHED.items()
}
Records = create_model("Records", __base__=Model, **_RECORD_FIELDS)


class Patch(Model):
    """Records that changed, with null for those removed. A `whole` patch replaces everything."""

    revision: int
    whole: bool
    records: Records

    @classmethod
    def of_changes(cls, revision: int, changes: Changes) -> Self:
        records = {key: change.after for key, change in changes.items()}
        return cls(revision=revision, whole=False, records=_summarise(records))

    @classmethod
    def of_document(cls, revision: int, document: Document) -> Self:
        return cls(revision=revision, whole=True, records=_summarise({**document.records()}))


def _summarise(records: dict[Key, Record | None]) -> Model:
    summaries: dict[str, dict[str, Model | None]] = {name: {} for name in _PUSHED}
    for (name, id), record in records.items():
        if name in _PUSHED:
            summaries[name][id] = record.summary() if record else None
    return Records(**summaries)


class NewDocument(Model):
    """An empty document, unless it is to be a copy of an `example` or of an `original`."""

    example: str | None = None
    original: Id | None = None


class Rename(Model):
    name: Name


class DroppedFile(Model):
    name: str
    tab: Id
    sheet: Id | None = None  # An empty table to fill, in place of adding one.


class Created(Model):
    id: str
    sheet: str | None = None  # The table that a file became, in an existing document.
    undoable: Undoable | None = None
    remarks: tuple[str, ...] = ()
