"""Saved evidence. Scenarios in a row, with their captions, make a lesson."""

from collections.abc import Mapping
from typing import Literal, Self

from hunchwork.document.nodes import Finding, Node
from hunchwork.document.records import DocumentError, Id, Name, Record, Text, repeated


class Scenario(Record):
    rank: int = 0
    name: Name
    caption: Text = ""
    about: Id | None = None  # The node whose movement is explained; None for the most telling.
    findings: tuple[Finding, ...] = ()  # Oldest first, so the last is the one explained.

    def within(self, nodes: Mapping[str, Node]) -> Self:
        """What is left of the scenario after nodes or states were removed."""
        kept = (f.within(nodes[f.id]) for f in self.findings if f.id in nodes)
        about = self.about if self.about in nodes else None
        return self.but(about=about, findings=tuple(filter(None, kept)))

    def check(self, nodes: Mapping[str, Node]) -> None:
        place = f'The scenario "{self.name}"'
        named = [finding.id for finding in self.findings]
        for id in filter(None, [*named, self.about]):
            if id not in nodes:
                raise DocumentError(f'{place} names "{id}", which is not a node.', "gone")
        if twice := repeated(named):
            raise DocumentError(f"{place} has two findings for {nodes[twice].name}.")
        for finding in self.findings:
            node = nodes[finding.id]
            if finding.within(node) != finding:
                raise DocumentError(f"{place} does not fit the states of {node.name}.")


class Bookmark(Record):
    """The scenario applied last. Stepping goes on from it, whatever was observed since."""

    id: Literal["lesson"] = "lesson"
    scenario: Id
