"""Scales, which give words to a belief, and personalities, which set the limits between them."""

from typing import Annotated

from pydantic import Field

from hunchwork.document.nodes import State
from hunchwork.document.records import Id, Name, Record, Text
from hunchwork.limits import MAX_BANDS

Share = Annotated[float, Field(ge=0, le=1)]


class Scale(Record):
    """Bands of the belief that `node` is in `state`, from the lowest up."""

    rank: int = 0
    name: Name
    node: Id
    state: Id
    terms: Annotated[tuple[State, ...], Field(min_length=2, max_length=MAX_BANDS)]


class Personality(Record):
    rank: int = 0
    name: Name
    note: Text = ""
    limits: dict[Id, tuple[Share, ...]] = {}  # By scale: one between each two bands, ascending.
    softness: Share = 0

    def limits_on(self, scale: Scale) -> tuple[float, ...]:
        """Until they are set, the bands are equally wide."""
        count = len(scale.terms)
        return self.limits.get(scale.id) or tuple(i / count for i in range(1, count))


NOBODY = Personality(id="nobody", name="Nobody in particular")
