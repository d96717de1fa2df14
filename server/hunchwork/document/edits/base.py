"""What every edit has in common."""

from abc import abstractmethod
from typing import ClassVar

from hunchwork.document.model import Document
from hunchwork.document.records import Model


class Edit(Model):
    """A request to change a document. A subclass with a `kind` literal is part of the protocol.

    An edit only builds the new document: the rules are checked, and its inverse derived, for it.
    """

    label: ClassVar[str]  # Completes "Undo ...".
    undoable: ClassVar[bool] = True

    @abstractmethod
    def apply(self, document: Document) -> Document: ...
