"""The order in which a column's cells sort."""

import math
import re
from collections.abc import Sequence

import numpy as np

from hunchwork.tables.cells import BLANKS, encode, parse_number, spelling_key
from hunchwork.tables.table import Positions


def sorting_order(cells: Sequence[str], decimal_comma: bool, descending: bool) -> Positions:
    """Numbers by value, then words with X2 before X10, then blanks. Ties keep their order."""

    def key(text: str) -> tuple[float, str]:
        number = parse_number(text, decimal_comma)
        if not math.isnan(number):
            return number, ""
        return math.inf, re.sub(r"[0-9]+", lambda digits: digits[0].zfill(20), spelling_key(text))

    texts, codes = encode(cells)
    keys = [key(text) for text in texts]
    rank = {key: i for i, key in enumerate(sorted(set(keys), reverse=descending))}
    ranks = [len(rank) if text in BLANKS else rank[k] for text, k in zip(texts, keys, strict=True)]
    return np.argsort(np.array(ranks, int)[codes], kind="stable")
