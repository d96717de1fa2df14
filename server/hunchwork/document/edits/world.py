"""Edits to world variables and their controls."""

from typing import Literal

from hunchwork.document.edits.base import Edit
from hunchwork.document.mind.steps import EnumerationTest
from hunchwork.document.mind.world import Number, Setting, WorldVariable
from hunchwork.document.model import Document
from hunchwork.document.nodes import State
from hunchwork.document.records import DocumentError, Id, Name, Text, next_rank, numbered_name

Holds = Literal["boolean", "enumeration", "number"]
FIRST_VALUES = (State(id="first", name="value 1"), State(id="second", name="value 2"))


class AddVariable(Edit):
    label = "add variable"
    kind: Literal["add_variable"]
    variable: Id
    holds: Holds
    name: Name | None = None

    def apply(self, document: Document) -> Document:
        if self.variable in document.variables:
            raise DocumentError(f'The id "{self.variable}" is already in use.')
        others = document.variables.values()
        variable = WorldVariable(
            id=self.variable,
            rank=next_rank(others),
            name=self.name or numbered_name("Variable", {other.name for other in others}),
            holds=self.holds,
            values=FIRST_VALUES if self.holds == "enumeration" else (),
        )
        return document.put(variable)


class ChangeVariable(Edit):
    """Only what is given changes. `values` is the whole list, so it adds, renames and reorders."""

    label = "change variable"
    kind: Literal["change_variable"]
    variable: Id
    name: Name | None = None
    holds: Holds | None = None
    values: tuple[State, ...] | None = None
    least: Number | None = None
    most: Number | None = None
    note: Text | None = None

    def apply(self, document: Document) -> Document:
        old = document.get(WorldVariable, self.variable)
        given = {name: value for name, value in self if value is not None}
        variable = old.but(**{k: v for k, v in given.items() if k not in ("kind", "variable")})
        if self.holds == "enumeration" and not variable.values:
            variable = variable.but(values=FIRST_VALUES)
        removed = {value.id for value in old.values} - {value.id for value in variable.values}
        pruned = [
            step.but(exits={key: to for key, to in step.exits.items() if key not in removed})
            for step in document.steps.values()
            if isinstance(step.test, EnumerationTest) and step.test.variable == old.id
        ]
        return document.put(variable, *pruned)


class DeleteVariable(Edit):
    """Tests that read it stay, and are listed as problems."""

    label = "delete variable"
    kind: Literal["delete_variable"]
    variable: Id

    def apply(self, document: Document) -> Document:
        return document.drop(WorldVariable, [self.variable]).drop(Setting, [self.variable])


class SetControl(Edit):
    label = "change the world"
    kind: Literal["set_control"]
    variable: Id
    value: Number | Id

    def apply(self, document: Document) -> Document:
        variable = document.get(WorldVariable, self.variable)
        if variable.holds == "number":
            if isinstance(self.value, str) or not variable.least <= self.value <= variable.most:
                limits = f"from {variable.least:g} to {variable.most:g}"
                raise DocumentError(f"{variable.name} is a number {limits}.")
        elif self.value not in [choice.id for choice in variable.choices]:
            raise DocumentError(f"That value of {variable.name} has been removed.", "gone")
        return document.put(Setting(id=variable.id, value=self.value))
