"""Every node's belief, given the document's evidence."""

from typing import Literal

from hunchwork.document.model import Document
from hunchwork.document.records import Model
from hunchwork.views.base import View, Workspace
from hunchwork.views.engine import solving


class Beliefs(Model):
    # By node id and state id, so that a page whose states were just reordered shows no wrong bar.
    nodes: dict[str, dict[str, float]]
    log_evidence: float


class BeliefsView(View):
    lane = "beliefs"
    kind: Literal["beliefs"]

    def inputs(self, document: Document) -> tuple[object, ...]:
        return document.nodes, document.chances, document.findings

    def compute(self, document: Document, workspace: Workspace) -> Beliefs:
        with solving(document, workspace) as inference:
            beliefs = inference.beliefs()
            nodes = {
                id: dict(zip(node.state_ids, beliefs[node.name], strict=True))
                for id, node in document.nodes.items()
            }
            return Beliefs(nodes=nodes, log_evidence=inference.log_evidence())
