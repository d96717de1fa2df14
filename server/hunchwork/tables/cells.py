"""What the text of a cell means. Columns are read in chunks, so that an edit re-reads only one."""

import math
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hunchwork.tables.table import MISSING, Codes

BLANKS = frozenset({"", "?"})

_NUMBER = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?")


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


def parse_number(text: str, decimal_comma: bool = False) -> float:
    """The number that a cell holds, or NaN if it is blank or holds something else."""
    plain = text.replace(",", ".") if decimal_comma else text
    number = float(plain) if _NUMBER.fullmatch(plain) else math.nan
    return number if math.isfinite(number) else math.nan


def read_numbers(
    chunk: Chunk, decimal_comma: bool = False
) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
    """Each cell's number or NaN, and whether it is a stray: neither a number nor blank."""
    numbers = np.array([parse_number(text, decimal_comma) for text in chunk.texts], float)
    strays = np.isnan(numbers) & np.array([text not in BLANKS for text in chunk.texts], bool)
    return numbers[chunk.codes], strays[chunk.codes]


def spelling_key(text: str) -> str:
    """The same for texts that differ only in letter case and spacing."""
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
