"""Changing nodes, with their tables, findings and scenarios following along."""

from collections.abc import Iterable

from hunchwork.document.canvas import Note, Place
from hunchwork.document.chances import Chances
from hunchwork.document.mind.fragments import remove_steps
from hunchwork.document.model import Document
from hunchwork.document.nodes import Finding, Node
from hunchwork.document.rules import check_structure


def restructure(document: Document, *nodes: Node) -> Document:
    """Put in nodes that are new, or whose parents or states have changed."""
    edited = document.put(*nodes)
    check_structure(edited, document)
    changed = {node.id for node in nodes}
    tables = [
        _fitting_table(edited, node)
        for node in edited.nodes.values()
        if not changed.isdisjoint((node.id, *node.parents))
    ]
    for node in nodes:
        if finding := edited.findings.get(node.id):
            kept = finding.within(node)
            edited = edited.put(kept) if kept else edited.drop(Finding, [node.id])
    scenarios = [scenario.within(edited.nodes) for scenario in edited.scenarios.values()]
    return edited.put(*scenarios, *tables)


def remove(document: Document, ids: Iterable[str]) -> Document:
    """Remove nodes, steps and notes. The nodes' children average over the parents they lose."""
    gone = set(ids)
    orphans = [
        node.but(parents=tuple(parent for parent in node.parents if parent not in gone))
        for node in document.nodes.values()
        if node.id not in gone and not gone.isdisjoint(node.parents)
    ]
    for kind in (Node, Chances, Finding, Note, Place):
        document = document.drop(kind, gone)
    return restructure(remove_steps(document, gone), *orphans)


def _fitting_table(document: Document, node: Node) -> Chances:
    axes = document.axes(node)
    chances = document.chances.get(node.id)
    if chances is None:
        return Chances.even(axes)
    return chances if chances.axes == axes else chances.refit(axes)
