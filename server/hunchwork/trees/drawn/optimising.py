"""Rearranging a drawn tree to cost less, while it decides the same in every possible situation.

Finding the cheapest tree is NP-hard (Hyafil and Rivest, 1976), so this is a local search: from the
top down, each decision gives way to a test from below it if the situations then cost less. They
only guide the search, as every move keeps the meaning.

Random decisions, broken tests and decisions with a loose branch are fixed. Like actions, they are
ends for the tests above them, and each of their branches is a new start. So each is kept once, and
is reached exactly when it was.
"""

import heapq
from dataclasses import replace
from itertools import count as counting
from itertools import islice
from typing import NamedTuple

from hunchwork.trees.drawn.diagram import Diagram, Vertex, below, size
from hunchwork.trees.drawn.measuring import Flow, everyone, flows, joined, measure
from hunchwork.trees.drawn.model import Among, DrawnTree, Situations, Step, Within
from hunchwork.trees.drawn.problems import problems

MOST_WORK = 300_000  # Branches visited. Counted, not timed, so the answer is always the same.
NEAREST, CANDIDATES = 64, 12  # How many vertices are searched for how many tests to bring forward.
# A move must save these shares of the test that it puts off, and of the whole cost. Less is as
# likely to be an accident of the sample.
LOCAL_GAIN, OVERALL_GAIN = 0.03, 0.0001
SPARE_STEPS = 20  # A tree may grow by this many steps, or by half.

Start = tuple[str, int] | None  # A fixed step's branch, or None for the root.


class Optimised(NamedTuple):
    tree: DrawnTree  # The steps that the root leads to.
    origins: dict[str, str]  # The step that each is a copy of. The first copy keeps the id.


def optimise(tree: DrawnTree, situations: Situations, count: int) -> Optimised | None:
    """None if nothing cheaper was found."""
    if tree.root is None:
        return None
    before = measure(tree, situations, count).cost
    search = _Search(tree, situations, count, OVERALL_GAIN * before * count)
    while search.improve():
        pass
    found = search.result()
    after = measure(found.tree, situations, count).cost
    return found if after < before * (1 - OVERALL_GAIN) else None


class _Search:
    def __init__(
        self, tree: DrawnTree, situations: Situations, count: int, least_gain: float
    ) -> None:
        self._tree, self._situations, self._least_gain = tree, situations, least_gain
        self._diagram = Diagram(tree)
        self._room = max(SPARE_STEPS, len(tree.reachable) // 2)
        self._starts = self._read()
        self._entering: dict[Start, Flow] = {None: everyone(count)}
        for id, _, leaving in flows(tree, situations, count):
            ways = (((id, branch), flow) for branch, flow in enumerate(leaving))
            self._entering |= {way: flow for way, flow in ways if way in self._starts}

    def _read(self) -> dict[Start, Vertex]:
        tree, diagram = self._tree, self._diagram
        unfinished = {problem.step for problem in problems(tree) if problem.kind == "loose"}
        vertices: dict[str, Vertex] = {}
        starts: dict[Start, Vertex] = {}
        for id in reversed(tree.reachable):
            step = tree.steps[id]
            onward = {branch: vertices[end] for branch, end in enumerate(step.exits) if end}
            is_free = isinstance(step.test, Among | Within) and id not in unfinished
            if is_free and (taken := {b: onward[b] for b in diagram.cells(id) if b in onward}):
                vertices[id] = diagram.decision(id, taken)
            else:
                vertices[id] = diagram.end(id)
                starts |= {(id, branch): vertex for branch, vertex in onward.items()}
        return {None: vertices[tree.reachable[0]], **starts}

    def improve(self) -> bool:
        """One sweep. A shared vertex is settled once for all its ways in, so it stays shared."""
        arriving: dict[Vertex, list[Flow]] = {}
        waiting: list[tuple[int, int, Vertex]] = []
        order = counting()

        def send(vertex: Vertex, flow: Flow | None) -> None:
            if vertex.test and vertex not in arriving:
                arriving[vertex] = []
                heapq.heappush(waiting, (-vertex.paths, next(order), vertex))
            if vertex.test and flow and len(flow.rows):
                arriving[vertex].append(flow)

        for start, vertex in self._starts.items():
            send(vertex, self._entering.get(start))
        chosen: dict[Vertex, Vertex] = {}
        while waiting:
            vertex = heapq.heappop(waiting)[-1]
            flow = joined(parts) if (parts := arriving.pop(vertex)) else None
            best = chosen[vertex] = self._cheapest(vertex, flow) if flow else vertex
            leaving = self._divide(best, flow) if flow else {}
            for branch, child in best.branches.items():
                send(child, leaving.get(branch))
        rebuilt: dict[Vertex, Vertex] = {}
        for vertex, best in reversed(chosen.items()):
            branches = {branch: rebuilt.get(old, old) for branch, old in best.branches.items()}
            rebuilt[vertex] = self._diagram.decision(best.origin, branches)
        self._starts = {start: rebuilt.get(old, old) for start, old in self._starts.items()}
        return any(best is not vertex for vertex, best in chosen.items())

    def _cheapest(self, vertex: Vertex, flow: Flow) -> Vertex:
        diagram = self._diagram
        if diagram.work > MOST_WORK:
            return vertex
        tests: dict[tuple[Among | Within, float], str] = {}
        for near in islice(below([vertex]), NEAREST):
            if near.test and len(tests) < CANDIDATES:
                tests.setdefault((near.test, near.cost), near.origin)
        margin = LOCAL_GAIN * vertex.cost * flow.total + self._least_gain
        best, lowest = vertex, self._cost(vertex, flow) - margin
        for (test, _), origin in tests.items():
            branches = {
                branch: diagram.knowing(vertex, test.source, cells)
                for branch, cells in diagram.cells(origin).items()
            }
            other = diagram.decision(origin, branches)
            # With fewer paths below, the sweep goes on downwards and comes to an end.
            is_smaller = all(child.paths < vertex.paths for child in other.branches.values())
            is_new = other.test and other is not vertex and diagram.work <= MOST_WORK
            if is_new and is_smaller and (cost := self._cost(other, flow)) < lowest:
                best, lowest = other, cost
        if best is vertex:
            return vertex
        before, after = size([vertex]), size([best])
        diagram.work += before // 10
        if after - before > self._room:
            return vertex
        self._room -= after - before
        return best

    def _divide(self, vertex: Vertex, flow: Flow) -> dict[int, Flow]:
        assert vertex.test
        taken = vertex.test.branch(self._situations[vertex.test.source][flow.rows])
        self._diagram.work += len(vertex.branches) * (1 + len(taken) // 1000)
        return {branch: flow.where(taken == branch) for branch in vertex.branches}

    def _cost(self, top: Vertex, flow: Flow) -> float:
        total, arriving, order = 0.0, {top: [flow]}, counting()
        waiting = [(0, 0, top)]
        while waiting:
            vertex = heapq.heappop(waiting)[-1]
            flow = joined(arriving.pop(vertex))
            total += vertex.cost * flow.total
            for branch, part in self._divide(vertex, flow).items():
                if (child := vertex.branches[branch]).test and len(part.rows):
                    if child not in arriving:
                        heapq.heappush(waiting, (-child.paths, next(order), child))
                    arriving.setdefault(child, []).append(part)
        return total

    def result(self) -> Optimised:
        ids: dict[Vertex, str] = {}
        origins: dict[str, str] = {}
        for number, vertex in enumerate(below(self._starts.values())):
            # No step's own id has a space in it.
            id = f"{vertex.origin} {number}" if vertex.origin in origins else vertex.origin
            ids[vertex], origins[id] = id, vertex.origin
        steps: dict[str, Step] = {}
        for vertex, id in ids.items():
            step = self._tree.steps[vertex.origin]
            ends = (
                vertex.branches.get(branch) if vertex.test else self._starts.get((id, branch))
                for branch in range(len(step.exits))
            )
            steps[id] = replace(step, exits=tuple(ids[end] if end else None for end in ends))
        tree = DrawnTree(ids[self._starts[None]], steps, self._tree.domains)
        movable = {id for vertex, id in ids.items() if vertex.test}
        for kind, id, cut in list(problems(tree)):
            # A test that has moved may have a branch that cannot be taken in its new place.
            if kind == "never" and id in movable:
                exits = (None if b == cut else end for b, end in enumerate(steps[id].exits))
                steps[id] = replace(steps[id], exits=tuple(exits))
        kept = {id: steps[id] for id in replace(tree).reachable}
        return Optimised(replace(tree, steps=kept), {id: origins[id] for id in kept})
