"""The facts about the game's world that trees may test."""

from typing import Annotated, Literal

from pydantic import Field

from hunchwork.document.nodes import YES_NO, State
from hunchwork.document.records import Name, Record, Text

Number = Annotated[float, Field(ge=-1e300, le=1e300)]


class WorldVariable(Record):
    """It keeps its `values` and its range whatever it holds, so changing that loses nothing."""

    rank: int = 0
    name: Name
    holds: Literal["boolean", "enumeration", "number"] = "boolean"
    values: tuple[State, ...] = ()
    least: Number = 0
    most: Number = 100
    note: Text = ""

    @property
    def choices(self) -> tuple[State, ...]:
        return YES_NO if self.holds == "boolean" else self.values

    def reading(self, setting: "Setting | None") -> float:
        """What tests read: the number, or the position of the choice. A setting that no longer
        fits gives way to the default: no, the first value, or the nearest number in range."""
        value = setting.value if setting else None
        if self.holds == "number":
            return (
                min(max(value, self.least), self.most) if isinstance(value, float) else self.least
            )
        ids = [choice.id for choice in self.choices]
        return ids.index(value) if value in ids else int(self.holds == "boolean")


class Setting(Record):
    """Where the control of the variable with the same id stands: a number, or a choice's id."""

    value: Number | str
