"""What the text of a cell means. Columns are read in chunks, so that an edit re-reads only one."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hunchwork.tables.numerals import BLANKS as BLANKS
from hunchwork.tables.numerals import parse_number as parse_number
from hunchwork.tables.numerals import parse_numbers
from hunchwork.tables.table import MISSING, Codes

_WHOLE_WITH_DECIMALS = re.compile(r"(-?[0-9]+)(?:\.0+|,00?)")


class Chunk(NamedTuple):
    """Cells as positions in their distinct texts."""

    texts: list[str]
    codes: Codes


class Labelled(NamedTuple):
    labels: tuple[str, ...]
    codes: Codes
    merged: dict[str, list[str]]  # For each label that has them, its other spellings.


def encode(cells: Sequence[str]) -> Chunk:
    positions = {text: position for position, text in enumerate(dict.fromkeys(cells))}
    return Chunk(list(positions), np.fromiter(map(positions.get, cells), np.int32, len(cells)))


def read_numbers(
    chunk: Chunk, decimal_comma: bool = False
) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
    """Each cell's number or NaN, and whether it is a stray: neither a number nor blank."""
    numbers = parse_numbers(chunk.texts, decimal_comma)
    strays = np.isnan(numbers)
    strays[strays] = [chunk.texts[at] not in BLANKS for at in np.flatnonzero(strays).tolist()]
    return numbers[chunk.codes], strays[chunk.codes]


def spelling_key(text: str) -> str:
    """The same for texts that differ only in letter case and spacing, and for `1` and `1.0`."""
    if whole := _WHOLE_WITH_DECIMALS.fullmatch(text):
        return whole[1]
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def read_labels(chunks: Sequence[Chunk], merges_spellings: bool = True) -> Labelled:
    """Merged spellings go by the commonest of them, and among equals by the first in order."""
    counts: dict[str, int] = {}
    for texts, codes in chunks:
        for text, count in zip(texts, np.bincount(codes).tolist(), strict=True):
            if text not in BLANKS:
                counts[text] = counts.get(text, 0) + count
    groups: dict[str, list[str]] = {}
    for text in sorted(counts):
        groups.setdefault(spelling_key(text) if merges_spellings else text, []).append(text)
    spellings = {max(group, key=counts.__getitem__): group for group in groups.values()}
    labels = tuple(sorted(spellings))
    code_of = {text: code for code, label in enumerate(labels) for text in spellings[label]}
    recoded = [
        np.array([code_of.get(text, MISSING) for text in texts], np.int32)[codes]
        for texts, codes in chunks
    ]
    merged = {
        label: [text for text in group if text != label]
        for label, group in spellings.items()
        if len(group) > 1
    }
    return Labelled(labels, np.concatenate([np.empty(0, np.int32), *recoded]), merged)


_TRUTHS = {
    **dict.fromkeys(("yes", "y", "true", "t", "on", "1"), True),
    **dict.fromkeys(("no", "n", "false", "f", "off", "0"), False),
}


def truth_of(text: str) -> bool | None:
    """Whether a text is a way of writing yes, or no, or neither."""
    return _TRUTHS.get(text.strip().casefold())
