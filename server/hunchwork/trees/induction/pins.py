"""Paths from the root, and the attributes that the user has pinned at their ends."""

from collections.abc import Mapping

import numpy as np

from hunchwork.jit import Ints, Records
from hunchwork.tables.table import Categories, Column
from hunchwork.trees.induction.examples import Examples
from hunchwork.trees.induction.nodes import LOW
from hunchwork.trees.induction.scoring import CONSTANT, Scores

# Each step is an attribute's name and a branch's key: a label, or "low" or "high".
Path = tuple[tuple[str, str], ...]


def branch_key(column: Column, code: int) -> str:
    if isinstance(column, Categories):
        return column.labels[code - 1]
    return "low" if code == LOW else "high"


class Pins:
    """Follows, level by level, the few nodes that are on the way to a pin."""

    def __init__(self, examples: Examples, pins: Mapping[Path, str]) -> None:
        self._columns = examples.attributes
        positions = {column.name: place for place, column in enumerate(self._columns)}
        self._pins = {path: positions[name] for path, name in pins.items() if name in positions}
        self._ways = {path[:length] for path in self._pins for length in range(len(path) + 1)}
        self._paths: dict[int, Path] = {0: ()} if self._ways else {}

    def overrule(self, nodes: Records, opened: Ints, scores: Scores, chosen: Ints) -> None:
        """A pin holds wherever its attribute has two values among examples that disagree."""
        for index, path in self._paths.items():
            if (attribute := self._pins.get(path)) is not None:
                for slot in np.flatnonzero(opened == index):
                    if scores.states[attribute, slot] != CONSTANT:
                        chosen[slot], nodes["is_pinned"][index] = attribute, True

    def descend(self, nodes: Records, children: Records) -> None:
        parents, self._paths = self._paths, {}
        for index, path in parents.items():
            column = self._columns[nodes["attribute"][index]]
            for child in np.flatnonzero(children["parent"] == index).tolist():
                longer = (*path, (column.name, branch_key(column, children["code"][child])))
                if longer in self._ways:
                    self._paths[child] = longer
