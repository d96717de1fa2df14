"""pyAgrum, behind the same few calls as `hunchwork.Inference`."""

from dataclasses import dataclass
from typing import Any

import networkx as nx
import numpy as np
import pyagrum

from hunchwork.bayes.network import Floats, Network

gum: Any = pyagrum  # Its constructors have no type annotations.

ENGINES = ["LazyPropagation", "ShaferShenoyInference"]
# The whole junction tree of these two does not fit in memory.
PER_LEAF = {"link", "munin1"}


@dataclass(frozen=True)
class Setup:
    engine: str = "LazyPropagation"
    threads: int = 1
    soft: bool = False  # Observe by a likelihood of 1 against 1e-40, which keeps its tree.
    per_leaf: bool = False  # A new engine for each leaf, with the leaf's ancestors as targets.


def setups(name: str, network: Network) -> list[Setup]:
    per_leaf = name in PER_LEAF
    # Likelihoods in place of observations help it on small networks, and can crash it on large.
    small = len(network) < 120 and all(variable.table.size < 2000 for variable in network)
    return [
        Setup(engine, threads, soft, per_leaf)
        for engine in (ENGINES[:1] if per_leaf else ENGINES)
        for threads in (1, 2)
        for soft in ([False, True] if small else [False])
    ]


class Model:
    """A network built in code, as pyAgrum's BIF reader rounds to single precision."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.net = gum.BayesNet()
        for variable in network:
            self.net.add(gum.LabelizedVariable(variable.name, "", list(variable.states)))
        for variable in network:
            for parent in reversed(variable.parents):  # Its first variable varies fastest.
                self.net.addArc(parent, variable.name)
            table = variable.table / variable.table.sum(axis=1, keepdims=True)
            self.net.cpt(variable.name).fillWith(table.ravel().tolist())
        graph: nx.DiGraph[int] = nx.DiGraph(list(self.net.arcs()))
        graph.add_nodes_from(range(len(network)))
        self.lineages = [nx.ancestors(graph, v) | {v} for v in graph if not graph.out_degree(v)]
        self.lineages.sort(key=len, reverse=True)


class Agrum:
    def __init__(self, model: Model, setup: Setup) -> None:
        self._model, self._setup = model, setup
        self._evidence: dict[str, Any] = {}
        self._engine: Any = None

    def observe(self, node: str, state: str) -> None:
        variable = self._model.network[node]
        value: Any = variable.state_index(state)
        if self._setup.soft:
            value = [1.0 if other == state else 1e-40 for other in variable.states]
        if self._engine:
            change = (
                self._engine.chgEvidence if node in self._evidence else self._engine.addEvidence
            )
            change(node, value)
        self._evidence[node] = value

    def retract(self, node: str) -> None:
        del self._evidence[node]
        if self._engine:
            self._engine.eraseEvidence(node)

    def set_row(self, node: str, row: int, probabilities: list[float]) -> None:
        network = self._model.network
        parents = network[node].parents
        states = np.unravel_index(row, [len(network[parent].states) for parent in parents])
        given = dict(zip(parents, map(int, states), strict=True))
        self._model.net.cpt(node)[given or slice(None)] = probabilities
        self._engine = None  # An engine in use ignores edits to tables.

    def read_all(self) -> list[Floats]:
        nodes = range(len(self._model.network))
        if self._setup.per_leaf:
            found: dict[int, Floats] = {}
            for lineage in self._model.lineages:
                engine = self._new_engine(targets := lineage - found.keys())
                engine.makeInference()
                found |= {node: engine.posterior(node).toarray().copy() for node in targets}
            return [found[node] for node in nodes]
        self._engine = self._engine or self._new_engine(set())
        self._engine.makeInference()
        return [self._engine.posterior(node).toarray() for node in nodes]

    def _new_engine(self, targets: set[int]) -> Any:
        engine = getattr(gum, self._setup.engine)(self._model.net)
        engine.setNumberOfThreads(self._setup.threads)
        for target in targets:
            engine.addTarget(target)
        for node, value in self._evidence.items():
            engine.addEvidence(node, value)
        return engine
