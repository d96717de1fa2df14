"""Numbers as people write them: `1,234.5`, `1.234,5`, `$12`, `40%`."""

import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Literal

import numpy as np
from numpy.typing import NDArray

BLANKS = frozenset({"", "?"})

Mark = Literal["point", "comma", "either"]

_CURRENCY = r"(?:[A-Z]{0,2}\$|[€£¥₹₩₽]|USD|EUR|GBP|CHF)"
_SIGN = r"[-+\u2212\u2013]"
_DRESSED = re.compile(
    rf"(?P<sign>{_SIGN})?(?:{_CURRENCY}\s?(?(sign)|(?P<late_sign>{_SIGN})?))?"
    r"(?P<digits>[.,]?[0-9](?:[0-9.,]|[\s'\u2019](?=[0-9]))*)"
    rf"(?:[eE](?P<exponent>[-+]?[0-9]{{1,4}}))?(?:\s?(?:(?P<percent>%)|{_CURRENCY}))?"
)
# Groups are of three digits, or in India of two before the last.
_GROUPED = r"[1-9][0-9]{{0,2}}(?:(?:{0}[0-9]{{3}})*|(?:{0}[0-9]{{2}})+){0}[0-9]{{3}}"
_WITH_POINT, _WITH_COMMA = (
    re.compile(rf"({_GROUPED.format(separators)}|[0-9]*)(?:{mark}([0-9]*))?")
    for separators, mark in ((r"[,\s'\u2019]", r"\."), (r"[.\s'\u2019]", ","))
)
# Negative amounts as accounts write them. A bare `(2)` or `2-` might also be a label.
_OWED = re.compile(r"\((.+)\)|(.+)-")
_BARE_OWED = re.compile(r"^(?:\([0-9]+\)|[0-9]+-)$", re.MULTILINE)
_NOT_DIGIT = re.compile("[^0-9]")
_AS_NAN = dict.fromkeys(BLANKS, "nan")


def parse_number(text: str, decimal_comma: bool = False) -> float:
    """The number that a cell holds, or NaN if it is blank or holds something else.

    `decimal_comma` matters only to a text that reads both ways, such as `1,234`.
    """
    with_point, with_comma = _readings(text)
    preferred, other = (with_comma, with_point) if decimal_comma else (with_point, with_comma)
    return other if math.isnan(preferred) else preferred


def parse_numbers(texts: Sequence[str], decimal_comma: bool = False) -> NDArray[np.float64]:
    """`parse_number` of each text, and much faster where they are plain."""
    joined = "\n".join(texts)
    foreign = joined.encode(errors="replace").translate(None, b"0123456789eE+-?\n")
    if not foreign.strip(b"," if decimal_comma else b".") and joined.count("\n") < len(texts):
        plain = joined.replace(",", ".").split("\n") if decimal_comma else texts
        with suppress(ValueError):
            numbers = np.fromiter(map(float, map(_AS_NAN.get, plain, plain)), float, len(texts))
            return np.where(np.isinf(numbers), np.nan, numbers)
    if len(texts) > 64:  # Halving keeps one stray word from slowing its whole column.
        halves = texts[: len(texts) // 2], texts[len(texts) // 2 :]
        return np.concatenate([parse_numbers(half, decimal_comma) for half in halves])
    return np.array([parse_number(text, decimal_comma) for text in texts], float)


def decimal_mark(texts: Iterable[str]) -> Mark | None:
    """The mark that the texts prove; "either" if it matters and they don't; None if it doesn't."""
    found: Mark | None = None
    texts = list(texts)
    has_commas = "," in "".join(texts)
    for text in texts:
        if "." not in text and "," not in text:
            continue
        with_point, with_comma = _readings(text)
        if math.isnan(with_point) != math.isnan(with_comma):
            mark: Mark = "comma" if math.isnan(with_point) else "point"
            if not has_commas or found not in (None, "either", mark):
                return "point"
            found = mark
        elif found is None and abs(with_point - with_comma) > 0:
            found = "either"
    return found


def bare_negative(texts: Iterable[str]) -> str | None:
    """The first text such as `(2)` or `2-`."""
    joined = "\n".join(texts) + "\n"
    found = _BARE_OWED.search(joined) if ")" in joined or "-\n" in joined else None
    return found[0] if found else None


def format_number(number: float) -> str:
    """A number as a spreadsheet shows it: 15 digits at most, and no `.0`."""
    return "" if math.isnan(number) else f"{number + 0.0:.15g}"


def _readings(text: str) -> tuple[float, float]:
    """The text's value if a point marks decimals, and if a comma does."""
    if text[-1:] >= "\uff00":  # Full-width digits, from an East Asian keyboard.
        text = unicodedata.normalize("NFKC", text)
    if owed := _OWED.fullmatch(text):
        text = f"-{owed[1] or owed[2]}"
    if not (match := _DRESSED.fullmatch(text)):
        return math.nan, math.nan
    sign = "" if (match["sign"] or match["late_sign"] or "+") == "+" else "-"
    exponent = int(match["exponent"] or 0) - (2 if match["percent"] else 0)

    def value(pattern: re.Pattern[str]) -> float:
        if not (parts := pattern.fullmatch(match["digits"])):
            return math.nan
        number = float(f"{sign}{_NOT_DIGIT.sub('', parts[1])}.{parts[2] or 0}e{exponent}")
        return number if math.isfinite(number) else math.nan

    return value(_WITH_POINT), value(_WITH_COMMA)
