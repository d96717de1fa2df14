"""Edits to the steps of a drawn tree and to the branches between them."""

from typing import Annotated, Literal

from pydantic import StringConstraints

from hunchwork.document.canvas import Coordinate, Place
from hunchwork.document.edits.base import Edit
from hunchwork.document.edits.canvas import Branch, Move, check_unused
from hunchwork.document.edits.tests import SetTest
from hunchwork.document.mind.compiling import read_step
from hunchwork.document.mind.phrases import read_phrase, write_phrase
from hunchwork.document.mind.steps import AnyTest, RandomTest, Step, Tree
from hunchwork.document.model import Document
from hunchwork.document.nodes import YES_NO
from hunchwork.document.records import DocumentError, Id, next_rank
from hunchwork.limits import MAX_PHRASE_LENGTH


def _new_step(document: Document, id: str, tree: str) -> Step:
    check_unused(document, id)
    return Step(id=id, tree=tree, rank=next_rank(document.steps.values()), action="new step")


def _lead(document: Document, branch: Branch, target: str) -> Document:
    step = document.get(Step, branch.step)
    reading = read_step(document, step)
    if branch.key not in [each.id for each in reading.branches]:
        raise DocumentError(f'"{reading.label}" does not have that branch.', "gone", [step.id])
    return document.put(step.but(exits={**step.exits, branch.key: target}))


def _is_two_way(document: Document, step: Step) -> bool:
    return tuple(read_step(document, step).branches) == YES_NO


class AddStep(Edit):
    """Add an action at the end of `branch`. With no branch, it starts a tree that has no root."""

    label = "add step"
    kind: Literal["add_step"]
    id: Id
    tree: Id
    x: Coordinate
    y: Coordinate
    branch: Branch | None = None

    def apply(self, document: Document) -> Document:
        tree = document.get(Tree, self.tree)
        step = _new_step(document, self.id, tree.id)
        document = document.put(step, Place(id=step.id, x=self.x, y=self.y))
        if self.branch:
            return _lead(document, self.branch, step.id)
        return document.put(tree.but(root=tree.root or step.id))


class WriteStep(Edit):
    """Make a step whatever its text says. A `condition` must be a question with a yes and a no."""

    label = "edit step"
    kind: Literal["write_step"]
    step: Id
    text: Annotated[str, StringConstraints(max_length=MAX_PHRASE_LENGTH)]
    is_condition: bool = False

    def apply(self, document: Document) -> Document:
        step = document.get(Step, self.step)
        if self.text == write_phrase(document, step):
            return document
        meaning = read_phrase(document, self.text)
        if isinstance(meaning, str) and self.is_condition:
            meaning = read_phrase(document, f"{meaning}?")
        if isinstance(meaning, str):
            return document.put(step.but(action=meaning, test=None, exits={}))
        declared = document.put(meaning.declared) if meaning.declared else document
        test = _keeping_choices(step.test, meaning.test)
        changed = SetTest(kind="set_test", step=step.id, test=test).apply(declared)
        if self.is_condition and not _is_two_way(changed, changed.steps[step.id]):
            raise DocumentError("And and Or need a question that is answered yes or no.")
        return changed


def _keeping_choices(old: AnyTest | None, new: AnyTest) -> AnyTest:
    """Retyping a random decision changes its weights, and not its branches or its time-out."""
    if not (isinstance(old, RandomTest) and isinstance(new, RandomTest)):
        return new
    kept = [a.but(weight=b.weight) for a, b in zip(old.options, new.options, strict=False)]
    return old.but(options=(*kept, *new.options[len(kept) :]))


class LeadBranch(Edit):
    label = "connect branch"
    kind: Literal["lead_branch"]
    branch: Branch
    target: Id

    def apply(self, document: Document) -> Document:
        return _lead(document, self.branch, self.target)


class StartAt(Edit):
    label = "start here"
    kind: Literal["start_at"]
    step: Id

    def apply(self, document: Document) -> Document:
        step = document.get(Step, self.step)
        return document.put(document.get(Tree, step.tree).but(root=step.id))


class Combine(Edit):
    """Follow a two-way decision with a second, `id`, which repeats its test until it is written.

    With "and" the two share their no branch, and with "or" their yes. If that branch is loose, it
    is given the new action `spare`, since there must be something to share.
    """

    label = "add condition"
    kind: Literal["combine"]
    step: Id
    how: Literal["and", "or"]
    id: Id
    spare: Id
    places: list[Place] = []

    def apply(self, document: Document) -> Document:
        first = document.get(Step, self.step)
        if not _is_two_way(document, first):
            raise DocumentError("And and Or need a decision that is answered yes or no.")
        onward, shared = ("yes", "no") if self.how == "and" else ("no", "yes")
        exits = first.exits
        if shared not in exits:
            document = document.put(_new_step(document, self.spare, first.tree))
            exits = {**exits, shared: self.spare}
        second = _new_step(document, self.id, first.tree).but(test=first.test, exits=exits)
        document = document.put(second, first.but(exits={**exits, onward: second.id}))
        return Move(kind="move", places=self.places).apply(document)
