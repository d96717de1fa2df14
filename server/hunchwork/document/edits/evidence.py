"""Edits to what has been observed."""

from typing import Annotated, Literal

from pydantic import Field

from hunchwork.document.edits.base import Edit
from hunchwork.document.model import Document
from hunchwork.document.nodes import Finding, Node
from hunchwork.document.records import Id, next_rank


def _record(
    document: Document,
    node: str,
    kind: Literal["is", "not", "likelihood"],
    weights: dict[str, float],
) -> Document:
    if not weights:
        return document.drop(Finding, [node])
    rank = next_rank(other for other in document.findings.values() if other.id != node)
    return document.put(Finding(id=node, rank=rank, kind=kind, weights=weights))


class Observe(Edit):
    """With `toggle`, observing the observed state retracts it, however fast the clicks come."""

    label = "observe"
    kind: Literal["observe"]
    node: Id
    state: Id
    toggle: bool = False

    def apply(self, document: Document) -> Document:
        finding = document.findings.get(self.node)
        again = self.toggle and finding and finding.kind == "is" and self.state in finding.weights
        return _record(document, self.node, "is", {} if again else {self.state: 1.0})


class RuleOut(Edit):
    """Rule a state out, or let it back in if it was ruled out."""

    label = "rule out"
    kind: Literal["rule_out"]
    node: Id
    state: Id

    def apply(self, document: Document) -> Document:
        finding = document.findings.get(self.node)
        excluded = set(finding.weights) if finding and finding.kind == "not" else set()
        weights = dict.fromkeys(sorted(excluded ^ {self.state}), 0.0)
        return _record(document, self.node, "not", weights)


class Weigh(Edit):
    """Likelihood evidence. States that are not listed weigh 1."""

    label = "weigh evidence"
    kind: Literal["weigh"]
    node: Id
    weights: dict[Id, Annotated[float, Field(ge=0)]]

    def apply(self, document: Document) -> Document:
        document.get(Node, self.node)
        return _record(document, self.node, "likelihood", self.weights)


class Retract(Edit):
    label = "retract"
    kind: Literal["retract"]
    node: Id

    def apply(self, document: Document) -> Document:
        return document.drop(Finding, [self.node])


class ClearEvidence(Edit):
    label = "clear observations"
    kind: Literal["clear_evidence"]

    def apply(self, document: Document) -> Document:
        return document.drop(Finding, document.findings)
