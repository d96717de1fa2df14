"""Words for a belief: which band of a scale it falls in, and to what degree."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

# A belief this close to a limit is on it: arithmetic leaves a half at 0.5000000000000001.
ON_THE_LINE = 1e-9


def degrees(beliefs: Floats, limits: Sequence[float], softness: float = 0.0) -> Floats:
    """How far each belief belongs to each band, as `[belief, band]`. Each row sums to 1.

    A crisp band has all or none. The first limit belongs to the band above it and the others to
    the band below, so the middle of three bands includes both its ends. With softness, each limit
    becomes a straight ramp that wide.
    """
    past = beliefs[:, None] - np.array(limits)
    if softness:
        above = np.clip(past / softness + 0.5, 0, 1)
    else:
        above = 1.0 * (past > np.where(np.arange(len(limits)) == 0, -ON_THE_LINE, ON_THE_LINE))
    shares: Floats = -np.diff(above, prepend=1, append=0)
    return shares + 0.0


def bands(beliefs: Floats, limits: Sequence[float], softness: float = 0.0) -> NDArray[np.intp]:
    """The strongest band for each belief. The crisp band settles a tie."""
    tie_break = degrees(beliefs, limits) * (2 * ON_THE_LINE / (softness or 1))
    return np.asarray(np.argmax(degrees(beliefs, limits, softness) + tie_break, axis=1))
