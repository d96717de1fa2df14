"""Cross-validation and the train/test split."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from hunchwork.tables.table import Positions
from hunchwork.trees.assessment.examples import Examples
from hunchwork.trees.assessment.scores import (
    Answers,
    Learner,
    Score,
    average,
    blind_guess,
    score,
    trial,
)
from hunchwork.trees.assessment.splits import Plan

MOST_MATRIX_CLASSES = 30


@dataclass(frozen=True, eq=False)
class Validation:
    """The rounds finished so far. Each tested row was predicted by a tree that never saw it."""

    rounds: int
    planned: int
    test: Score
    training: Score
    baseline: Score  # Of always answering `guess`, on the tested rows.
    guess: str | float
    classes: tuple[str, ...] | None
    rows: Positions = field(repr=False)  # The tested rows' positions in the table.
    actual: Answers = field(repr=False)
    predicted: Answers = field(repr=False)

    @property
    def accuracy(self) -> float | None:
        return None if self.test.is_numeric else self.test.value

    @property
    def rmse(self) -> float | None:
        return self.test.value if self.test.is_numeric else None

    def confusion(self) -> dict[tuple[str, str], int]:
        """Counts by actual and predicted class. Empty cells are left out: classes may be many."""
        if self.classes is None:
            return {}
        size = len(self.classes)
        cells: NDArray[np.int64] = self.actual.astype(np.int64) * size + self.predicted
        found, counts = np.unique(cells, return_counts=True)
        return {
            (self.classes[cell // size], self.classes[cell % size]): count
            for cell, count in zip(found.tolist(), counts.tolist(), strict=True)
        }

    @property
    def fits_a_matrix(self) -> bool:
        return 0 < len(self.classes or ()) <= MOST_MATRIX_CLASSES

    def commonest_mistakes(self, most: int = 10) -> dict[tuple[str, str], int]:
        mistakes = {pair: count for pair, count in self.confusion().items() if pair[0] != pair[1]}
        return dict(Counter(mistakes).most_common(most))

    def rows_in(self, actual: str, predicted: str) -> Positions:
        """The table positions behind one cell of the confusion matrix, in table order."""
        codes = {label: code for code, label in enumerate(self.classes or ())}
        chosen = (self.actual == codes.get(actual)) & (self.predicted == codes.get(predicted))
        return np.sort(self.rows[chosen])


def validate(examples: Examples, learn: Learner, plan: Plan) -> Iterator[Validation]:
    """Yields after every round, so that the caller can show progress or stop."""
    test_sets, guess, classes = plan.test_sets(examples), blind_guess(examples), examples.classes
    fits, predictions = [], []
    for rounds, test in enumerate(test_sets, 1):
        fit, predicted = trial(examples, learn, np.delete(np.arange(len(examples)), test), test)
        fits.append(fit)
        predictions.append(predicted)
        tested, answers = np.concatenate(test_sets[:rounds]), np.concatenate(predictions)
        yield Validation(
            rounds=rounds,
            planned=len(test_sets),
            test=score(examples, tested, answers),
            training=average(fits),
            baseline=score(examples, tested, guess),
            guess=guess if classes is None else classes[int(guess)],
            classes=classes,
            rows=examples.positions[tested],
            actual=examples.truth[tested],
            predicted=answers,
        )
