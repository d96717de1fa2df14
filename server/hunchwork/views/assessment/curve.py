"""A table's learning curve."""

from collections.abc import Iterator
from typing import Literal, cast

from hunchwork.document.model import Document
from hunchwork.document.records import Index, Model
from hunchwork.trees.assessment.api import last
from hunchwork.trees.assessment.curve import Curve, trace_curve
from hunchwork.views.assessment.slow import Job, SlowView
from hunchwork.views.base import Workspace


class CurveRun(Model):
    progress: float = 0
    found: Curve | None = None


class CurveView(SlowView):
    lane = "learning curve"
    kind: Literal["learning_curve"]
    seed: Index = 0

    def waiting(self) -> CurveRun:
        return CurveRun()

    def steps(self, job: Job, workspace: Workspace) -> Iterator[CurveRun]:
        for curve in trace_curve(job.examples, job.learn, seed=self.seed):
            yield CurveRun(progress=curve.progress, found=curve)

    def compute(self, document: Document, workspace: Workspace) -> CurveRun:
        return cast(CurveRun, last(self.answers(document, workspace)))
