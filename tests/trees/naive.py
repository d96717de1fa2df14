"""ID3 as the textbook has it: slow, and plainly right. Examples are (row as a dict, weight)."""

import math
from collections import Counter
from itertools import pairwise

from hunchwork.tables.table import Categories

TIE, SMALLEST_PIECE = 1e-9, 0.01


def rows_of(table):
    def values(column):
        if isinstance(column, Categories):
            return [(*column.labels, None)[code] for code in column.codes]
        return [None if math.isnan(value) else value for value in column.values]

    cells = zip(*map(values, table.columns), strict=True)
    return [dict(zip(table.names, row, strict=True)) for row in cells]


def weight(examples):
    return sum(w for _, w in examples)


class NaiveId3:
    def __init__(self, table, max_depth=None, min_leaf=1, pins=None):
        self.target, self.is_numeric = table.target.name, not isinstance(table.target, Categories)
        self.attributes = [column for column in table.columns if column.role == "attribute"]
        self.max_depth, self.min_leaf, self.pins = max_depth, min_leaf, pins or {}
        examples = [(row, 1.0) for row in rows_of(table) if row[self.target] is not None]
        self.tree = self.grow(examples, (), [])

    def tally(self, examples):
        counts = Counter()
        for row, w in examples:
            counts[row[self.target]] += w
        return counts

    def impurity(self, examples):
        shares = {value: w / weight(examples) for value, w in self.tally(examples).items()}
        if not self.is_numeric:
            return -sum(p * math.log2(p) for p in shares.values())
        mean = sum(value * p for value, p in shares.items())
        return sum(p * (value - mean) ** 2 for value, p in shares.items())

    def answer(self, lineage):
        """`lineage` holds the examples of a node and then of its ancestors."""
        lineage = [examples for examples in lineage if examples]
        if self.is_numeric:
            return sum(v * w for v, w in self.tally(lineage[0]).items()) / weight(lineage[0])
        tied = sorted(self.tally(lineage[0]))
        for counts in map(self.tally, lineage):
            most = max(counts[label] for label in tied)
            tied = [label for label in tied if counts[label] > most - TIE]
        return tied[0]

    def splits(self, examples, column):
        """Each way to split, as (is large enough, gain, threshold, known examples by branch)."""
        known = [(row, w) for row, w in examples if row[column.name] is not None]
        values = sorted({row[column.name] for row, _ in known})
        if isinstance(column, Categories):
            by_label = {v: [e for e in known if e[0][column.name] == v] for v in column.labels}
            ways = [(None, by_label)] if len(values) > 1 else []
        else:
            ways = []
            for cut in ((a + b) / 2 for a, b in pairwise(values)):
                low = [e for e in known if e[0][column.name] <= cut]
                ways.append((cut, {"low": low, "high": [e for e in known if e not in low]}))
        for cut, parts in ways:
            remainder = sum(weight(part) * self.impurity(part) for part in parts.values() if part)
            gain = (weight(known) * self.impurity(known) - remainder) / weight(examples)
            large = sum(weight(part) > self.min_leaf - TIE for part in parts.values())
            yield large > 1, gain, cut, parts

    def grow(self, examples, path, ancestors):
        lineage = [examples, *ancestors]
        leaf = {"prediction": self.answer(lineage), "examples": weight(examples)}
        if len(self.tally(examples)) < 2 or len(path) == self.max_depth:
            return leaf
        best = None
        for column in self.attributes:
            own = None
            for split in self.splits(examples, column):
                if own is None or (split[0], split[1] - TIE) > own[:2]:
                    own = split
            if own and self.pins.get(path) == column.name:
                best = (column.name, *own)
                break
            if own and own[0] and (best is None or own[1] > best[2] + TIE):
                best = (column.name, *own)
        if best is None:
            return leaf
        name, _, gain, cut, parts = best
        branches = {}
        for key, part in parts.items():
            share = weight(part) / sum(map(weight, parts.values()))
            pieces = [(row, w * share) for row, w in examples if row[name] is None]
            pieces = [piece for piece in pieces if piece[1] > SMALLEST_PIECE - 1e-11]
            branches[key] = self.grow(part + pieces, (*path, (name, key)), lineage)
        return leaf | {"attribute": name, "gain": gain, "threshold": cut, "branches": branches}
