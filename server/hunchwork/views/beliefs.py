"""Every node's belief given the document's evidence, and what it was before the newest finding."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Literal

from hunchwork.bayes.errors import TooTangled
from hunchwork.bayes.inference import Inference
from hunchwork.document.model import Document
from hunchwork.document.records import Model
from hunchwork.views.base import Workspace
from hunchwork.views.engine import NetworkView, solving

VISIBLE_CHANGE = 0.0005  # Anything less would be shown as 0.0.
ANSWERS_KEPT = 6

ByName = Mapping[str, tuple[float, ...]]
Evidence = tuple[tuple[str, tuple[float, ...]], ...]


class Beliefs(Model):
    # By node id and state id, so that a page whose states were just reordered shows no wrong bar.
    nodes: dict[str, dict[str, float]]
    before: dict[str, dict[str, float]]  # Only for the nodes that the newest finding moved.


class BeliefsView(NetworkView):
    lane = "beliefs"
    follows = None
    kind: Literal["beliefs"]

    def compute(self, document: Document, workspace: Workspace) -> Beliefs:
        evidence = tuple((node, tuple(weights)) for node, weights in document.evidence().items())
        answers = workspace.keep(_RecentAnswers)
        with solving(document, workspace) as inference:
            before = after = answers.to(inference, evidence)
            with suppress(TooTangled):  # An observation can be what makes a network solvable.
                before = answers.to(inference, evidence[:-1])
        now, moved = {}, {}
        for id, node in document.nodes.items():
            new, old = after[node.name], before[node.name]
            now[id] = dict(zip(node.state_ids, new, strict=True))
            if any(abs(a - b) >= VISIBLE_CHANGE for a, b in zip(new, old, strict=True)):
                moved[id] = dict(zip(node.state_ids, old, strict=True))
        return Beliefs(nodes=now, before=moved)


class _RecentAnswers:
    """What a belief was before a click is usually the previous answer, so it costs nothing."""

    def __init__(self) -> None:
        self._network: object = None
        self._solve = lru_cache(ANSWERS_KEPT)(_solve)

    def to(self, inference: Inference, evidence: Evidence) -> ByName:
        if inference.network is not self._network:
            self._network = inference.network
            self._solve.cache_clear()
        return self._solve(inference, evidence)


def _solve(inference: Inference, evidence: Evidence) -> ByName:
    inference.set_evidence(dict(evidence))
    return inference.beliefs()
