"""Edits that save, change and play scenarios."""

from typing import Literal

from hunchwork.document.edits.base import Edit
from hunchwork.document.model import Document
from hunchwork.document.nodes import Finding
from hunchwork.document.records import (
    DocumentError,
    Id,
    Index,
    Name,
    Text,
    in_order,
    next_rank,
    numbered_name,
)
from hunchwork.document.scenarios import Bookmark, Scenario


def played(document: Document, scenario: Scenario) -> Document:
    """The document with the scenario's evidence in place of its own."""
    findings = [finding.but(rank=rank) for rank, finding in enumerate(scenario.findings)]
    others = document.findings.keys() - {finding.id for finding in findings}
    return document.drop(Finding, others).put(*findings, Bookmark(scenario=scenario.id))


def _with_current_evidence(document: Document, scenario: Scenario) -> Document:
    findings = tuple(finding.but(rank=0) for finding in in_order(document.findings.values()))
    return document.put(scenario.but(findings=findings), Bookmark(scenario=scenario.id))


class SaveScenario(Edit):
    label = "save scenario"
    kind: Literal["save_scenario"]
    scenario: Id
    name: Name | None = None
    caption: Text = ""
    about: Id | None = None

    def apply(self, document: Document) -> Document:
        others = document.scenarios.values()
        if self.scenario in document.scenarios:
            raise DocumentError(f'The id "{self.scenario}" is already in use.')
        name = self.name or numbered_name("Scenario", {s.name for s in others}, len(others) + 1)
        scenario = Scenario(
            id=self.scenario,
            rank=next_rank(others),
            name=name,
            caption=self.caption,
            about=self.about,
        )
        return _with_current_evidence(document, scenario)


class UpdateScenario(Edit):
    label = "update scenario"
    kind: Literal["update_scenario"]
    scenario: Id

    def apply(self, document: Document) -> Document:
        return _with_current_evidence(document, document.get(Scenario, self.scenario))


class DescribeScenario(Edit):
    """Changes the fields that are given. An `about` of None leaves the node to be chosen."""

    label = "edit scenario"
    kind: Literal["describe_scenario"]
    scenario: Id
    name: Name | None = None
    caption: Text | None = None
    about: Id | None = None

    def apply(self, document: Document) -> Document:
        changes = self.model_dump(include={"name", "caption"}, exclude_none=True)
        changes |= self.model_dump(include={"about"}, exclude_unset=True)
        return document.put(document.get(Scenario, self.scenario).but(**changes))


class MoveScenario(Edit):
    label = "reorder scenarios"
    kind: Literal["move_scenario"]
    scenario: Id
    index: Index

    def apply(self, document: Document) -> Document:
        order = [s for s in in_order(document.scenarios.values()) if s.id != self.scenario]
        order.insert(self.index, document.get(Scenario, self.scenario))
        return document.put(*(scenario.but(rank=rank) for rank, scenario in enumerate(order)))


class DeleteScenario(Edit):
    label = "delete scenario"
    kind: Literal["delete_scenario"]
    scenario: Id

    def apply(self, document: Document) -> Document:
        marks = [mark.id for mark in document.bookmarks.values() if mark.scenario == self.scenario]
        return document.drop(Scenario, [self.scenario]).drop(Bookmark, marks)


class ApplyScenario(Edit):
    label = "apply scenario"
    kind: Literal["apply_scenario"]
    scenario: Id

    def apply(self, document: Document) -> Document:
        return played(document, document.get(Scenario, self.scenario))


class StepScenario(Edit):
    """Counted from the bookmark here, so that each press is one step however fast they come."""

    label = "apply scenario"
    kind: Literal["step_scenario"]
    by: Literal[-1, 1]

    def apply(self, document: Document) -> Document:
        order = in_order(document.scenarios.values())
        at = next((i for i, s in enumerate(order) if s.id == document.bookmarked), -1)
        to = at + self.by
        return played(document, order[to]) if 0 <= to < len(order) else document
