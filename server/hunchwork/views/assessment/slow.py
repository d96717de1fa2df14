"""What views that learn many trees have in common: pacing, and never doing the same work twice."""

import hashlib
import time
from abc import abstractmethod
from collections import OrderedDict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from threading import Lock
from typing import Generic, TypeVar

from hunchwork.document.model import Document
from hunchwork.document.records import Id, Model
from hunchwork.document.sheets.learning import learner_options
from hunchwork.tables.table import Categories
from hunchwork.trees.assessment.examples import Examples, values_of
from hunchwork.trees.assessment.scores import Learner
from hunchwork.trees.learning import learn_tree
from hunchwork.views.base import View, Workspace
from hunchwork.views.sheets.learning import learning_inputs
from hunchwork.views.sheets.typed import TypedSheet, typed

T = TypeVar("T")

PREVIEW_SECONDS = 0.15
# From this size up, work starts only once the edits have paused for this many previews.
LARGE_CELLS = 200_000
SETTLING_PREVIEWS = 5


class Recent(Generic[T]):
    """The last few results, by key. Safe to share between lanes."""

    KEPT = 6

    def __init__(self) -> None:
        self._results: OrderedDict[str, T] = OrderedDict()
        self._lock = Lock()

    def get(self, key: str) -> T | None:
        with self._lock:
            return self._results.get(key)

    def put(self, key: str, result: T) -> None:
        with self._lock:
            self._results[key] = result
            self._results.move_to_end(key)
            if len(self._results) > self.KEPT:
                self._results.popitem(last=False)


@dataclass(frozen=True)
class Job:
    sheet: TypedSheet
    examples: Examples
    learn: Learner
    key: str  # The same whenever the answer would be, as after an edit to an ignored column.

    @classmethod
    def of(cls, document: Document, sheet: str, workspace: Workspace, question: Model) -> "Job":
        source, options = typed(document, sheet, workspace), learner_options(document, sheet)
        examples = Examples.of(source.table)
        digest = hashlib.sha256(repr((sheet, question, options, examples.skipped)).encode())
        digest.update(source.row_ids.tobytes())
        digest.update(examples.positions.tobytes())
        for column in examples.table.columns:
            labels = column.labels if isinstance(column, Categories) else None
            digest.update(repr((source.column_ids[column.name], column.name, labels)).encode())
            digest.update(values_of(column).tobytes())
        return cls(source, examples, partial(learn_tree, **options), digest.hexdigest())


class _Memory:
    def __init__(self) -> None:
        self.answers: Recent[Model] = Recent()
        self.asked: tuple[Document, View, Job] | None = None
        self.is_large = False


class SlowView(View):
    sheet: Id

    @abstractmethod
    def steps(self, job: Job, workspace: Workspace) -> Iterator[Model]:
        """Ever more complete answers."""

    @abstractmethod
    def waiting(self) -> Model:
        """The answer before any work is done. It tells the page that what it shows is old."""

    def inputs(self, document: Document) -> tuple[object, ...]:
        return learning_inputs(document, self.sheet)

    def previews(self, document: Document, workspace: Workspace) -> Iterator[Model]:
        for _ in range(SETTLING_PREVIEWS if workspace.keep(_Memory).is_large else 0):
            yield self.waiting()
            time.sleep(PREVIEW_SECONDS)
        shown = time.monotonic()
        for answer in self.answers(document, workspace):
            if time.monotonic() - shown > PREVIEW_SECONDS:
                yield answer
                shown = time.monotonic()

    def answers(self, document: Document, workspace: Workspace) -> Iterator[Model]:
        """The steps, or only the last one if this job has been finished before."""
        memory = workspace.keep(_Memory)
        if not (memory.asked and memory.asked[0] is document and memory.asked[1] is self):
            memory.asked = document, self, Job.of(document, self.sheet, workspace, self)
        job = memory.asked[2]
        memory.is_large = len(job.examples) * len(job.examples.attributes) >= LARGE_CELLS
        if known := memory.answers.get(job.key):
            yield known
            return
        for answer in self.steps(job, workspace):
            yield answer
        memory.answers.put(job.key, answer)
