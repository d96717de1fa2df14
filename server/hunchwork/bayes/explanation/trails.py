"""The trails along which news of one node can reach another, found without listing them.

A trail visits no node twice. It is open if every node where its arcs meet head to head has
evidence at or below it, and none of its other inner nodes is known (Pearl, 1988, section 3.3).
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import TYPE_CHECKING

import networkx as nx

from hunchwork.bayes.network import Network

if TYPE_CHECKING:
    Graph = nx.DiGraph[str]

Arc = tuple[str, str]
Evidence = Mapping[str, Sequence[float]]  # Likelihoods by node, oldest first.

# Names are never blank, so these cannot clash with a node.
_BOTH_ENDS, _MEETING = "", " "
SHORTEST_TRIED = 10
MOST_BLOCKED = 4


@dataclass(frozen=True)
class BlockedTrail:
    nodes: list[str]
    at: str
    is_known: bool  # Blocked by a known node, and not by an unobserved common effect.


@dataclass(frozen=True)
class Trails:
    """The open trails between a source and a target. Each kind is shown by one of its kind."""

    arcs: frozenset[Arc]  # Every arc on any of them.
    forward: list[str] | None  # Along the arcs, from the source to the target.
    backward: list[str] | None  # Against the arcs, from the source to the target.
    common_cause: str | None
    common_effect: str | None


def graph_of(network: Network) -> "Graph":
    graph: Graph = nx.DiGraph()
    graph.add_nodes_from(variable.name for variable in network)
    graph.add_edges_from((parent, v.name) for v in network for parent in v.parents)
    return graph


def is_certain(likelihood: Sequence[float]) -> bool:
    return sum(weight > 0 for weight in likelihood) == 1


def reach(neighbours: Mapping[str, Iterable[str]], starts: Iterable[str]) -> dict[str, None]:
    """Everything reachable, the starts included, nearest first."""
    found = dict.fromkeys(starts)
    queue = list(found)
    for node in queue:
        for other in neighbours[node]:
            if other not in found:
                found[other] = None
                queue.append(other)
    return found


class Situation:
    """A network's graph under some evidence. Only certain evidence blocks; any evidence opens."""

    def __init__(self, graph: "Graph", evidence: Evidence) -> None:
        self.graph, self.evidence = graph, evidence
        self.known = {node for node, likelihood in evidence.items() if is_certain(likelihood)}
        self.above_evidence = reach(graph.pred, evidence)

    def informative(self, target: str) -> set[str]:
        """The nodes with an open trail to the target: Shachter's Bayes-ball."""
        if target in self.known:
            return set()
        seen, queue = {(target, True)}, [(target, True)]
        for node, going_up in queue:
            steps = []
            if node not in self.known:
                steps += [(child, False) for child in self.graph.succ[node]]
            if node not in self.known if going_up else node in self.above_evidence:
                steps += [(parent, True) for parent in self.graph.pred[node]]
            queue += [step for step in steps if step not in seen]
            seen.update(steps)
        return {node for node, _ in seen} - {target}

    def trails(self, source: str, target: str) -> Trails:
        """The source must have no evidence here."""
        arcs = frozenset(() if target in self.known else self._open_arcs(source, target))
        lit: Graph = nx.DiGraph(sorted(arcs))
        lit.add_nodes_from((source, target))
        backward = _directed_path(lit, target, source)
        return Trails(
            arcs,
            forward=_directed_path(lit, source, target),
            backward=backward and backward[::-1],
            common_cause=_common_cause(lit, source, target),
            common_effect=self._common_effect(lit, source, target),
        )

    def blocked(self, source: str, target: str) -> list[BlockedTrail]:
        """The blocked trails among the few shortest."""
        skeleton: nx.Graph[str] = nx.Graph(self.graph.edges)
        if not (
            source in skeleton and target in skeleton and nx.has_path(skeleton, source, target)
        ):
            return []
        shortest = islice(nx.shortest_simple_paths(skeleton, source, target), SHORTEST_TRIED)
        return list(islice(filter(None, map(self._first_block, shortest)), MOST_BLOCKED))

    def _first_block(self, nodes: list[str]) -> BlockedTrail | None:
        for (before, node), (_, after) in pairwise(pairwise(nodes)):
            meets = self.graph.has_edge(before, node) and self.graph.has_edge(after, node)
            if node not in self.above_evidence if meets else node in self.known:
                return BlockedTrail(nodes, node, is_known=not meets)
        return None

    def _steps(self, arcs: Iterable[Arc], source: str, target: str) -> "Graph":
        """How a trail may be followed inwards from either of its ends.

        It may always climb, and may descend only towards evidence. So a trail is two separate
        paths of these steps, one from each end, that meet.
        """
        steps: Graph = nx.DiGraph([(_BOTH_ENDS, source), (_BOTH_ENDS, target)])
        for parent, child in arcs:
            if parent not in self.known:
                steps.add_edge(child, parent)
                if child in self.above_evidence:
                    steps.add_edge(parent, child)
        return steps

    def _open_arcs(self, source: str, target: str) -> set[Arc]:
        steps = self._steps(self.graph.edges, source, target)
        dominators = nx.immediate_dominators(steps, _BOTH_ENDS)
        # A node's gate is the first node that every path to it has to pass. Two separate paths
        # can meet at a node only if it is its own gate.
        gates: dict[str, str] = {}
        for node in islice(reach(steps.succ, [_BOTH_ENDS]), 1, None):
            gates[node] = gates.get(dominators[node], node)
        used = [(a, b) for a in gates for b in steps.succ[a] if gates[b] == b != gates[a]]
        # Behind a gate, a trail only climbs: so add the climbs that lead to those steps.
        climbed = set()
        for node, _ in used:
            if gates[node] != node and node not in climbed:
                climbed.add(node)
                below = self.graph.succ[node]
                used += [(child, node) for child in below if gates.get(child) == gates[node]]
        return {(a, b) if self.graph.has_edge(a, b) else (b, a) for a, b in used}

    def _common_effect(self, lit: "Graph", source: str, target: str) -> str | None:
        """The nearest node to the target at which some open trail's arcs meet head to head."""
        for node in self.possible_common_effects(lit.edges, source, target):
            steps = self._steps((arc for arc in lit.edges if node not in arc), source, target)
            steps.add_edges_from((parent, _MEETING) for parent in lit.pred[node])
            if nx.immediate_dominators(steps, _BOTH_ENDS).get(_MEETING) == _BOTH_ENDS:
                return node
        return None

    def possible_common_effects(self, arcs: Iterable[Arc], source: str, target: str) -> list[str]:
        lit: Graph = nx.DiGraph(sorted(arcs))
        lit.add_node(target)
        return [
            node
            for node in reach(lit.to_undirected(as_view=True).adj, [target])
            if node in self.above_evidence
            and node not in (source, target)
            and len(lit.pred[node]) > 1
        ]


def _directed_path(lit: "Graph", start: str, end: str) -> list[str] | None:
    return nx.shortest_path(lit, start, end) if nx.has_path(lit, start, end) else None


def _common_cause(lit: "Graph", source: str, target: str) -> str | None:
    def ancestors(node: str, avoiding: str) -> dict[str, None]:
        return reach({**lit.pred, avoiding: ()}, [node])

    of_source = ancestors(source, target)
    shared = (node for node in ancestors(target, source) if node in of_source)
    return next((node for node in shared if node not in (source, target)), None)
