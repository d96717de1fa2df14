"""The numbers and conditions of a learned tree, as they are written for people."""

import math
from collections.abc import Sequence
from typing import TypeVar

from hunchwork.tables.numerals import parse_number
from hunchwork.trees.candidates import CandidateBranch
from hunchwork.trees.learned import Branch, LearnedNode

NOISE = 1e-12

B = TypeVar("B", Branch, CandidateBranch)


def in_reading_order(branches: Sequence[B]) -> list[B]:
    """Labels are sorted as text, which would put day 10 before day 2."""
    if any(math.isnan(parse_number(branch.key)) for branch in branches):
        return list(branches)
    return sorted(branches, key=lambda branch: parse_number(branch.key))


def amount(examples: float) -> str:
    """It has a fraction where a missing value shares an example out."""
    return f"{examples:,.2f}".rstrip("0").removesuffix(".")


def figure(value: float) -> str:
    """A value of a numeric target, to four digits."""
    text = f"{value:,.0f}" if 1000 <= abs(value) < 1e12 else f"{value + 0.0:.4g}"
    return text.replace("-", "\N{MINUS SIGN}")


def score(value: float) -> str:
    """A gain, an entropy or a variance: three decimals, unless they would hide it or be clutter."""
    if value < NOISE:
        return "0.000"
    if value < 0.0005 or value >= 1e6:
        return f"{value:.1e}"
    return f"{value:.{3 if value < 100 else 2}f}" if value < 1000 else figure(value)


def condition(parent: LearnedNode, label: str) -> str:
    """What holds along a branch. A threshold's label brings its own sign."""
    return f"{parent.attribute} {'= ' if parent.threshold is None else ''}{label}"


def listed(names: list[str], most: int = 6) -> str:
    """Such as "A, B and C"."""
    *first, last = (
        names if len(names) <= most else [*names[: most - 1], f"{len(names) - most + 1} more"]
    )
    return f"{', '.join(first)} and {last}" if first else last
