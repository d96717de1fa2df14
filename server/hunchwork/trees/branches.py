"""How branches and their numbers are written."""

from hunchwork.tables.table import Categories, Column
from hunchwork.trees.induction.nodes import LOW


def write_threshold(threshold: float) -> str:
    """Every digit it has, since a rounded threshold would describe another split."""
    return repr(threshold + 0.0).removesuffix(".0")


def branch_label(column: Column, code: int, threshold: float | None) -> str:
    if isinstance(column, Categories):
        return column.labels[code - 1]
    return f"{'≤' if code == LOW else '>'} {write_threshold(threshold or 0.0)}"
