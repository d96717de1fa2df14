"""What every view has in common."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import ClassVar, TypeVar, cast

from hunchwork.document.model import Document
from hunchwork.document.records import Model

T = TypeVar("T")


class Workspace:
    """What one worker keeps between revisions, such as a compiled network. One thread uses it."""

    def __init__(self) -> None:
        self._kept: dict[type, object] = {}

    def keep(self, kind: type[T]) -> T:
        """This workspace's one instance of `kind`, made on first use."""
        if kind not in self._kept:
            self._kept[kind] = kind()
        return cast(T, self._kept[kind])


class View(Model):
    """A question that pages watch. Its answer is pushed again whenever its inputs change.

    A subclass with a `kind` literal is part of the protocol, and so is what `compute` returns.
    """

    # Views in one lane share a worker and its workspace; a slow view delays only its own lane.
    lane: ClassVar[str] = "quick"

    @abstractmethod
    def inputs(self, document: Document) -> tuple[object, ...]:
        """The records and collections that the answer depends on. They are compared by identity."""

    @abstractmethod
    def compute(self, document: Document, workspace: Workspace) -> Model: ...

    def previews(self, document: Document, workspace: Workspace) -> Iterator[Model]:
        """Partial answers on the way to `compute`. Long work can be abandoned after any of them."""
        return iter(())
