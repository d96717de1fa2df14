"""What an edit changed. Every edit's inverse is derived from this, so none is written by hand."""

from typing import NamedTuple

from hunchwork.document.canvas import Place
from hunchwork.document.model import COLLECTIONS, Document, Key
from hunchwork.document.records import ConflictError, Record


class Change(NamedTuple):
    before: Record | None
    after: Record | None


Changes = dict[Key, Change]


def changes_between(old: Document, new: Document) -> Changes:
    changes: Changes = {}
    for name in COLLECTIONS:
        before, after = old.collection(name), new.collection(name)
        if before is not after:
            for id in {**before, **after}:
                if before.get(id) is not after.get(id):
                    changes[name, id] = Change(before.get(id), after.get(id))
    return changes


def revert(document: Document, changes: Changes) -> Document:
    """Take back `changes`, and nothing that has been done since."""
    restored: dict[Key, Record | None] = {}
    for (name, id), change in changes.items():
        blank = COLLECTIONS[name].blank(id)
        current = document.collection(name).get(id, blank)
        before, after = change.before or blank, change.after or blank
        was_laid_out_since = name == "places" and after is None
        if current in (after, before) or was_laid_out_since:
            restored[name, id] = before
        elif current is None or before is None or after is None:
            raise ConflictError
        else:
            restored[name, id] = current.revert(before, after)
    reverted = document.write(restored)
    # A page gives a place to whatever lacks one, outside any undo step.
    return reverted.drop(Place, [id for _, id in restored if not reverted.is_drawn(id)])


def join(first: Changes, second: Changes) -> Changes | None:
    """Two changes as one, or None if someone else's came between them."""
    joined = dict(first)
    for key, change in second.items():
        earlier = first.get(key)
        if earlier and earlier.after is not change.before:
            return None
        joined[key] = Change((earlier or change).before, change.after)
    return joined
