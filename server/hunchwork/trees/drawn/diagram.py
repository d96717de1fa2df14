"""A drawn tree's tests as a decision diagram, which can be rearranged without changing its answers.

The one operation is Shannon's expansion: any diagram equals a test, followed on each branch by what
is left of the diagram once that answer is known.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from hunchwork.trees.drawn.cells import Cells
from hunchwork.trees.drawn.model import Among, DrawnTree, Source, Within

FURTHEST = 40  # How many levels down an answer is put to use. Stopping early is always correct.


@dataclass(frozen=True, eq=False)
class Vertex:
    """The test of the step `origin`; or, with no test, the step itself, where the diagram ends."""

    origin: str
    test: Among | Within | None
    cost: float
    branches: dict[int, "Vertex"]  # Without those that no value takes.
    meaning: int  # Vertices with the same meaning decide alike.
    paths: int  # More than any vertex below it has.
    sources: frozenset[Source]


class Diagram:
    def __init__(self, tree: DrawnTree) -> None:
        self._tree = tree
        self.taking = cache(Cells(tree).taking)
        self._meanings: dict[Hashable, int] = {}
        self._vertices: dict[Hashable, Vertex] = {}
        self._known: dict[tuple[Vertex, Source, int], Vertex] = {}
        self.work = 0

    def end(self, id: str) -> Vertex:
        action = self._tree.steps[id].action
        return Vertex(id, None, 0, {}, self._meaning(action or (id,)), 1, frozenset())

    def cells(self, origin: str) -> dict[int, int]:
        """For each branch of a step's test that some value takes, the cells that do."""
        step = self._tree.steps[origin]
        taking = self.taking(step.test, len(step.exits))
        return {branch: cells for branch, cells in enumerate(taking) if cells}

    def decision(self, origin: str, branches: dict[int, Vertex]) -> Vertex:
        """A branch that is left out must be impossible here. A needless test is not made."""
        first = next(iter(branches.values()))
        if all(other.meaning == first.meaning for other in branches.values()):
            return first
        branches = {branch: branches.get(branch, first) for branch in self.cells(origin)}
        if (key := (origin, *branches.values())) not in self._vertices:
            step, below = self._tree.steps[origin], branches.values()
            assert isinstance(step.test, Among | Within)
            meaning = self._meaning((step.test, step.cost, *(vertex.meaning for vertex in below)))
            paths = 1 + sum(vertex.paths for vertex in below)
            sources = frozenset([step.test.source]).union(*(vertex.sources for vertex in below))
            self._vertices[key] = Vertex(
                origin, step.test, step.cost, branches, meaning, paths, sources
            )
        return self._vertices[key]

    def knowing(self, vertex: Vertex, source: Source, cells: int, depth: int = 0) -> Vertex:
        """What is left of a vertex when the source is known to lie in these cells."""
        if vertex.test is None or source not in vertex.sources or depth > FURTHEST:
            return vertex
        if (key := (vertex, source, cells)) not in self._known:
            self.work += len(vertex.branches)
            narrows = vertex.test.source == source
            branches = {
                branch: self.knowing(vertex.branches[branch], source, left, depth + 1)
                for branch, taking in self.cells(vertex.origin).items()
                if (left := cells & taking if narrows else cells)
            }
            self._known[key] = self.decision(vertex.origin, branches)
        return self._known[key]

    def _meaning(self, key: Hashable) -> int:
        return self._meanings.setdefault(key, len(self._meanings))


def below(tops: Iterable[Vertex]) -> Iterator[Vertex]:
    """Each vertex once, nearest first."""
    found = list(dict.fromkeys(tops))
    seen = set(found)
    for vertex in found:
        yield vertex
        for child in vertex.branches.values():
            if child not in seen:
                seen.add(child)
                found.append(child)


def size(tops: Sequence[Vertex]) -> int:
    return sum(1 for _ in below(tops))
