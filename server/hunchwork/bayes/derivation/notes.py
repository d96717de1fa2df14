"""The words around the sums: what each step does, and what it leaves out."""

from collections.abc import Iterable, Mapping

from hunchwork.bayes.derivation.rules import Rules
from hunchwork.bayes.derivation.terms import Fact, Step, Term
from hunchwork.bayes.explanation.sentences import Phrases
from hunchwork.bayes.explanation.trails import Evidence
from hunchwork.errors import join_words
from hunchwork.wording import count

MOST_NAMED = 4


class Notes:
    def __init__(self, rules: Rules, evidence: Evidence, titles: Mapping[str, str]) -> None:
        self._rules, self._evidence = rules, evidence
        self.phrases = Phrases(rules.network, evidence, titles)

    def fact(self, fact: Fact) -> str:
        node, state = fact
        if state is None:
            return self.phrases.finding(node)
        if self.phrases.affirmative(node) == 1 - state:
            return f"¬{self.phrases.node(node)}"
        return self.phrases.state(node, state)

    def title(self, step: Step) -> str:
        if step.summed:
            return f"Total probability, over {self._nodes(step.summed)}"
        return {
            "table": "Straight from the table",
            "observed": "Observed",
            "impossible": "Impossible",
            "bayes": "Bayes\N{RIGHT SINGLE QUOTATION MARK} rule",
            "conditional": "Conditional probability",
            "chain": "The chain rule",
        }[step.rule]

    def about(self, step: Step) -> list[str]:
        notes = []
        if step.rule == "observed":
            notes.append(f"{self._facts(step.term.given)} was observed, so there is no sum to do.")
        if step.rule == "impossible":
            notes.append("A part of this cannot happen, so neither can the whole.")
        if step.rule == "bayes":
            notes.append("Likelihood times prior, over the chance of the evidence.")
            (_, prior), effects = step.products[0], step.divisor.events if step.divisor else ()
            if idle := [f for f in step.term.given if f not in effects + prior.given]:
                notes.append(
                    f"The prior leaves out {self._facts(idle)}, which {_say(idle)} nothing about "
                    f"{self._nodes([prior.events[0].node])} without {self._facts(effects)}."
                )
        if step.rule == "chain":
            notes.append("Each factor keeps only the conditions that bear on it.")
        if step.rule == "total" and len(step.products[0]) > 2:
            notes.append("The chain rule makes each case a product.")
        if step.impossible:
            notes.append(f"Left out: {count(step.impossible, 'case')} that cannot happen.")
        return notes

    def preamble(self, belief: Term) -> list[str]:
        """What takes no part in the belief, and how uncertain findings do."""
        notes, target = [], self._nodes([belief.events[0].node])
        if idle := [fact for fact in self._rules.findings if fact not in belief.given]:
            given = f"given {self._facts(belief.given)}, " if belief.given else ""
            they = "it" if len(idle) == 1 else "they"
            notes.append(
                f"Left out: {self._facts(idle)}, since {given}{they} {_say(idle)} nothing "
                f"about {target}."
            )
        used = set(self._rules.ancestry(belief.events + self._rules.findings))
        if barren := [v.name for v in self._rules.network if v.name not in used]:
            notes.append(
                f"Left out: {self._nodes(barren)}, where nothing is observed, "
                f"so {'it sums' if len(barren) == 1 else 'they sum'} to 1."
            )
        for node, state in belief.given:
            if state is None and (top := max(self._evidence[node])) > 1:
                notes.append(
                    f"The weights on {self._nodes([node])} are divided by {top:g}, "
                    "as only their ratios matter."
                )
        return notes

    def _facts(self, facts: Iterable[Fact]) -> str:
        return join_words(map(self.fact, facts), most=MOST_NAMED)

    def _nodes(self, nodes: Iterable[str]) -> str:
        return join_words(map(self.phrases.node, nodes), most=MOST_NAMED)


def _say(facts: list[Fact]) -> str:
    return "says" if len(facts) == 1 else "say"
