"""What a game sends and gets back, and what the editor is shown of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from pydantic import Field

from hunchwork.document.records import Model, Name
from hunchwork.errors import HunchworkError
from hunchwork.limits import MAX_BATCH_ROWS
from hunchwork.views.mind.drawing import TakenPath

Value = bool | int | float | str


class FieldError(HunchworkError):
    def __init__(self, field: str, message: str) -> None:
        super().__init__(f"{field}: {message}")


@contextmanager
def about(field: str) -> Iterator[None]:
    """Blame a field of the request for whatever goes wrong."""
    try:
        yield
    except HunchworkError as error:
        raise FieldError(field, str(error)) from None


class Turn(Model):
    """One tick of a character. What it is told holds until it is changed, or nulled."""

    character: Name = "default"
    personality: Name | None = None
    tree: Name | None = None
    observe: dict[str, Value | None] = {}
    world: dict[str, Value | None] = {}
    reset: bool = False
    seed: int | None = None


class TurnResult(Model):
    beliefs: dict[str, dict[str, float]]
    action: str | None  # None in a document with no drawn tree.
    path: list[str]
    bands: dict[str, str]
    tick: int


class Batch(Model):
    table: Name | None = None
    rows: Annotated[list[dict[str, Value | None]], Field(min_length=1, max_length=MAX_BATCH_ROWS)]


class BatchResult(Model):
    added: int
    rows: int


class Sighting(Model):
    """A character's latest tick, for the editor."""

    character: str
    personality: str | None
    tick: int
    facts: list[str]  # Its observations and world variables, in words.
    bands: dict[str, str]
    tree: str | None
    path: TakenPath | None


class Sightings(Model):
    latest: list[Sighting]


class LiveKey(Model):
    key: str
