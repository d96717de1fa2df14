"""Making a document out of a network read from another tool's file."""

import numpy as np

from hunchwork.document.canvas import Place
from hunchwork.document.chances import Chances
from hunchwork.document.model import Document
from hunchwork.document.nodes import Node, State
from hunchwork.document.rules import check_structure
from hunchwork.formats.imported import ImportedNetwork

# The room a node takes on the canvas, with a margin for arcs.
NODE_WIDTH, HEADER_HEIGHT, STATE_HEIGHT = 210, 66, 24
# Spread further than this, a drawing is mostly empty space and an automatic layout reads better.
MOST_WIDTHS_APART = 5


def adopt(imported: ImportedNetwork) -> Document:
    network = imported.network
    ids = {variable.name: f"n{rank}" for rank, variable in enumerate(network)}
    nodes = [
        Node(
            id=ids[variable.name],
            rank=rank,
            name=variable.name,
            title=imported.titles.get(variable.name, ""),
            note=imported.notes.get(variable.name, ""),
            states=tuple(State(id=f"s{i}", name=name) for i, name in enumerate(variable.states)),
            parents=tuple(ids[parent] for parent in variable.parents),
        )
        for rank, variable in enumerate(network)
    ]
    document = Document().put(*nodes)
    check_structure(document, Document())
    tables = [
        Chances.of(document.axes(node), np.ascontiguousarray(variable.table))
        for node, variable in zip(nodes, network, strict=True)
    ]
    return document.put(*tables, *_places(imported, nodes))


def _places(imported: ImportedNetwork, nodes: list[Node]) -> list[Place]:
    """The file's drawing, scaled until no nodes overlap. With none, the page lays them out."""
    if len(nodes) < 2 or any(node.name not in imported.positions for node in nodes):
        return []
    points = np.array([imported.positions[node.name] for node in nodes], float)
    heights = np.array([HEADER_HEIGHT + STATE_HEIGHT * len(node.states) for node in nodes])
    clearances = np.empty(len(nodes))
    for i, (x, y) in enumerate(points):
        upper = np.where(points[:, 1] < y, heights, heights[i])
        apart = np.maximum(abs(points[:, 0] - x) / NODE_WIDTH, abs(points[:, 1] - y) / upper)
        clearances[i] = np.delete(apart, i).min()
    tightest = clearances.min()
    if not tightest * MOST_WIDTHS_APART > np.median(clearances):
        return []
    points = ((points - points.min(axis=0)) / tightest).round()
    return [Place(id=node.id, x=x, y=y) for node, (x, y) in zip(nodes, points, strict=True)]
