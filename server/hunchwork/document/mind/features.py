"""What a drawn tree reads, as the columns of a table."""

import math
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from hunchwork.document.mind.deciding import read_value
from hunchwork.document.mind.world import WorldVariable
from hunchwork.document.model import Document
from hunchwork.document.nodes import Node
from hunchwork.document.records import unused_name
from hunchwork.errors import HunchworkError
from hunchwork.limits import MAX_NAME_LENGTH
from hunchwork.tables.cells import spelling_key
from hunchwork.tables.table import MISSING, Categories, Column
from hunchwork.trees.branches import write_threshold
from hunchwork.trees.drawn.model import Among, DrawnTree, Floats, Source, Within


@dataclass(frozen=True)
class Feature:
    """A belief or a band is described as a variable too, and its cells are read in the same way."""

    source: Source
    variable: WorldVariable

    @property
    def name(self) -> str:
        return self.variable.name

    @property
    def is_number(self) -> bool:
        return self.variable.holds == "number"

    def write(self, value: float) -> str:
        return write_threshold(value) if self.is_number else self.variable.choices[int(value)].name


def features_of(document: Document, tree: DrawnTree) -> list[Feature]:
    """What the steps that are joined to the root test, under names that all differ."""
    tests = (tree.steps[id].test for id in tree.reachable)
    sources = dict.fromkeys(test.source for test in tests if isinstance(test, Among | Within))
    found: dict[str, Feature] = {}
    for source in sorted(sources, key=lambda source: _place(document, source)):
        variable = _as_variable(document, source)
        name = unused_name(variable.name, found)
        found[name] = Feature(source, variable.but(name=name))
    return list(found.values())


def _place(document: Document, source: Source) -> tuple[float, Source]:
    """The same whatever the order of the tests, so that equivalent trees get the same samples."""
    return document.variables[source[1]].rank if source[0] == "world" else math.inf, source


def _as_variable(document: Document, source: Source) -> WorldVariable:
    kind, id, *_ = source
    if kind == "world":
        return document.variables[id]
    if kind == "band":
        scale = document.scales[id]
        return WorldVariable(id=id, name=scale.name, holds="enumeration", values=scale.terms)
    node = document.nodes[id]
    name = f"P({node.name} = {node.states[node.state_ids.index(source[2])].name})"
    return WorldVariable(id=id, name=name[:MAX_NAME_LENGTH], holds="number", most=1)


def node_as_variable(node: Node) -> WorldVariable:
    is_boolean = [state.name for state in node.states] == ["yes", "no"]
    holds = "boolean" if is_boolean else "enumeration"
    return WorldVariable(id=node.id, name=node.name, values=node.states).but(holds=holds)


def finder(names: Iterable[str]) -> Callable[[str], str | None]:
    """Finds the name itself, or else one that differs only in case and spacing."""
    exact = dict.fromkeys(names)
    alike = {spelling_key(name): name for name in exact}
    return lambda name: name if name in exact else alike.get(spelling_key(name))


def read_cell(variable: WorldVariable, cell: str | float) -> float:
    """NaN for a cell that is blank, or that is no value of the variable."""
    with suppress(HunchworkError):
        return read_value(variable, cell if isinstance(cell, str) else write_threshold(cell))
    return math.nan


def read_column(variable: WorldVariable, column: Column) -> Floats:
    if isinstance(column, Categories):
        values = [*(read_cell(variable, label) for label in column.labels), math.nan]
        return np.array(values)[column.codes]
    numbers, positions = np.unique(column.values, return_inverse=True)
    return np.array([read_cell(variable, number) for number in numbers.tolist()])[positions]


def has_value(column: Column) -> NDArray[np.bool_]:
    if isinstance(column, Categories):
        return np.not_equal(column.codes, MISSING)
    return ~np.isnan(column.values)
