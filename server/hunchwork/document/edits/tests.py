"""Edits to what a step tests."""

from typing import Annotated, Literal

from pydantic import Field

from hunchwork.document.edits.base import Edit
from hunchwork.document.mind.compiling import Reading, read_step
from hunchwork.document.mind.steps import OTHERWISE, AnyTest, BandTest, RandomTest, Step
from hunchwork.document.model import Document
from hunchwork.document.records import DocumentError, Id, Name, Text


class SetTest(Edit):
    """With no test, the step becomes an action. As many branches as can be are kept."""

    label = "change test"
    kind: Literal["set_test"]
    step: Id
    test: AnyTest | None

    def apply(self, document: Document) -> Document:
        return document.put(with_test(document, document.get(Step, self.step), self.test))


def with_test(document: Document, old: Step, test: AnyTest | None) -> Step:
    new = old.but(test=test)
    reading = read_step(document, new)
    if reading.fault:
        raise DocumentError(f"That test would not work. {reading.fault}", ids=[old.id])
    heirs = _heirs(old, read_step(document, old), new, reading)
    return new.but(exits={heirs[key]: to for key, to in old.exits.items() if key in heirs})


def _heirs(old: Step, before: Reading, new: Step, after: Reading) -> dict[str, str]:
    """The new branch that takes over each old one: the one that means the same, or else the next
    in order."""
    old_keys, new_keys = ([branch.id for branch in each.branches] for each in (before, after))
    if isinstance(old.test, RandomTest) and isinstance(new.test, RandomTest):
        return {key: key for key in new_keys}
    alike = [("no", OTHERWISE), (OTHERWISE, "no")]
    if isinstance(old.test, BandTest) and isinstance(new.test, BandTest):
        alike += [("yes", old.test.term or ""), (new.test.term or "", "yes")]
    if not any(isinstance(step.test, RandomTest) for step in (old, new)):
        named = {branch.name: branch.id for branch in after.branches}
        alike = [(branch.id, named.get(branch.name, "")) for branch in before.branches] + alike
    heirs = {}
    for old_key, new_key in alike:
        if old_key in old_keys and old_key in old.exits and new_key in new_keys:
            heirs[old_key] = new_key
            old_keys.remove(old_key)
            new_keys.remove(new_key)
    if len(old_keys) > len(new_keys):  # Where room is short, loose branches take none of it.
        old_keys = [key for key in old_keys if key in old.exits]
    return heirs | dict(zip(old_keys, new_keys, strict=False))


class AnnotateStep(Edit):
    """Only what is given changes."""

    label = "change step"
    kind: Literal["annotate_step"]
    step: Id
    action: Name | None = None
    cost: Annotated[float, Field(ge=0, le=1e100)] | None = None
    note: Text | None = None

    def apply(self, document: Document) -> Document:
        given = self.model_dump(include={"action", "cost", "note"}, exclude_none=True)
        return document.put(document.get(Step, self.step).but(**given))
