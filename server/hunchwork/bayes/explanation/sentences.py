"""A movement in plain words, made of the user's own names and numbers."""

from collections.abc import Mapping, Sequence

import numpy as np

from hunchwork.bayes.explanation.pattern import Movement
from hunchwork.bayes.explanation.trails import BlockedTrail, Evidence, is_certain
from hunchwork.bayes.network import Network
from hunchwork.errors import join_words
from hunchwork.wording import percent


class Phrases:
    """Nodes go by their `titles`, where they have one."""

    def __init__(
        self, network: Network, evidence: Evidence, titles: Mapping[str, str] = {}
    ) -> None:
        self._network, self._evidence, self._titles = network, evidence, titles

    def node(self, name: str) -> str:
        return self._titles.get(name) or name

    def affirmative(self, name: str) -> int | None:
        return self._network[name].affirmative

    def state(self, name: str, index: int) -> str:
        if index == self.affirmative(name):
            return self.node(name)
        return f"{self.node(name)} = {self._network[name].states[index]}"

    def finding(self, name: str) -> str:
        likelihood = self._evidence[name]
        if is_certain(likelihood):
            return self.state(name, int(np.argmax(likelihood)))
        if len(set(likelihood) - {0}) == 1 and 0 in likelihood:
            pairs = zip(self._network[name].states, likelihood, strict=True)
            return f"{self.node(name)} ≠ {join_words((s for s, w in pairs if not w), 'or')}"
        return f"the clue about {self.node(name)}"

    def telling_state(self, moved: Movement) -> int:
        """The state of the target to talk about."""
        if (affirmative := self.affirmative(moved.target)) is not None:
            return affirmative
        change = moved.change
        if moved.pattern == "explaining-away" and moved.rivalry:
            # The state that the effects had raised, and that has now fallen the most.
            raised = np.where(moved.rivalry.push > 0, change, 0)
            return int(np.argmin(raised if raised.min() < 0 else change * moved.rivalry.push))
        if not change.any():
            return int(np.argmax(moved.after))
        return int(np.argmax(np.abs(change).round(12) + 1e-13 * (change > 0)))

    def sentence(self, moved: Movement, blocked: Sequence[BlockedTrail]) -> str:
        state = self.telling_state(moved)
        subject = self.state(moved.target, state)
        outcome = f"{subject} {_move(moved.before[state], moved.after[state], moved.change[state])}"
        news = self.finding(moved.news)
        given = "" if news == self.node(moved.news) else f"with {news}, "
        if is_certain(self._evidence.get(moved.target, ())):
            text = f"{self.finding(moved.target)} is already known, so it stays at {percent(1)}."
        elif moved.pattern == "independent":
            text = f"{self._no_way(moved, blocked)}, so {outcome}."
        elif not moved.change.any():
            text = f"News of {self.node(moved.news)} can reach {self.node(moved.target)}, "
            text += f"but with these numbers it makes no difference: {outcome}."
        elif moved.pattern in ("explaining-away", "intercausal"):
            text = f"{self._rivalry(moved)}, so {outcome}."
        elif moved.pattern == "diagnostic":
            # By Bayes' rule, a state rises exactly when it makes the news more likely.
            rose = moved.change[state] > 0
            effect = f"help explain {news}" if rose else f"make {news} less likely"
            via = self._by_way_of((moved.trails.backward or ())[-2:0:-1])
            text = f"{subject} would {effect}{via}, so {outcome}."
        elif moved.pattern == "mixed":
            text = f"{self._several_ways(moved)}. On balance, {given}{outcome}."
        else:
            text = f"{self._one_way(moved)}, so {given}{outcome}."
        return f"T{text[1:]}" if text.startswith("the clue") else text

    def _by_way_of(self, nodes: Sequence[str]) -> str:
        return f", by way of {join_words(map(self.node, nodes), most=4)}" if nodes else ""

    def _one_way(self, moved: Movement) -> str:
        news, target, trails = self.node(moved.news), self.node(moved.target), moved.trails
        if trails.forward:
            return f"{news} is a cause of {target}{self._by_way_of(trails.forward[1:-1])}"
        return f"{news} and {target} share a cause, {self.node(trails.common_cause or '')}"

    def _several_ways(self, moved: Movement) -> str:
        trails = moved.trails
        ways = [
            trails.forward and "from cause to effect",
            trails.backward and "from effect to cause",
            trails.common_cause and f"through the shared cause {self.node(trails.common_cause)}",
            trails.common_effect and f"through the shared effect {self.node(trails.common_effect)}",
        ]
        listed = join_words(way for way in ways if isinstance(way, str))
        return f"News of {self.node(moved.news)} reaches {self.node(moved.target)} {listed}"

    def _rivalry(self, moved: Movement) -> str:
        assert moved.rivalry and moved.trails.common_effect
        news, meeting = self.finding(moved.news), moved.trails.common_effect
        effects = join_words(map(self.finding, moved.rivalry.effects), most=4)
        via = self._by_way_of([] if meeting in moved.rivalry.effects else [meeting])
        if moved.pattern == "explaining-away":
            return f"{news} already accounts for {effects}{via}"
        goes_further = float(moved.change @ moved.rivalry.push) > 0
        if goes_further and moved.rivalry.accounts < 0:
            return f"{news} leaves more of {effects} to be explained{via}"
        if goes_further and moved.rivalry.accounts > 0:
            partner = self.state(moved.target, int(np.argmax(moved.change)))
            return f"{news} and {partner} work together to bring about {effects}{via}"
        return f"{news} changes what {effects} says about {self.node(moved.target)}{via}"

    def _no_way(self, moved: Movement, blocked: Sequence[BlockedTrail]) -> str:
        news, target = self.node(moved.news), self.node(moved.target)
        if not blocked:
            return f"No arcs connect {news} to {target}"
        known, unseen = (
            list(dict.fromkeys(self.node(b.at) for b in blocked if b.is_known == is_known))
            for is_known in (True, False)
        )
        reasons = []
        if known:
            verb = "is" if len(known) == 1 else "are"
            reasons.append(f"{join_words(known)} {verb} already known")
        if unseen:
            verb = "is" if len(unseen) == 1 else "are"
            noun = "effect" if len(unseen) == 1 else "effects"
            reasons.append(f"the shared {noun} {join_words(unseen)} {verb} unobserved")
        return f"{news} says nothing about {target} while {' and '.join(reasons)}"


def _move(before: float, after: float, change: float) -> str:
    if not change:
        return f"stays at {percent(after)}"
    verb = "rose" if change > 0 else "fell"
    if percent(before) == percent(after):
        return f"{verb} only slightly, and still reads {percent(after)}"
    return f"{verb} from {percent(before)} to {percent(after)}"
