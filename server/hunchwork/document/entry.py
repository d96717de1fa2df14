"""Entering numbers into a probability table."""

import re
from collections.abc import Collection

import numpy as np

from hunchwork.bayes.network import Floats
from hunchwork.bayes.rows import ROUNDING
from hunchwork.document.chances import scale_to, tidy
from hunchwork.errors import HunchworkError
from hunchwork.tables.cells import parse_number

_NUMBER = r"\+?((?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)(?:[eE][-+]?[0-9]{1,3})?)"
_CHANCE = re.compile(rf"{_NUMBER}\s*(?:(%)|/\s*{_NUMBER})?")


def parse_chance(text: str) -> float:
    """Read 0.37, 0,37, 37% or 29/37."""
    text = text.strip()
    if not (match := _CHANCE.fullmatch(text)):
        raise HunchworkError(f'"{text[:40]}" is not a chance. Type it as 0.37, 37% or 29/37.')
    top, percent, bottom = match.groups()
    divisor = float(bottom.replace(",", ".")) if bottom else 100.0 if percent else 1.0
    if divisor == 0:
        raise HunchworkError(f'"{text}" divides by zero.')
    chance = float(top.replace(",", ".")) / divisor
    if not chance <= 1:
        hint = f" For a percentage, type {text}%." if divisor == 1 and chance <= 100 else ""
        raise HunchworkError(f"A chance is at most 1, and {text} is more.{hint}")
    return float(f"{chance:.15g}") if percent else chance


def parse_count(text: str) -> float:
    number = parse_number(text.strip())
    if "%" in text or not 0 <= number <= 1e15:
        raise HunchworkError(f'"{text[:40]}" is not a count. Type how many cases there were.')
    return number


def split_count(texts: list[list[str]], states: int) -> tuple[float, float] | None:
    """For one cell of a two-state row, read "29 of 37" or 29/37 as 29 here and 8 there."""
    parts = re.split(r"/|\bof\b", texts[0][0])
    if states != 2 or len(parts) != 2 or len(texts) > 1 or len(texts[0]) > 1:
        return None
    some, all = map(parse_count, parts)
    if some > all:
        raise HunchworkError(f"{some:g} is more than all {all:g} of the cases.")
    return some, all - some


def enter(rows: Floats, column: int, block: Floats, held: Collection[int] = ()) -> Floats:
    """`rows` with `block` written from `column` on, and the other cells absorbing the difference.

    The `held` columns were typed a moment ago and keep their numbers. A row that then cannot sum
    to 1 is left as typed, to be flagged, unless it is only off by rounding.
    """
    rows = rows.copy()
    written = slice(column, column + block.shape[1])
    rows[:, written] = block
    free = np.ones(rows.shape[1], bool)
    free[written] = False
    if len(free) > 2:
        free[[index for index in held if index < len(free)]] = False
    if free.any():
        left = 1 - rows[:, ~free].sum(axis=1)
        rows[:, free] = scale_to(rows[:, free], np.where(left > 4e-16, left, 0.0))
    totals = rows.sum(axis=1)
    rounded = (np.abs(totals - 1) < ROUNDING) & (np.abs(totals - 1) > 1e-14)
    rows[rounded] = tidy(rows[rounded] / totals[rounded, None])
    return rows
