"""Whether a tree is memorising its examples, and which column lets it."""

import math
from dataclasses import dataclass, replace

from hunchwork.tables.table import Categories, Column, Table
from hunchwork.trees.assessment.examples import Examples, count_values
from hunchwork.trees.assessment.validation import Validation

# Each suspect costs a whole validation.
MOST_SUSPECTS = 3


@dataclass(frozen=True)
class Culprit:
    column: str
    values: int
    without: Validation  # What ignoring the column gives.


def _gap(validation: Validation) -> float:
    return validation.test.loss - validation.training.loss


def is_overfitting(validation: Validation) -> bool:
    """Whether new rows cost the tree a third or more of all that there was to learn.

    The yardstick is the baseline's loss, which serves for classes, rare or not, and for numbers.
    A gap that a few unlucky rows would explain does not count.
    """
    least = max(validation.baseline.loss / 3, 2 * validation.test.noise)
    if not validation.test.is_numeric:
        least = max(least, 0.05)
    # A constant target leaves only rounding errors to compare.
    varies = validation.actual.min() < validation.actual.max()
    return bool(varies and _gap(validation) > least)


def beats_guessing(validation: Validation) -> bool:
    return validation.test.loss + 2 * validation.test.noise < validation.baseline.loss


def suspects(examples: Examples) -> list[Column]:
    """The attributes with the most ways to fit noise: a split on k categories has k free answers,
    while choosing one of k thresholds is worth only about log k."""

    def freedom(column: Column) -> float:
        values = count_values(column)
        return values if isinstance(column, Categories) else math.log2(values + 1)

    return sorted(examples.attributes, key=freedom, reverse=True)[:MOST_SUSPECTS]


def without(examples: Examples, suspect: Column) -> Examples:
    """Ordered as if the column had been ignored in the table, so that doing so gives this score."""
    columns = (*(c for c in examples.attributes if c is not suspect), examples.target)
    fewer = Examples.of(Table(columns))
    return replace(fewer, positions=examples.positions[fewer.positions])


def blame(validation: Validation, tried: list[Culprit]) -> Culprit | None:
    """A column whose removal closes much of the gap, by more than luck and at no real cost."""

    def closed(culprit: Culprit) -> float:
        return _gap(validation) - _gap(culprit.without)

    def is_convincing(culprit: Culprit) -> bool:
        luck = 2 * math.hypot(validation.test.noise, culprit.without.test.noise)
        # Only an advantage over guessing can be lost.
        cost = min(culprit.without.test.loss, validation.baseline.loss) - validation.test.loss
        enough = closed(culprit) > max(luck, _gap(validation) / 3)
        return enough and cost < min(luck, closed(culprit) / 3)

    # The fit to the learned rows is a steadier measure of memorising than a small test set's score.
    convincing = filter(is_convincing, tried)
    return max(convincing, key=lambda culprit: culprit.without.training.loss, default=None)
