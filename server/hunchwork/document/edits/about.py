"""Edits to the document as a whole."""

from typing import Literal

from hunchwork.document.edits.base import Edit
from hunchwork.document.model import Document
from hunchwork.document.records import Name, Text


class RenameDocument(Edit):
    label = "rename document"
    kind: Literal["rename_document"]
    name: Name

    def apply(self, document: Document) -> Document:
        return document.named(self.name)


class DescribeDocument(Edit):
    label = "edit description"
    kind: Literal["describe_document"]
    description: Text

    def apply(self, document: Document) -> Document:
        return document.put(document.about["document"].but(description=self.description))
