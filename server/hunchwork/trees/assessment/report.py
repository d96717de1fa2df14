"""A whole assessment: validation first, then the search for a cause of overfitting."""

from collections.abc import Iterator
from dataclasses import dataclass, fields

from hunchwork.trees.assessment.examples import Examples, count_values
from hunchwork.trees.assessment.overfitting import Culprit, blame, is_overfitting, suspects, without
from hunchwork.trees.assessment.scores import Learner
from hunchwork.trees.assessment.splits import Plan
from hunchwork.trees.assessment.validation import Validation, validate


@dataclass(frozen=True, eq=False)
class Assessment(Validation):
    progress: float  # Of the validation, and then again of the search for a culprit.
    overfitting: bool = False
    checking: str | None = None  # The column under suspicion right now.
    culprit: Culprit | None = None


def assess(examples: Examples, learn: Learner, plan: Plan) -> Iterator[Assessment]:
    """Yields after every tree learned. The last one is complete."""
    for validation in validate(examples, learn, plan):
        found = {field.name: getattr(validation, field.name) for field in fields(validation)}
        yield Assessment(**found, progress=validation.rounds / validation.planned)
    if not is_overfitting(validation):
        return
    tried: list[Culprit] = []
    columns = suspects(examples)
    for column in columns:
        for other in validate(without(examples, column), learn, plan):
            progress = (len(tried) + other.rounds / other.planned) / len(columns)
            yield Assessment(**found, progress=progress, overfitting=True, checking=column.name)
        tried.append(Culprit(column.name, count_values(column), other))
    yield Assessment(**found, progress=1, overfitting=True, culprit=blame(validation, tried))
