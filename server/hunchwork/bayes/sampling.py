"""Drawing cases from a network."""

from graphlib import TopologicalSorter

import numpy as np
from numpy.typing import NDArray

from hunchwork.bayes.network import Network
from hunchwork.bayes.rows import RowError, bad_rows

Cases = NDArray[np.signedinteger]  # [case, node]: a state's position, or -1 where it is missing.


def _table_rows(network: Network, name: str, cases: Cases) -> NDArray[np.int64]:
    """The row of a node's table that each case falls in."""
    rows = np.zeros(len(cases), np.int64)
    for parent in network[name].parents:
        rows = rows * len(network[parent].states) + cases[:, network.index(parent)]
    return rows


def sample(network: Network, count: int, rng: np.random.Generator) -> Cases:
    """Independent cases, with each node drawn after its parents."""
    cases = np.empty((count, len(network)), np.int32, order="F")
    for name in TopologicalSorter({v.name: v.parents for v in network}).static_order():
        table = network[name].table
        if len(bad := bad_rows(table)):
            raise RowError(network, name, int(bad[0]))
        edges = table.cumsum(axis=1)
        rows = _table_rows(network, name, cases)
        rolls = rng.random(count) * edges[rows, -1]
        cases[:, network.index(name)] = sum(rolls >= edge[rows] for edge in edges.T[:-1])
    return cases
