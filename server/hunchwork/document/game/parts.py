"""What the game needs of a document, and what to say when it is not there."""

from typing import NamedTuple

from hunchwork.document.fitting.linked import live_link, matched_columns
from hunchwork.document.model import Document
from hunchwork.document.nodes import Node
from hunchwork.document.records import DocumentError
from hunchwork.document.sheets.records import SheetColumn
from hunchwork.errors import join_words

NODES = {"locked": "Locked", "trap": "Trap", "gold": "Gold"}  # By the field of a box.


class Fact(NamedTuple):
    """A node that stands for something that is or is not true of a box."""

    node: Node
    yes: int

    def state(self, is_true: bool) -> str:
        return self.node.states[self.yes if is_true else 1 - self.yes].name


def facts_of(document: Document) -> dict[str, Fact]:
    if lacking := [name for name in NODES.values() if name not in document.node_ids]:
        raise DocumentError(f"The network has no node named {join_words(lacking, 'or')}.")
    facts = {}
    for item, name in NODES.items():
        if (yes := document.network[name].affirmative) is None:
            raise DocumentError(f"{name} needs exactly two states, such as yes and no.")
        facts[item] = Fact(document.nodes[document.node_ids[name]], yes)
    return facts


def memory_columns(document: Document) -> dict[str, SheetColumn] | None:
    """Where the linked table keeps each fact about a box. None if no table is linked."""
    if (link := live_link(document)) is None:
        return None
    facts, columns = facts_of(document), matched_columns(document, link)
    if lacking := [fact.node.name for fact in facts.values() if fact.node.id not in columns]:
        raise DocumentError(
            f"The linked table, {document.sheets[link.sheet].name}, has no column for "
            f"{join_words(lacking, 'or')}, so the characters cannot remember a box."
        )
    return {item: columns[fact.node.id] for item, fact in facts.items()}


def is_opening(action: str | None) -> bool:
    """Any other action leaves the box alone."""
    return (action or "").casefold() == "open"
