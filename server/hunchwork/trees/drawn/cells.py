"""The values that a tree's tests can tell apart.

Each source's domain falls into cells, within which every test goes the same way. A set of cells
is the bits of an integer.
"""

import math
from functools import cached_property

import numpy as np

from hunchwork.trees.drawn.model import Among, Choices, DrawnTree, Floats, Source, Within


class Cells:
    def __init__(self, tree: DrawnTree) -> None:
        self._tree = tree

    @cached_property
    def samples(self) -> dict[Source, Floats]:
        """The lowest value of each cell."""
        starts: dict[Source, set[float]] = {source: set() for source in self._tree.domains}
        for step in self._tree.steps.values():
            if isinstance(test := step.test, Within):
                starts[test.source] |= {test.least, math.nextafter(test.most, math.inf)}
        return {
            source: np.arange(domain.count, dtype=float)
            if isinstance(domain, Choices)
            else np.unique(np.clip([domain.least, *starts[source]], domain.least, domain.most))
            for source, domain in self._tree.domains.items()
        }

    def everything(self, source: Source) -> int:
        return (1 << len(self.samples[source])) - 1

    def taking(self, test: Among | Within, branches: int) -> list[int]:
        """For each branch of a test, the cells that take it."""
        taken = test.branch(self.samples[test.source])
        bits = (np.packbits(taken == branch, bitorder="little") for branch in range(branches))
        return [int.from_bytes(each.tobytes(), "little") for each in bits]
