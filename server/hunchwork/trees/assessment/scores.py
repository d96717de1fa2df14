"""How far predictions are from the truth."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from hunchwork.tables.table import Positions, Table
from hunchwork.trees.assessment.examples import Examples, Floats

Answers = NDArray[Any]  # Class codes, or numbers.


class Predictor(Protocol):
    def predict_table(self, table: Table) -> Answers: ...


Learner = Callable[[Table], Predictor]


@dataclass(frozen=True)
class Score:
    """`loss` is the share of wrong classes, or the mean squared error of numbers."""

    loss: float
    mae: float  # The mean absolute error.
    noise: float  # The standard error of `loss`.
    is_numeric: bool

    @property
    def value(self) -> float:
        """As it is shown: accuracy for classes, root mean squared error for numbers."""
        return math.sqrt(self.loss) if self.is_numeric else 1 - self.loss


def score(examples: Examples, rows: Positions, predicted: Answers | float) -> Score:
    truth, is_numeric = examples.truth[rows], examples.classes is None
    misses: Floats = np.abs(truth - predicted) if is_numeric else (truth != predicted) * 1.0
    losses = misses**2
    scale = float(losses.max()) or 1.0  # Squaring a square could overflow.
    noise = scale * float((losses / scale).std()) / math.sqrt(len(losses))
    return Score(float(losses.mean()), float(misses.mean()), noise, is_numeric)


def average(scores: list[Score]) -> Score:
    loss, mae, noise = np.mean([(s.loss, s.mae, s.noise) for s in scores], axis=0).tolist()
    return Score(loss, mae, noise, scores[0].is_numeric)


def blind_guess(examples: Examples) -> float:
    """The best answer that ignores the attributes: the commonest class's code, or the mean."""
    if examples.classes is None:
        return float(examples.truth.mean())
    return float(np.bincount(examples.truth.astype(np.intp)).argmax())


def trial(
    examples: Examples, learn: Learner, training: Positions, test: Positions
) -> tuple[Score, Answers]:
    """Learn from some rows. Gives the score on those, and the predictions for the test rows."""
    table = examples.table
    seen = table.take(training)
    tree = learn(seen)
    fit = score(examples, training, tree.predict_table(seen))
    return fit, tree.predict_table(table.take(test))
