"""Scenarios side by side: what each makes of every node, the largest differences first."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from hunchwork.document.edits.scenarios import played
from hunchwork.document.model import Document
from hunchwork.document.nodes import Node
from hunchwork.document.records import DocumentError, Id, Index, Model, in_order
from hunchwork.limits import MAX_COMPARED
from hunchwork.views.base import Workspace
from hunchwork.views.engine import NetworkView, solving

MOST_STATES = 4


class ComparedScenario(Model):
    scenario: str
    problem: str | None  # Why it has no beliefs.
    is_impossible: bool = False


class ComparedState(Model):
    state: str
    chances: list[float | None]  # One for each column.
    spread: float


class ComparedNode(Model):
    node: str
    states: list[ComparedState]


class Comparison(Model):
    columns: list[ComparedScenario]
    rows: list[ComparedNode]
    more: int  # The nodes left out, which would come after the last row.


class ComparisonView(NetworkView):
    kind: Literal["comparison"]
    scenarios: Annotated[list[Id], Field(max_length=MAX_COMPARED)]
    most: Index = 30

    def inputs(self, document: Document) -> tuple[object, ...]:
        return document.nodes, document.chances, document.scenarios

    def compute(self, document: Document, workspace: Workspace) -> Comparison:
        columns: list[ComparedScenario] = []
        answers: list[Mapping[str, Sequence[float]] | None] = []
        scenarios = list(filter(None, map(document.scenarios.get, self.scenarios)))
        for scenario in scenarios:
            try:
                with solving(played(document, scenario), workspace) as inference:
                    answers.append(inference.beliefs())
                columns.append(ComparedScenario(scenario=scenario.id, problem=None))
            except DocumentError as error:
                if error.kind == "row":  # A bad table spoils every scenario alike.
                    raise
                answers.append(None)
                columns.append(
                    ComparedScenario(
                        scenario=scenario.id,
                        problem=str(error),
                        is_impossible=error.kind == "impossible",
                    )
                )
        solved = list(filter(None, answers))
        nodes = in_order(document.nodes.values()) if solved else []
        spreads = {n.id: np.ptp([a[n.name] for a in solved], axis=0).round(12) for n in nodes}
        # An observed node differs because it was set, which is no news.
        observed = {
            finding.id
            for scenario, answer in zip(scenarios, answers, strict=True)
            for finding in scenario.findings
            if answer
        }
        nodes.sort(key=lambda node: (node.id in observed, -spreads[node.id].max()))
        rows = [_row(node, spreads[node.id].tolist(), answers) for node in nodes[: self.most]]
        return Comparison(columns=columns, rows=rows, more=len(nodes) - len(rows))


def _row(
    node: Node, spreads: list[float], answers: Sequence[Mapping[str, Sequence[float]] | None]
) -> ComparedNode:
    widest = sorted(range(len(spreads)), key=lambda i: -spreads[i])
    # The second of two states says nothing that the first has not.
    shown = [0] if len(spreads) == 2 else sorted(widest[:MOST_STATES])
    states = [
        ComparedState(
            state=node.states[i].id,
            chances=[answer[node.name][i] if answer else None for answer in answers],
            spread=spreads[i],
        )
        for i in shown
    ]
    return ComparedNode(node=node.id, states=states)
