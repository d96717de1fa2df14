"""Which column holds which node, and which value means which state."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from hunchwork.bayes.sampling import Cases
from hunchwork.document.nodes import Node
from hunchwork.jit import kernel
from hunchwork.tables.cells import parse_number, spelling_key, truth_of
from hunchwork.tables.table import MISSING, Categories, Codes, Column
from hunchwork.trees.branches import write_threshold


class Stray(NamedTuple):
    """A value that matches no state."""

    value: str
    rows: int
    first_row: int


class NodeCases(NamedTuple):
    codes: Codes
    positions: Cases  # The state that each code means, or MISSING. The last is for empty cells.
    strays: list[Stray]

    @property
    def states(self) -> Cases:
        return self.positions[self.codes]


def _name_key(name: str) -> str:
    return spelling_key(name.replace("_", " "))


def column_for(node: Node, names: Sequence[str]) -> str | None:
    """The column with the node's name or title, however spelled, if just one has it."""
    if node.name in names:
        return node.name
    for wanted in filter(None, (node.name, node.title)):
        if len(alike := [name for name in names if _name_key(name) == _name_key(wanted)]) == 1:
            return alike[0]
    return None


def labels_of(column: Column) -> tuple[Sequence[str], Codes]:
    if isinstance(column, Categories):
        return column.labels, column.codes
    numbers = np.unique(column.values[~np.isnan(column.values)])
    codes = np.where(np.isnan(column.values), MISSING, numbers.searchsorted(column.values))
    return [write_threshold(number) for number in numbers.tolist()], codes.astype(np.int32)


def _number_key(text: str) -> float | None:
    return None if math.isnan(number := parse_number(text)) else number


def read_states(node: Node, column: Column, chosen: Mapping[str, str | None] = {}) -> NodeCases:
    """`chosen` overrules the match for some values, with a state's id or with None for missing."""
    labels, codes = labels_of(column)
    # From the strictest way to compare to the loosest, each leaving out states that it confuses.
    lookups: list[tuple[Callable[[str], object], dict[object, int]]] = []
    for key in (str, _name_key, _number_key, truth_of):
        keys = [key(state.name) for state in node.states]
        lookups.append(
            (key, {k: i for i, k in enumerate(keys) if k is not None and keys.count(k) == 1})
        )
    positions = {None: MISSING} | {id: i for i, id in enumerate(node.state_ids)}

    def position(label: str) -> int | None:
        if label in chosen and chosen[label] in positions:
            return positions[chosen[label]]
        return next((known[key(label)] for key, known in lookups if key(label) in known), None)

    found = [position(label) for label in labels]
    strays = []
    if None in found:
        present, firsts, counts = np.unique(codes, return_index=True, return_counts=True)
        strays = [
            Stray(labels[code], rows, first)
            for code, first, rows in zip(
                present.tolist(), firsts.tolist(), counts.tolist(), strict=True
            )
            if code != MISSING and found[code] is None
        ]
    states = np.array([*(MISSING if at is None else at for at in found), MISSING], np.int16)
    return NodeCases(codes, states, strays)


def as_cases(nodes: Sequence[Node], read: Mapping[str, NodeCases], rows: int) -> Cases:
    columns = np.empty((len(nodes), rows), np.int16)
    for node, column in zip(nodes, columns, strict=True):
        if found := read.get(node.id):
            _look_up(found.codes, found.positions, column)
        else:
            column[:] = MISSING
    return columns.T


@kernel
def _look_up(codes: Codes, positions: Cases, states: Cases) -> None:
    if len(positions) > 8:
        for row in range(len(codes)):
            states[row] = positions[codes[row]]
        return
    # For a few codes, a pass for each is quicker, because it uses vector instructions.
    states[:] = MISSING
    for code in range(len(positions) - 1):
        position = positions[code]
        for row in range(len(codes)):
            states[row] = position if codes[row] == np.int32(code) else states[row]
