"""Seeded ways to keep some examples back from the learner."""

from dataclasses import dataclass

import numpy as np

from hunchwork.errors import HunchworkError
from hunchwork.tables.table import Positions
from hunchwork.trees.assessment.examples import Examples


def shuffler(seed: int) -> np.random.Generator:
    if seed < 0:
        raise HunchworkError(f"The seed must be a whole number from 0 up, not {seed}.")
    return np.random.default_rng(seed)


@dataclass(frozen=True)
class Plan:
    """Cross-validation over `folds`, or one train/test split if `test_share` is given."""

    folds: int = 10
    test_share: float | None = None
    seed: int = 0

    def __post_init__(self) -> None:
        if self.folds < 2:
            raise HunchworkError(f"Cross-validation takes at least 2 folds, not {self.folds}.")
        if self.test_share is not None and not 0 < self.test_share < 1:
            raise HunchworkError(
                f"The test share must lie between 0 and 1, such as 0.3, not {self.test_share:g}."
            )

    def test_sets(self, examples: Examples) -> list[Positions]:
        """The examples kept back in each round. Every class is shared out evenly among them."""
        total, random = len(examples), shuffler(self.seed)
        shuffled = random.permutation(total)
        # Dealing from a deck sorted by class stratifies, and copes with a class of one.
        deck = shuffled[np.argsort(examples.truth[shuffled], kind="stable")]
        if self.test_share is None:
            folds = min(self.folds, total)
            return [deck[fold::folds] for fold in range(folds)]
        size = min(max(round(self.test_share * total), 1), total - 1)
        return [deck[(np.arange(size) * total + random.integers(total)) // size]]
