"""The value of a term. Decimals, because many observations together are too rare for a float."""

from decimal import Decimal
from functools import cache

import numpy as np

from hunchwork.bayes.beliefs import Beliefs
from hunchwork.bayes.derivation.terms import Fact, Facts, Term, known
from hunchwork.bayes.errors import ImpossibleEvidence
from hunchwork.bayes.explanation.trails import Evidence
from hunchwork.bayes.inference import Inference

DIGITS = 4
MOST_DIGITS = 12


class Values:
    """Asks the engine, and leaves other evidence in it. A term's conditions must be possible."""

    def __init__(self, inference: Inference, evidence: Evidence) -> None:
        self._inference, self._network, self._evidence = inference, inference.network, evidence
        self.of = cache(self._of)
        self._beliefs = cache(self._ask_beliefs)
        self._chance = cache(self._ask_chance)

    def causes(self, fact: Fact) -> tuple[str, ...]:
        return (fact.node,) if fact.state is None else self._network[fact.node].parents

    def row(self, term: Term) -> int | None:
        """The row of the table, or of a clue's weights, if the term can simply be looked up."""
        causes, states = self.causes(term.events[0]), known(term.given)
        if len(term.events) > 1 or len(term.given) != len(causes) or states.keys() != set(causes):
            return None
        row = 0
        for cause in causes:
            row = row * len(self._network[cause].states) + states[cause]
        return row

    def likelihoods(self, facts: Facts) -> dict[str, list[float]]:
        found: dict[str, list[float]] = {}
        for node, state in facts:
            if state is None:
                # Only the ratios of weights matter, so large ones are scaled into probabilities.
                weights = np.array(self._evidence[node]) / max(1, *self._evidence[node])
            else:
                weights = np.eye(1, len(self._network[node].states), state)[0]
            found[node] = (weights * found.get(node, 1)).tolist()
        return found

    def _of(self, term: Term) -> Decimal:
        (node, state), row = term.events[0], self.row(term)
        if row is not None and state is None:
            return Decimal(self.likelihoods(term.events)[node][row])
        if row is not None:
            entries = self._network[node].table[row]
            return Decimal(float(entries[state] / entries.sum()))
        if len(term.events) == 1 and state is not None:
            return Decimal(self._beliefs(term.given)[node][state])
        return self._chance(frozenset(term.events + term.given)) / self._chance(
            frozenset(term.given)
        )

    def _ask_beliefs(self, given: Facts) -> Beliefs:
        self._inference.set_evidence(self.likelihoods(given))
        return self._inference.beliefs()

    def _ask_chance(self, facts: frozenset[Fact]) -> Decimal:
        likelihoods = self.likelihoods(tuple(facts))
        if not all(map(any, likelihoods.values())):
            return Decimal(0)
        self._inference.set_evidence(likelihoods)
        try:
            return Decimal(self._inference.log_evidence()).exp()
        except ImpossibleEvidence:
            return Decimal(0)


def rounded(value: Decimal, digits: int = DIGITS) -> Decimal:
    """To significant digits, with more where it takes more to tell the value from 1."""
    while 1 - value < Decimal(10) ** (1 - digits) and digits < MOST_DIGITS:
        digits += 1
    return Decimal(f"{value:.{digits - 1}e}").normalize()
