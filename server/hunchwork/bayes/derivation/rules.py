"""Which rule of probability takes a term one step nearer to the tables.

Opening terms always ends. Bayes' rule and the chain rule lead to terms with no effect among their
conditions, and total probability replaces the nodes of such a term by their causes.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import product

import networkx as nx

from hunchwork.bayes.derivation.terms import Fact, Facts, Rule, Step, Term, known
from hunchwork.bayes.derivation.values import Values
from hunchwork.bayes.explanation.trails import Evidence, Situation, graph_of, is_certain, reach
from hunchwork.bayes.inference import Inference

MOST_CASES = 8  # In a sum over several nodes at once.
MOST_FACTORS = 6


class Rules:
    def __init__(self, inference: Inference, evidence: Evidence) -> None:
        self.network, self.values = inference.network, Values(inference, evidence)
        self.graph = graph_of(self.network)
        order = nx.lexicographical_topological_sort(self.graph, key=self.network.index)
        self._depth = {node: depth for depth, node in enumerate(order)}
        self.findings = self._sorted(
            Fact(node, list(weights).index(max(weights)) if is_certain(weights) else None)
            for node, weights in evidence.items()
        )
        self.step = cache(self._step)

    def term(self, events: Iterable[Fact], given: Facts = (), split_by: str | None = None) -> Term:
        """P(events | given), without the conditions that make no difference to it."""
        events, states = self._sorted(events), known(given)
        situation = Situation(self.graph, self.values.likelihoods(given))
        reached = {event.node for event in events}
        for event in events:
            if reached.issuperset(fact.node for fact in given):
                break
            reached |= situation.informative(event.node)
        kept = (
            f for f in given if f.node in reached and (f.state is not None or f.node not in states)
        )
        return Term(events, self._sorted(kept), split_by)

    def ancestry(self, facts: Facts) -> list[str]:
        """The facts' nodes and all their causes, causes first. No other node matters to them."""
        return sorted(reach(self.graph.pred, (f.node for f in facts)), key=self._depth.__getitem__)

    def has_short_joint(self, term: Term) -> bool:
        facts = term.events + term.given
        nodes = self.ancestry(facts)
        hidden = [node for node in nodes if node not in known(facts)]
        return len(nodes) <= MOST_FACTORS and self._count(hidden) <= MOST_CASES

    def _step(self, term: Term) -> Step:
        first = term.events[0]
        if self.values.row(term) is not None:
            return Step(term, "table", [[term]])
        if first.state is not None and first.node in known(term.given):
            return Step(term, "observed", [])
        if term.from_joint:
            return self._from_joint(term)
        if term.split_by:
            return self._split(term, term.split_by)
        effects = self._effects(term.events, term.given)
        if effects and len(term.events) == 1:
            return self._bayes(term, effects)
        causes = [cause for event in term.events for cause in self.values.causes(event)]
        settled = known(term.events + term.given)
        unknown = [cause for cause in causes if cause not in settled]
        hidden = list(dict.fromkeys(unknown))
        is_short = self._count(hidden) <= MOST_CASES and len(term.events) <= MOST_FACTORS
        if len(term.events) == 1:
            return self._over_causes(term, hidden) if is_short else self._split(term, hidden[0])
        share_a_cause = len(hidden) < len(unknown)
        between = self._effects(term.events, tuple(Fact(node, 0) for node in hidden))
        if share_a_cause and is_short and not effects and not between:
            return self._over_causes(term, hidden)
        return self._chain(term)

    def _bayes(self, term: Term, effects: Facts) -> Step:
        rest = tuple(fact for fact in term.given if fact not in effects)
        prior = self.term(term.events, rest)
        if not self.values.of(prior):
            return Step(term, "impossible", [[prior]])
        likelihood = self.term(effects, term.events + rest)
        divisor = self.term(effects, rest, split_by=term.events[0].node)
        return Step(term, "bayes", [[likelihood, prior]], divisor)

    def _split(self, term: Term, node: str) -> Step:
        return self._total(term, [node], lambda case: [self.term(term.events, case + term.given)])

    def _over_causes(self, term: Term, causes: Sequence[str]) -> Step:
        return self._total(term, causes, lambda case: self._entries(term.events, case + term.given))

    def _total(
        self, term: Term, nodes: Sequence[str], within: Callable[[Facts], list[Term]]
    ) -> Step:
        """The term's chance `within` each case, weighted by the chance of that case."""
        products = []
        for case in self._cases(nodes):
            weight = self.term(case, term.given)
            links = [
                self.term([fact], term.given + weight.events[:i])
                for i, fact in enumerate(weight.events)
            ]
            if all(self.values.of(link) for link in links):
                are_entries = all(self.values.row(link) is not None for link in links)
                products.append(within(case) + (links if are_entries else [weight]))
        impossible = self._count(nodes) - len(products)
        return Step(term, "total", products, summed=tuple(nodes), impossible=impossible)

    def _chain(self, term: Term) -> Step:
        size = math.ceil(len(term.events) / MOST_FACTORS)
        factors = []
        for start in range(0, len(term.events), size):
            before, these = term.events[:start], term.events[start : start + size]
            factors.append(self.term(these, term.given + before))
            if not self.values.of(factors[-1]):
                return Step(term, "impossible", [factors[-1:]])
        return Step(term, "chain", [factors])

    def _from_joint(self, term: Term) -> Step:
        def together(facts: Facts) -> Term:
            return Term(self._sorted(facts), from_joint=True)

        if term.given:
            divisor = Term(term.given, split_by=term.events[0].node, from_joint=True)
            return Step(term, "conditional", [[together(term.events + term.given)]], divisor)
        if term.split_by:
            products = [[together(case + term.events)] for case in self._cases([term.split_by])]
            return Step(term, "total", products, summed=(term.split_by,))
        hidden = tuple(
            node for node in self.ancestry(term.events) if node not in known(term.events)
        )
        products = [self._entries(self._sorted(case + term.events)) for case in self._cases(hidden)]
        rule: Rule = "total" if hidden else "chain"
        return Step(term, rule, products, summed=hidden)

    def _entries(self, events: Facts, others: Facts = ()) -> list[Term]:
        """Each event given its causes, whose states are all among these facts."""
        states = known(events + others)
        return [
            Term((event,), self._sorted(Fact(c, states[c]) for c in self.values.causes(event)))
            for event in events
        ]

    def _effects(self, events: Facts, facts: Facts) -> Facts:
        below = reach(self.graph.succ, known(events))
        return tuple(fact for fact in facts if fact.node in below)

    def _cases(self, nodes: Sequence[str]) -> Iterable[Facts]:
        return product(*([Fact(n, i) for i in range(len(self.network[n].states))] for n in nodes))

    def _count(self, nodes: Sequence[str]) -> int:
        return math.prod(len(self.network[node].states) for node in nodes)

    def _sorted(self, facts: Iterable[Fact]) -> Facts:
        return tuple(sorted(facts, key=lambda fact: (self._depth[fact.node], fact.state is None)))
