"""What one observation did to one belief, and which of the textbook patterns that is."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from hunchwork.bayes.explanation.trails import BlockedTrail, Evidence, Situation, Trails, reach
from hunchwork.bayes.inference import Inference
from hunchwork.bayes.network import Floats

Pattern = Literal[
    "predictive",
    "diagnostic",
    "common-cause",
    "explaining-away",
    "intercausal",
    "mixed",
    "independent",
]

NOISE = 1e-10  # A relative change below this is rounding, not news.


@dataclass(frozen=True)
class Rivalry:
    """How the news and the target bear on the observed effects that they share."""

    effects: list[str]  # The observations that open the trails.
    accounts: int  # 1 if the news makes those effects more likely, -1 if less, 0 if neither.
    push: Floats  # How the effects had moved the target, before the news.


@dataclass(frozen=True)
class Movement:
    news: str
    target: str
    before: Floats
    after: Floats
    trails: Trails
    rivalry: Rivalry | None

    @property
    def change(self) -> Floats:
        return difference(self.before, self.after)

    @property
    def moves_back(self) -> bool:
        return self.rivalry is not None and float(self.change @ self.rivalry.push) < 0

    @property
    def pattern(self) -> Pattern:
        explains_away = self.moves_back and self.rivalry is not None and self.rivalry.accounts > 0
        kinds: dict[Pattern, object] = {
            "predictive": self.trails.forward,
            "diagnostic": self.trails.backward,
            "common-cause": self.trails.common_cause,
            "explaining-away" if explains_away else "intercausal": self.trails.common_effect,
        }
        found = [kind for kind, example in kinds.items() if example]
        return "mixed" if len(found) > 1 else found[0] if found else "independent"


def difference(before: Floats, after: Floats) -> Floats:
    change = after - before
    return np.where(np.abs(change) > NOISE * np.maximum(before, after), change, 0.0)


def without(evidence: Evidence, *nodes: str) -> Evidence:
    return {node: likelihood for node, likelihood in evidence.items() if node not in nodes}


def belief(inference: Inference, evidence: Evidence, node: str) -> Floats:
    inference.set_evidence(evidence)
    return np.array(inference.beliefs()[node])


def movement(
    inference: Inference, earlier: Situation, evidence: Evidence, news: str, target: str
) -> Movement:
    """`earlier` holds all the `evidence` but the news."""
    after = belief(inference, evidence, target)
    trails = earlier.trails(news, target)
    before = belief(inference, earlier.evidence, target) if trails.arcs else after
    rivalry = None
    if trails.common_effect:
        meetings = earlier.possible_common_effects(trails.arcs, news, target)
        rivalry = _rivalry(inference, earlier, meetings, news, evidence, target, before)
    return Movement(news, target, before, after, trails, rivalry)


def _rivalry(
    inference: Inference,
    earlier: Situation,
    meetings: list[str],
    news: str,
    evidence: Evidence,
    target: str,
    before: Floats,
) -> Rivalry:
    below = [node for node in reach(earlier.graph.succ, meetings) if node in earlier.evidence]
    rest = without(earlier.evidence, *below)
    # By Bayes' rule, the news makes the effects likelier just if they made the news likelier.
    with_effects, without_effects = (
        belief(inference, known, news)[None] @ np.array(evidence[news])
        for known in (earlier.evidence, rest)
    )
    accounts = int(np.sign(difference(without_effects, with_effects))[0])
    push = difference(belief(inference, rest, target), before)
    unscreened = {
        node: () if node in earlier.known else earlier.graph.succ[node] for node in earlier.graph
    }
    effects = [node for node in reach(unscreened, meetings) if node in earlier.evidence]
    return Rivalry(effects, accounts, push)


def blocks(earlier: Situation, moved: Movement) -> list[BlockedTrail]:
    return [] if moved.target in earlier.known else earlier.blocked(moved.news, moved.target)
