"""How many answers the attributes allow, against how many the examples settle."""

import math
from dataclasses import dataclass
from decimal import Decimal

import numpy as np

from hunchwork.tables.table import Numbers
from hunchwork.trees.assessment.examples import Examples, count_values, fingerprints, is_known


@dataclass(frozen=True)
class HypothesisSpace:
    """A situation is one value for every attribute; a hypothesis is one answer for every situation.

    Thresholds can tell apart as many values of a number as the table holds, so it counts as that
    many, and the totals are then lower bounds. A numeric target counts likewise.
    """

    values: tuple[int, ...]  # Of each attribute.
    answers: int
    covered: int  # Different situations among the rows that have every attribute.
    numeric: tuple[str, ...]

    @property
    def situations(self) -> int:
        return math.prod(self.values)

    @property
    def hypotheses(self) -> str:
        return write_power(self.answers, self.situations)

    @property
    def remaining(self) -> str:
        """The hypotheses that agree on every covered situation, and differ only elsewhere."""
        return write_power(self.answers, self.situations - self.covered)


def write_count(count: int) -> str:
    if count < 10**9:
        return f"{count:,}"
    return _scientific(f"{Decimal(count):.1e}")


def write_power(base: int, exponent: int) -> str:
    """Worked in logarithms: with twenty Boolean attributes the power has 315,653 digits."""
    log = exponent * Decimal(base).log10()
    if log < 9:
        return write_count(base**exponent)
    if log < 1000:
        return _scientific(f"{10**log:.1e}")
    return f"a number with {write_count(int(log) + 1)} digits"


def _scientific(text: str) -> str:
    return text.replace("e+", " \N{MULTIPLICATION SIGN} 10^")


def hypothesis_space(examples: Examples) -> HypothesisSpace:
    counts = {column: count_values(column) for column in examples.attributes}
    attributes = tuple(column for column, count in counts.items() if count)
    covered = 1
    if attributes:
        complete = np.logical_and.reduce([is_known(column) for column in attributes])
        covered = len(np.unique(fingerprints(attributes)[complete]))
    return HypothesisSpace(
        values=tuple(counts[column] for column in attributes),
        answers=count_values(examples.target),
        covered=covered,
        numeric=tuple(c.name for c in (*attributes, examples.target) if isinstance(c, Numbers)),
    )
