"""What every view has in common."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import ClassVar, TypeVar, cast

from hunchwork.document.model import Document
from hunchwork.document.records import Model

T = TypeVar("T")


class Workspace:
    """What one worker keeps between revisions, such as a compiled network. One thread uses it."""

    def __init__(self, shared: dict[type, object] | None = None) -> None:
        self._kept: dict[type, object] = {}
        self._shared = {} if shared is None else shared

    def keep(self, kind: type[T]) -> T:
        """This workspace's one instance of `kind`, made on first use."""
        if kind not in self._kept:
            self._kept[kind] = kind()
        return cast(T, self._kept[kind])

    def share(self, kind: type[T]) -> T:
        """The one instance of `kind` for all of a document's workers. It has to lock for itself."""
        return cast(T, self._shared.get(kind) or self._shared.setdefault(kind, kind()))


class View(Model):
    """A question that pages watch. Its answer is pushed again whenever its inputs change.

    A subclass with a `kind` literal is part of the protocol, and so is what `compute` returns.
    """

    # Views in one lane share a worker and its workspace; a slow view delays only its own lane.
    lane: ClassVar[str] = "quick"
    # A lane whose answers the user is waiting for, and which this view should not compete with.
    follows: ClassVar[str | None] = None
    # Whether the view is given the document with its linked examples counted into its tables.
    reads_fitted: ClassVar[bool] = False

    @abstractmethod
    def inputs(self, document: Document) -> tuple[object, ...]:
        """The records and collections that the answer depends on. They are compared by identity."""

    @abstractmethod
    def compute(self, document: Document, workspace: Workspace) -> Model: ...

    def previews(self, document: Document, workspace: Workspace) -> Iterator[Model]:
        """Partial answers on the way to `compute`. Long work can be abandoned after any of them."""
        return iter(())
