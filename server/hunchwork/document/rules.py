"""The rules that span elements. Every edit, undo and opened file has to pass them."""

import math
from collections.abc import Callable
from graphlib import CycleError, TopologicalSorter

from hunchwork.document.chances import Chances
from hunchwork.document.mind.rules import check_personalities, check_trees, check_world
from hunchwork.document.model import Document
from hunchwork.document.nodes import Node
from hunchwork.document.records import DocumentError, repeated
from hunchwork.document.scenarios import Scenario
from hunchwork.document.sheets.rules import check_sheets
from hunchwork.limits import (
    MAX_NETWORK_CELLS,
    MAX_NODES,
    MAX_PARENTS,
    MAX_SCENARIOS,
    MAX_STATES,
    MAX_TABLE_CELLS,
)

_EMPTY = Document()


def check(document: Document, valid: Document = _EMPTY) -> None:
    """Raise if a rule is broken. What is shared with the `valid` document is not looked at."""
    for rule in RULES:
        rule(document, valid)


def check_structure(document: Document, valid: Document) -> None:
    """Needs no tables, so a network past the limits is refused before they are made."""
    nodes = document.nodes
    if nodes is valid.nodes:
        return
    if len(nodes) > MAX_NODES:
        raise DocumentError(f"A network can have at most {MAX_NODES:,} nodes.", "limit")
    if name := repeated(node.name for node in nodes.values()):
        namesakes = [node.id for node in nodes.values() if node.name == name]
        raise DocumentError(f'There is already a node named "{name}".', ids=namesakes)
    for node in nodes.values():
        if node is not valid.nodes.get(node.id):
            _check_node(node)
        if not all(parent in nodes for parent in node.parents):
            raise DocumentError(f"A parent of {node.name} is not in this document.", ids=[node.id])
    try:
        TopologicalSorter({node.id: node.parents for node in nodes.values()}).prepare()
    except CycleError as error:
        cycle: list[str] = error.args[1]
        loop = " → ".join(nodes[id].name for id in cycle)
        message = f"Arcs cannot form a loop, as {loop} would."
        raise DocumentError(message, "cycle", cycle) from None
    _check_sizes(document)


def _check_sizes(document: Document) -> None:
    sizes = {id: len(node.states) for id, node in document.nodes.items()}
    total = 0
    for id, node in document.nodes.items():
        cells = math.prod([sizes[parent] for parent in node.parents], start=sizes[id])
        if cells > MAX_TABLE_CELLS:
            raise DocumentError(
                f"The table of {node.name} would have {cells:,} cells, and the limit is "
                f"{MAX_TABLE_CELLS:,}. Gather some of its parents into a node in between.",
                "limit",
                [id],
            )
        total += cells
    if total > MAX_NETWORK_CELLS:
        message = f"The tables would have {total:,} cells, and the limit is {MAX_NETWORK_CELLS:,}."
        raise DocumentError(message, "limit")


def _check_node(node: Node) -> None:
    if len(node.states) > MAX_STATES or len(node.parents) > MAX_PARENTS:
        limit = f"at most {MAX_STATES:,} states and {MAX_PARENTS} parents"
        raise DocumentError(f"{node.name} can have {limit}.", "limit", [node.id])
    if name := repeated(state.name for state in node.states):
        raise DocumentError(f'{node.name} already has a state named "{name}".', ids=[node.id])
    if id := repeated(node.state_ids) or repeated(node.parents):
        raise DocumentError(f'{node.name} lists "{id}" twice.', ids=[node.id])


def _check_tables(document: Document, valid: Document) -> None:
    if document.nodes is valid.nodes and document.chances is valid.chances:
        return
    touched = {id for id, node in document.nodes.items() if node is not valid.nodes.get(id)}
    for id, node in document.nodes.items():
        chances = document.get(Chances, id)
        same = chances is valid.chances.get(id) and touched.isdisjoint((id, *node.parents))
        if not same and chances.axes != document.axes(node):
            raise DocumentError(f"The table of {node.name} does not fit its parents.", ids=[id])


def _check_findings(document: Document, valid: Document) -> None:
    for finding in document.findings.values():
        node = document.get(Node, finding.id)
        if finding is valid.findings.get(node.id) and node is valid.nodes.get(node.id):
            continue
        for state in finding.weights:
            node.state(state)
        if not any(finding.likelihood(node)):
            message = f"At least one state of {node.name} has to stay possible."
            raise DocumentError(message, ids=[node.id])


def _check_scenarios(document: Document, valid: Document) -> None:
    if len(document.scenarios) > MAX_SCENARIOS:
        raise DocumentError(f"A document can have at most {MAX_SCENARIOS:,} scenarios.", "limit")
    for id, scenario in document.scenarios.items():
        if scenario is not valid.scenarios.get(id) or document.nodes is not valid.nodes:
            scenario.check(document.nodes)
    if document.bookmarked:
        document.get(Scenario, document.bookmarked)


def _check_places(document: Document, _valid: Document) -> None:
    if id := repeated([*document.nodes, *document.notes, *document.steps]):
        raise DocumentError(f'Two things on a canvas share the id "{id}".')
    for id in document.places:
        if not document.is_drawn(id):
            raise DocumentError(f'There is a place for "{id}", but no such thing to draw.')


RULES: list[Callable[[Document, Document], None]] = [
    check_structure,
    _check_tables,
    _check_findings,
    _check_scenarios,
    _check_places,
    check_sheets,
    check_world,
    check_personalities,
    check_trees,
]
