"""A table's scores, confusion matrix and hypothesis space."""

from collections.abc import Iterator
from typing import Annotated, Literal, cast

from pydantic import Field

from hunchwork.document.model import Document
from hunchwork.document.records import Index, Model
from hunchwork.document.sheets.records import RowIds
from hunchwork.trees.assessment import verdict
from hunchwork.trees.assessment.api import last
from hunchwork.trees.assessment.hypotheses import HypothesisSpace, hypothesis_space, write_count
from hunchwork.trees.assessment.report import Assessment, assess
from hunchwork.trees.assessment.scores import Score
from hunchwork.trees.assessment.splits import Plan
from hunchwork.trees.assessment.validation import Validation, validate
from hunchwork.views.assessment.slow import Job, Recent, SlowView
from hunchwork.views.base import Workspace


class TestPlan(Model):
    folds: Annotated[int, Field(le=100)] = 10
    test_share: float | None = None
    seed: Index = 0

    def plan(self) -> Plan:
        return Plan(self.folds, self.test_share, self.seed)


class Scored(Model):
    value: float  # Accuracy, or for numbers the root mean squared error.
    mae: float

    @classmethod
    def of(cls, score: Score) -> "Scored":
        return cls(value=score.value, mae=score.mae)


class ConfusionCell(Model):
    actual: str
    predicted: str
    count: int


class Space(Model):
    """The counts are text, since most are too large for any number type."""

    covered: int
    situations: str
    share: float
    formula: str | None
    hypotheses: str
    remaining: str
    note: str | None

    @classmethod
    def of(cls, space: HypothesisSpace) -> "Space":
        is_worth_writing = 1 < space.situations < 10**9 and space.answers > 1
        return cls(
            covered=space.covered,
            situations=write_count(space.situations),
            share=space.covered / space.situations,
            formula=f"{space.answers:,}^{space.situations:,}" if is_worth_writing else None,
            hypotheses=space.hypotheses,
            remaining=space.remaining,
            note=verdict.explain_numbers(space),
        )


class Assessed(Model):
    run: str  # Names these predictions, for `predictions`.
    plan: TestPlan
    rounds: int
    planned: int
    method: str
    is_numeric: bool
    test: Scored
    training: Scored
    baseline: Scored
    guess: str
    classes: tuple[str, ...] | None  # None when they are too many for a matrix.
    cells: tuple[ConfusionCell, ...]  # Fullest first. Without a matrix, the commonest mistakes.
    overfitting: tuple[str, ...]
    checking: str | None
    culprit: str | None  # A column's id.
    space: Space


class AssessmentRun(Model):
    progress: float = 0
    found: Assessed | None = None


class _Predictions(Recent[tuple[RowIds, Validation]]):
    """Finished validations, shared with the lane that filters the grid."""


class AssessmentView(SlowView):
    lane = "assessment"
    kind: Literal["assessment"]
    plan: TestPlan

    def waiting(self) -> AssessmentRun:
        return AssessmentRun()

    def steps(self, job: Job, workspace: Workspace) -> Iterator[AssessmentRun]:
        space = Space.of(hypothesis_space(job.examples))
        for step in assess(job.examples, job.learn, self.plan.plan()):
            if step.rounds == step.planned:
                workspace.share(_Predictions).put(job.key, (job.sheet.row_ids, step))
            found = Assessed(
                run=job.key,
                plan=self.plan,
                rounds=step.rounds,
                planned=step.planned,
                method=verdict.describe_method(step, job.examples.skipped),
                is_numeric=step.test.is_numeric,
                test=Scored.of(step.test),
                training=Scored.of(step.training),
                baseline=Scored.of(step.baseline),
                guess=verdict.write_guess(step),
                classes=step.classes if step.fits_a_matrix else None,
                cells=_cells(step),
                overfitting=tuple(verdict.explain_overfitting(step)),
                checking=step.checking,
                culprit=job.sheet.column_ids[step.culprit.column] if step.culprit else None,
                space=space,
            )
            yield AssessmentRun(progress=step.progress, found=found)

    def compute(self, document: Document, workspace: Workspace) -> AssessmentRun:
        return cast(AssessmentRun, last(self.answers(document, workspace)))

    def predictions(
        self, run: str, document: Document, workspace: Workspace
    ) -> tuple[RowIds, Validation]:
        """Those of a finished run, even if the table has been edited since: the grid then agrees
        with the matrix on show, and waits for no learning unless the run has been forgotten."""
        kept = workspace.share(_Predictions)
        if not (found := kept.get(run)):
            job = Job.of(document, self.sheet, workspace, self)
            found = job.sheet.row_ids, last(validate(job.examples, job.learn, self.plan.plan()))
            kept.put(run, found)
        return found


def _cells(step: Assessment) -> tuple[ConfusionCell, ...]:
    counts = step.confusion() if step.fits_a_matrix else step.commonest_mistakes()
    return tuple(
        ConfusionCell(actual=actual, predicted=predicted, count=count)
        for (actual, predicted), count in sorted(counts.items(), key=lambda cell: -cell[1])
    )
