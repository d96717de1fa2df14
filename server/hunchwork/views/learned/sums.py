"""The arithmetic behind a gain, with the numbers filled in."""

from collections.abc import Sequence

from hunchwork.document.records import Model
from hunchwork.trees.candidates import Candidate
from hunchwork.views.learned.wording import amount, score

MINUS, TIMES = "\N{MINUS SIGN}", "\N{MULTIPLICATION SIGN}"
MOST_TERMS = 6


class Sum(Model):
    name: str
    meaning: str
    terms: list[str]  # A line may break between two of them.
    value: str


def sums_of(candidate: Candidate) -> list[Sum]:
    filled = [branch for branch in candidate.branches if branch.weight]
    total = sum(branch.weight for branch in filled)
    impurity, remainder, gain = map(
        score, (candidate.impurity, candidate.remainder, candidate.gain)
    )
    if filled[0].counts is None:
        before = Sum(
            name="Variance",
            meaning="before the split",
            terms=[f"mean of (value {MINUS} mean)²"],
            value=impurity,
        )
    else:
        counts = [sum(each) for each in zip(*(b.counts or () for b in filled), strict=True)]
        before = Sum(
            name="Entropy",
            meaning="before the split, in bits",
            terms=_entropy(counts),
            value=impurity,
        )
    left = [f"+ {_share(b.weight, total)} {TIMES} {score(b.impurity)}" for b in filled]
    first, *others = _shortened(left)
    difference, meaning = (
        f"{impurity} {MINUS} {remainder}",
        f"{before.name.lower()} {MINUS} remainder",
    )
    if candidate.known < 1 - 1e-9:
        difference = f"{candidate.known:.3f} {TIMES} ({difference})"
        meaning = f"share with a value {TIMES} ({meaning})"
    return [
        before,
        Sum(
            name="Remainder",
            meaning=f"the {before.name.lower()} left after it",
            terms=[first.removeprefix("+ "), *others],
            value=remainder,
        ),
        Sum(name="Gain", meaning=meaning, terms=[difference], value=gain),
        *_ratio(candidate, [branch.weight for branch in filled]),
    ]


def _ratio(candidate: Candidate, weights: list[float]) -> list[Sum]:
    if candidate.gain_ratio is None or not candidate.split_entropy:
        return []
    # Examples with no value count as one more branch.
    unknown = sum(weights) * (1 / candidate.known - 1)
    spread, gain, meaning = score(candidate.split_entropy), score(candidate.gain), "gain"
    if cost := candidate.threshold_cost:
        gain, meaning = f"({gain} {MINUS} {score(cost)})", f"(gain {MINUS} cost of a threshold)"
        gain = f"max(0, {gain[1:]}" if cost > candidate.gain else gain
    return [
        Sum(
            name="Split entropy",
            meaning="of the branches' sizes",
            terms=_entropy([*weights, unknown]),
            value=spread,
        ),
        Sum(
            name="Gain ratio",
            meaning=f"{meaning} / split entropy",
            terms=[f"{gain} / {spread}"],
            value=score(candidate.gain_ratio),
        ),
    ]


def _entropy(weights: Sequence[float]) -> list[str]:
    total = sum(weights)
    shares = [_share(weight, total) for weight in weights if weight > 1e-9 * total]
    return _shortened([f"{MINUS} {share} log₂ {share}" for share in shares])


def _share(weight: float, total: float) -> str:
    return f"{amount(weight)}/{amount(total)}" if total < 1000 else score(weight / total)


def _shortened(terms: list[str]) -> list[str]:
    if len(terms) <= MOST_TERMS:
        return terms
    return [*terms[: MOST_TERMS - 1], f"{terms[-1][0]} … ({len(terms) - MOST_TERMS + 1:,} more)"]
