"""What every part of a document has in common."""

import secrets
from collections import Counter
from collections.abc import Container, Iterable
from itertools import count
from typing import Annotated, ClassVar, Protocol, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from hunchwork.errors import HunchworkError
from hunchwork.limits import MAX_NAME_LENGTH, MAX_NOTE_LENGTH

Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$")]
Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME_LENGTH)
]
Text = Annotated[str, StringConstraints(max_length=MAX_NOTE_LENGTH)]
Index = Annotated[int, Field(ge=0, lt=2**31)]


class Model(BaseModel):
    """Immutable, validated data: a part of a document or a message about one."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        defer_build=True,
        json_schema_serialization_defaults_required=True,
    )

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    def revert(self, before: Self, after: Self) -> Self:
        """Take back the change from `before` to `after`, keeping others' changes since."""
        changed = {name: old for name, old in before if old != getattr(after, name)}
        if any(getattr(self, name) != getattr(after, name) for name in changed):
            raise ConflictError
        return self.but(**changed)


class DocumentError(HunchworkError):
    """A refusal that can point at the elements involved, so that the page can show them."""

    def __init__(
        self, message: str, kind: str = "invalid", ids: Iterable[str] = (), row: int | None = None
    ) -> None:
        super().__init__(message)
        self.kind, self.ids, self.row = kind, tuple(ids), row


class ConflictError(DocumentError):
    def __init__(self) -> None:
        super().__init__("It has since been changed in another tab.", "conflict")


class Record(Model):
    """The unit that is stored, pushed to pages and undone. An edit replaces whole records."""

    is_pushed: ClassVar[bool] = True  # Whether pages hold this kind of record at all.

    id: Id

    def summary(self) -> Model:
        """What pages hold of this record. Bulky records are paged through views instead."""
        return self

    @classmethod
    def blank(cls, id: str) -> Self | None:
        """The record that stands for having none, for kinds that are only kept when needed."""
        return None


class Ranked(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def rank(self) -> int: ...


R = TypeVar("R", bound=Ranked)


def in_order(records: Iterable[R]) -> list[R]:
    return sorted(records, key=lambda record: (record.rank, record.id))


def next_rank(records: Iterable[Ranked]) -> int:
    return max((record.rank for record in records), default=-1) + 1


def repeated(names: Iterable[str]) -> str | None:
    return next((name for name, times in Counter(names).items() if times > 1), None)


def new_id() -> str:
    return secrets.token_hex(6)


def unused_name(wanted: str, taken: Container[str]) -> str:
    """`wanted` itself, or else "wanted 2", "wanted 3" and so on."""
    if wanted not in taken:
        return wanted
    return numbered_name(wanted[: MAX_NAME_LENGTH - 8], taken, start=2)


def numbered_name(stem: str, taken: Container[str], start: int = 1) -> str:
    return next(name for number in count(start) if (name := f"{stem} {number}") not in taken)


def describe_invalid(error: ValidationError) -> str:
    """The first fault that validation found, with the path to it."""
    first = error.errors(include_url=False, include_input=False)[0]
    place = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in first["loc"])
    return f"{place.lstrip('.')}: {first['msg']}." if place else f"{first['msg']}."
