"""Where things are drawn. Kept apart from the nodes, so that moving one runs no inference."""

from typing import Annotated

from pydantic import Field

from hunchwork.document.records import Id, Record, Text

Coordinate = Annotated[float, Field(ge=-1e8, le=1e8)]


class Place(Record):
    """The top left corner of the node or note with the same id."""

    x: Coordinate
    y: Coordinate


class Note(Record):
    text: Text = ""
    tree: Id | None = None  # The tree whose canvas it is on, if not the network's.
