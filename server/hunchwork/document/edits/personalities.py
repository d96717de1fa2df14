"""Edits to personalities, to the scales that they set limits on, and to what they face."""

from collections.abc import Iterator
from typing import Literal

from hunchwork.document.edits.base import Edit
from hunchwork.document.edits.evidence import Observe, Retract
from hunchwork.document.edits.trees import new_tree
from hunchwork.document.edits.world import SetControl
from hunchwork.document.mind.compiling import believed
from hunchwork.document.mind.personalities import Personality, Scale, Share
from hunchwork.document.mind.steps import OTHERWISE, BandTest, Step
from hunchwork.document.model import Document
from hunchwork.document.nodes import State
from hunchwork.document.records import (
    DocumentError,
    Id,
    Index,
    Name,
    in_order,
    new_id,
    next_rank,
    numbered_name,
    unused_name,
)
from hunchwork.limits import MAX_BANDS, MAX_NAME_LENGTH

FIRST_BANDS = tuple(State(id=name, name=name) for name in ("low", "medium", "high"))


class AddPersonality(Edit):
    """With `like`, a copy of that personality, placed after it."""

    label = "add personality"
    kind: Literal["add_personality"]
    personality: Id
    like: Id | None = None

    def apply(self, document: Document) -> Document:
        if self.personality in document.personalities:
            raise DocumentError(f'The id "{self.personality}" is already in use.')
        order = in_order(document.personalities.values())
        names = {other.name for other in order}
        if self.like is None:
            name = numbered_name("Personality", names, len(order) + 1)
            return document.put(Personality(id=self.personality, rank=next_rank(order), name=name))
        model = document.get(Personality, self.like)
        copy = model.but(id=self.personality, name=unused_name(model.name, names))
        return _placed(document, copy, order.index(model) + 1)


def _placed(document: Document, personality: Personality, index: int) -> Document:
    order = [p for p in in_order(document.personalities.values()) if p.id != personality.id]
    order.insert(index, personality)
    return document.put(*(each.but(rank=rank) for rank, each in enumerate(order)))


class ChangePersonality(Edit):
    label = "change personality"
    kind: Literal["change_personality"]
    personality: Id
    name: Name | None = None
    softness: Share | None = None

    def apply(self, document: Document) -> Document:
        changes = self.model_dump(include={"name", "softness"}, exclude_none=True)
        return document.put(document.get(Personality, self.personality).but(**changes))


class MovePersonality(Edit):
    label = "reorder personalities"
    kind: Literal["move_personality"]
    personality: Id
    index: Index

    def apply(self, document: Document) -> Document:
        return _placed(document, document.get(Personality, self.personality), self.index)


class DeletePersonality(Edit):
    label = "delete personality"
    kind: Literal["delete_personality"]
    personality: Id

    def apply(self, document: Document) -> Document:
        return document.drop(Personality, [self.personality])


class SetLimits(Edit):
    label = "move limit"
    kind: Literal["set_limits"]
    personality: Id
    scale: Id
    limits: tuple[Share, ...]

    def apply(self, document: Document) -> Document:
        personality = document.get(Personality, self.personality)
        return document.put(personality.but(limits=personality.limits | {self.scale: self.limits}))


class AddScale(Edit):
    label = "add scale"
    kind: Literal["add_scale"]
    scale: Id
    node: Id
    state: Id
    name: Name | None = None

    def apply(self, document: Document) -> Document:
        if self.scale in document.scales:
            raise DocumentError(f'The id "{self.scale}" is already in use.')
        others = document.scales.values()
        scale = Scale(
            id=self.scale,
            rank=next_rank(others),
            name=self.name or numbered_name("Scale", {other.name for other in others}),
            node=self.node,
            state=self.state,
            terms=FIRST_BANDS,
        )
        return document.put(_readable(document, scale))


def _readable(document: Document, scale: Scale) -> Scale:
    if not believed(document, scale):
        raise DocumentError(f"The node or state for {scale.name} has been deleted.", "gone")
    return scale


class ChangeScale(Edit):
    label = "change scale"
    kind: Literal["change_scale"]
    scale: Id
    name: Name | None = None
    node: Id | None = None
    state: Id | None = None

    def apply(self, document: Document) -> Document:
        changes = self.model_dump(include={"name", "node", "state"}, exclude_none=True)
        scale = document.get(Scale, self.scale).but(**changes)
        return document.put(_readable(document, scale) if self.node or self.state else scale)


class DeleteScale(Edit):
    """Tests that read it stay, and are listed as problems."""

    label = "delete scale"
    kind: Literal["delete_scale"]
    scale: Id

    def apply(self, document: Document) -> Document:
        freed = (
            each.but(limits={id: kept for id, kept in each.limits.items() if id != self.scale})
            for each in document.personalities.values()
        )
        return document.drop(Scale, [self.scale]).put(*freed)


class BandEdit(Edit):
    scale: Id
    band: Id

    def find(self, document: Document) -> tuple[Scale, int]:
        scale = document.get(Scale, self.scale)
        ids = [term.id for term in scale.terms]
        if self.band not in ids:
            raise DocumentError(f"That band of {scale.name} has been removed.", "gone")
        return scale, ids.index(self.band)

    def branching(self, document: Document) -> Iterator[Step]:
        """The decisions that have a branch for the band."""
        test = BandTest(kind="band", scale=self.scale)
        return (s for s in document.steps.values() if s.test == test and self.band in s.exits)


class SplitBand(BandEdit):
    """A new band takes the upper half of this one, and every tree decides as it did."""

    label = "add band"
    kind: Literal["split_band"]
    new: Id

    def apply(self, document: Document) -> Document:
        scale, at = self.find(document)
        if len(scale.terms) == MAX_BANDS:
            raise DocumentError(f"A scale can have {MAX_BANDS} bands at most.", "limit")
        name = unused_name(scale.terms[at].name, {term.name for term in scale.terms})
        terms = (*scale.terms[: at + 1], State(id=self.new, name=name), *scale.terms[at + 1 :])
        changed = []
        for personality in document.personalities.values():
            limits = personality.limits_on(scale)
            middle = sum((0, *limits, 1)[at : at + 2]) / 2
            split = tuple(sorted((*limits, middle)))
            changed.append(personality.but(limits=personality.limits | {scale.id: split}))
        document = document.put(scale.but(terms=terms), *changed, *self._opened(document))
        return document.put(
            *(
                step.but(exits=step.exits | {self.new: step.exits[self.band]})
                for step in self.branching(document)
            )
        )

    def _opened(self, document: Document) -> Iterator[Step]:
        """Yes-or-no tests of the band, as decisions that can have a branch for each half."""
        test = BandTest(kind="band", scale=self.scale, term=self.band)
        keys = {"yes": self.band, "no": OTHERWISE}
        for step in document.steps.values():
            if step.test == test and "yes" in step.exits:
                exits = {keys[key]: to for key, to in step.exits.items() if key in keys}
                yield step.but(test=test.but(term=None), exits=exits)


class RenameBand(BandEdit):
    label = "rename band"
    kind: Literal["rename_band"]
    name: Name

    def apply(self, document: Document) -> Document:
        scale, _ = self.find(document)
        terms = (term.but(name=self.name) if term.id == self.band else term for term in scale.terms)
        return document.put(scale.but(terms=tuple(terms)))


class RemoveBand(BandEdit):
    """The band below takes over its beliefs or, for the lowest, the band above."""

    label = "remove band"
    kind: Literal["remove_band"]

    def apply(self, document: Document) -> Document:
        scale, at = self.find(document)
        if len(scale.terms) == 2:
            raise DocumentError(f"{scale.name} needs at least two bands.")
        changed = []
        for personality in document.personalities.values():
            kept = tuple(
                x for i, x in enumerate(personality.limits_on(scale)) if i != max(at - 1, 0)
            )
            changed.append(personality.but(limits=personality.limits | {scale.id: kept}))
        steps = (
            step.but(exits={key: to for key, to in step.exits.items() if key != self.band})
            for step in self.branching(document)
        )
        terms = scale.terms[:at] + scale.terms[at + 1 :]
        return document.put(scale.but(terms=terms), *changed, *steps)


class AddTreeOnScale(Edit):
    """A first tree to build on: one decision on the scale, and an action for each band."""

    label = "add tree"
    kind: Literal["add_tree_on_scale"]
    tree: Id
    scale: Id

    def apply(self, document: Document) -> Document:
        scale, tree = document.get(Scale, self.scale), new_tree(document, self.tree, "What to do")
        rank = next_rank(document.steps.values())
        actions = {
            term.id: Step(
                id=new_id(), tree=tree.id, rank=i, action=f"act on {term.name}"[:MAX_NAME_LENGTH]
            )
            for i, term in enumerate(scale.terms, rank + 1)
        }
        root = Step(
            id=new_id(),
            tree=tree.id,
            rank=rank,
            test=BandTest(kind="band", scale=scale.id),
            exits={band: step.id for band, step in actions.items()},
        )
        return document.put(tree.but(root=root.id), root, *actions.values())


class SetSituation(Edit):
    """Several observations and controls as one step. A node given None is retracted."""

    label = "change the situation"
    kind: Literal["set_situation"]
    seen: dict[Id, Id | None] = {}
    controls: dict[Id, Id] = {}

    def apply(self, document: Document) -> Document:
        for node, state in self.seen.items():
            if state is None:
                document = Retract(kind="retract", node=node).apply(document)
            else:
                document = Observe(kind="observe", node=node, state=state).apply(document)
        for id, value in self.controls.items():
            document = SetControl(kind="set_control", variable=id, value=value).apply(document)
        return document
