"""A table's learning settings, in the terms that `learn_tree` takes."""

from typing import Any

from hunchwork.document.model import Document
from hunchwork.document.sheets.records import Learner, Sheet, TreePath


def path_by_name(document: Document, sheet: str, path: TreePath) -> tuple[tuple[str, str], ...]:
    """Pages and pins name columns by id, and trees by name."""
    return tuple((document.get(Sheet, sheet).column(id).name, key) for id, key in path)


def learner_options(document: Document, sheet: str) -> dict[str, Any]:
    """Keyword arguments for `learn_tree`."""
    learner = document.get(Learner, sheet)
    pins = {
        path_by_name(document, sheet, pin.path): document.sheets[sheet].column(pin.column).name
        for pin in learner.pins
    }
    return learner.model_dump(exclude={"id", "pins"}) | {"pins": pins}
