"""Which steps to show: all of them if they are few, and otherwise those that were asked for."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from hunchwork.bayes.derivation.rules import Rules
from hunchwork.bayes.derivation.terms import Fact, Step, Term

MOST_STEPS = 7


@dataclass(frozen=True)
class Derivation:
    steps: list[Step]  # Depth first, from the belief. No term is worked out twice.
    is_whole: bool


def derive(rules: Rules, target: Fact, opened: Collection[str] = ()) -> Derivation:
    """The steps to a belief. In a long derivation, `opened` has the keys of the terms to show."""
    belief = rules.term([target], rules.findings)
    steps = _whole(rules, belief)
    if not steps and rules.has_short_joint(belief):
        steps = _whole(rules, replace(belief, from_joint=True))
    if steps:
        return Derivation(_depth_first(rules, steps[0], {term.key for term in steps}), True)
    return Derivation(_depth_first(rules, belief, set(opened)), False)


def _to_work_out(rules: Rules, term: Term) -> list[Term]:
    return [
        part for part in dict.fromkeys(rules.step(term).parts) if rules.values.row(part) is None
    ]


def _whole(rules: Rules, belief: Term) -> list[Term]:
    """Every term that the belief needs worked out, or none if there are too many."""
    terms = [belief]
    for term in terms:
        terms += [part for part in _to_work_out(rules, term) if part not in terms]
        if len(terms) > MOST_STEPS:
            return []
    return terms


def _depth_first(rules: Rules, belief: Term, opened: set[str]) -> list[Step]:
    steps: dict[Term, Step] = {}
    stack = [belief]
    while stack:
        if (term := stack.pop()) not in steps:
            steps[term] = rules.step(term)
            stack += [part for part in reversed(_to_work_out(rules, term)) if part.key in opened]
    return list(steps.values())
