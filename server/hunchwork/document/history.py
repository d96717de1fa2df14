"""One tab's undo and redo stacks."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from hunchwork.document.changes import Changes, changes_between, join, revert
from hunchwork.document.edits.base import Edit
from hunchwork.document.model import Document
from hunchwork.document.records import DocumentError
from hunchwork.document.rules import check

DEPTH = 300

Direction = Literal["undo", "redo"]
Commit = Callable[[Document, Changes], None]


@dataclass(frozen=True)
class Step:
    label: str
    changes: Changes
    gesture: str | None = None


class History:
    """Each method hands the new document to `commit`, and only then moves the stacks, so that
    an edit that could not be saved leaves no trace."""

    def __init__(self) -> None:
        self._steps: dict[Direction, deque[Step]] = {
            "undo": deque(maxlen=DEPTH),
            "redo": deque(maxlen=DEPTH),
        }

    def label(self, direction: Direction) -> str | None:
        steps = self._steps[direction]
        return steps[-1].label if steps else None

    def perform(
        self, document: Document, edit: Edit, commit: Commit, gesture: str | None = None
    ) -> None:
        """Apply an edit. Edits in a row with the same `gesture` are undone as one."""
        edited = edit.apply(document)
        check(edited, document)
        if not (changes := changes_between(document, edited)):
            return
        commit(edited, changes)
        if not edit.undoable:
            return
        done, label = self._steps["undo"], edit.label
        continues = gesture is not None and done and done[-1].gesture == gesture
        if continues and (joined := join(done[-1].changes, changes)):
            label, changes = done.pop().label, joined
        done.append(Step(label, changes, gesture))
        self._steps["redo"].clear()

    def travel(self, document: Document, direction: Direction, commit: Commit) -> None:
        steps = self._steps[direction]
        if not steps:
            return
        step = steps[-1]
        try:
            reverted = revert(document, step.changes)
            check(reverted, document)
        except DocumentError as error:
            # Dropping the step keeps the earlier ones within reach.
            steps.pop()
            message = f'Cannot {direction} "{step.label}": another tab has built on it since.'
            raise DocumentError(message, "conflict") from error
        if changes := changes_between(document, reverted):
            commit(reverted, changes)
            self._steps["redo" if direction == "undo" else "undo"].append(Step(step.label, changes))
        steps.pop()
