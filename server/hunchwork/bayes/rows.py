"""The rule that every row of a probability table sums to 1."""

import numpy as np
from numpy.typing import NDArray

from hunchwork.bayes.network import Floats, Network
from hunchwork.errors import HunchworkError

# A row off by less than 1% was rounded. The margin keeps 0.99 and 1.01 on the same side.
ROUNDING = 0.01 - 1e-9


class RowError(HunchworkError):
    """A row that is not a probability distribution, so no belief may rest on it."""

    def __init__(self, network: Network, node: str, row: int) -> None:
        self.node, self.row = node, row
        values = network[node].table[row]
        given = network.describe_row(node, row)
        place = f"Row {row + 1} of {node} ({given})" if given else f"The table of {node}"
        if (values >= 0).all():
            super().__init__(f"{place} sums to {values.sum():.6g}, not 1.")
        else:
            super().__init__(f"{place} holds {values.min():.6g}, which is not a probability.")


def bad_rows(table: Floats) -> NDArray[np.intp]:
    """The rows that are wrong by more than rounding."""
    good = (np.abs(table.sum(axis=1) - 1) < ROUNDING) & (table >= 0).all(axis=1)
    return np.flatnonzero(~good)
