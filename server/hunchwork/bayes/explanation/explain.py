"""Explaining one observation's effect, and weighing several against each other."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from hunchwork.bayes.explanation.pattern import (
    Movement,
    Pattern,
    belief,
    blocks,
    difference,
    movement,
    without,
)
from hunchwork.bayes.explanation.sentences import Phrases
from hunchwork.bayes.explanation.trails import (
    BlockedTrail,
    Evidence,
    Situation,
    graph_of,
    is_certain,
    reach,
)
from hunchwork.bayes.inference import Inference
from hunchwork.bayes.network import Floats, Network
from hunchwork.errors import HunchworkError

MOVERS_TRIED = 5


@dataclass(frozen=True)
class Explanation:
    """What an observation did to the target's belief, given all the others."""

    before: dict[str, float]
    after: dict[str, float]
    pattern: Pattern
    text: str
    state: str  # The state that the text is about.
    open_arcs: frozenset[tuple[str, str]] = field(repr=False)
    blocked: list[BlockedTrail] = field(repr=False)


class Explainer:
    """Asks `inference` what it would believe under parts of the evidence, and leaves it changed."""

    def __init__(
        self, inference: Inference, evidence: Evidence, titles: Mapping[str, str] = {}
    ) -> None:
        self._inference, self._evidence = inference, evidence
        self._graph = graph_of(inference.network)
        self.phrases = Phrases(inference.network, evidence, titles)

    def explain(self, news: str, target: str) -> Explanation:
        states = self._inference.network[target].states
        if news == target:
            raise HunchworkError(f"{target} is the observation itself. Ask about another node.")
        earlier = Situation(self._graph, without(self._evidence, news))
        moved = self._movement(earlier, news, target)
        blocked = blocks(earlier, moved)
        return Explanation(
            before=dict(zip(states, moved.before.tolist(), strict=True)),
            after=dict(zip(states, moved.after.tolist(), strict=True)),
            pattern=moved.pattern,
            text=self.phrases.sentence(moved, blocked),
            state=states[self.phrases.telling_state(moved)],
            open_arcs=moved.trails.arcs,
            blocked=blocked,
        )

    def most_telling(self, news: str) -> str | None:
        """A node that the news explained away, else the one it moved most, else the nearest."""
        earlier = Situation(self._graph, without(self._evidence, news))
        self._inference.set_evidence(earlier.evidence)
        before = self._inference.beliefs()
        self._inference.set_evidence(self._evidence)
        after = self._inference.beliefs()
        nearest = reach(self._graph.to_undirected(as_view=True).adj, [news]) | dict.fromkeys(after)
        sizes = {
            node: round(sum(abs(a - b) for a, b in zip(after[node], before[node], strict=True)), 12)
            for node in nearest
            if node != news and not is_certain(self._evidence.get(node, ()))
        }
        movers = sorted(sizes, key=lambda node: -sizes[node])[:MOVERS_TRIED]
        # What the news causes, or is caused by, cannot be purely explained away.
        kin = reach(self._graph.succ, [news]) | reach(self._graph.pred, [news])
        for node in movers:
            is_rival = sizes[node] > 0.01 and earlier.evidence and node not in kin
            if is_rival and self._movement(earlier, news, node).pattern == "explaining-away":
                return node
        return movers[0] if movers else None

    def steps(self, target: str, most: int) -> list[tuple[str | None, Floats]]:
        """The target's belief after each of the last observations, led by the one before them."""
        order = list(self._evidence)
        return [
            (
                order[count - 1] if count else None,
                belief(self._inference, without(self._evidence, *order[count:]), target),
            )
            for count in range(max(0, len(order) - most), len(order) + 1)
        ]

    def weights(self, target: str, most: int) -> list[tuple[str, Floats]]:
        """How far the target would move back without each observation, the weightiest first.

        Those that are cut off from it weigh nothing, and of the others the `most` newest are tried.
        """
        now = belief(self._inference, self._evidence, target)
        linked = Situation(self._graph, without(self._evidence, target)).informative(target)
        linked = {target} if is_certain(self._evidence.get(target, ())) else {target, *linked}
        newest = list(self._evidence)[::-1]
        newest.sort(key=lambda node: node not in linked)
        weights = [
            (node, difference(self._belief_without(node, target), now))
            if node in linked
            else (node, np.zeros_like(now))
            for node in newest[:most]
        ]
        return sorted(weights, key=lambda weighed: -np.abs(weighed[1]).sum().round(12))

    def _belief_without(self, node: str, target: str) -> Floats:
        return belief(self._inference, without(self._evidence, node), target)

    def _movement(self, earlier: Situation, news: str, target: str) -> Movement:
        return movement(self._inference, earlier, self._evidence, news, target)


def explain(network: Network, target: str, given: Mapping[str, str]) -> Explanation:
    """What the last of the `given` observations did to `target`, and why."""
    if not given:
        raise HunchworkError("Give at least one observation to explain.")
    evidence = network.observations(given)
    return Explainer(Inference(network), evidence).explain(list(given)[-1], target)
