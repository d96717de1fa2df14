"""A new arrangement of a drawn tree's own steps, as it is offered to a page and taken up."""

import hashlib

from hunchwork.document.canvas import Coordinate, Place
from hunchwork.document.mind.compiling import CompiledTree, steps_of
from hunchwork.document.mind.steps import RandomTest, Step, Tree
from hunchwork.document.model import Document
from hunchwork.document.records import DocumentError, Id, Index, Model, new_id, next_rank
from hunchwork.trees.drawn.optimising import Optimised

CLEARANCE = 200  # Between the new layout and the steps that are set aside below it.


class ArrangedStep(Model):
    origin: Id  # The step that it is, or is a copy of.
    exits: dict[Id, Index]  # Positions among the arrangement's steps.
    place: tuple[Coordinate, Coordinate] | None = None  # Added by the page, which knows the sizes.


class Arrangement(Model):
    basis: str  # The fingerprint of the tree that it was worked out for.
    steps: list[ArrangedStep]  # The root is first.


def fingerprint(compiled: CompiledTree) -> str:
    keys = [[branch.id for branch in reading.branches] for reading in compiled.readings.values()]
    return hashlib.blake2s(repr((compiled.tree, keys)).encode(), digest_size=12).hexdigest()


def arrangement_of(compiled: CompiledTree, found: Optimised) -> Arrangement:
    positions = {id: position for position, id in enumerate(found.tree.reachable)}
    steps = []
    for id in positions:
        origin = found.origins[id]
        ways = zip(compiled.readings[origin].branches, found.tree.steps[id].exits, strict=True)
        exits = {branch.id: positions[end] for branch, end in ways if end}
        steps.append(ArrangedStep(origin=origin, exits=exits))
    return Arrangement(basis=fingerprint(compiled), steps=steps)


def arranged(document: Document, arrangement: Arrangement, tree: Tree) -> list[Step]:
    """Within its own tree, a step keeps its id where it is first used."""
    origins = [document.get(Step, step.origin) for step in arrangement.steps]
    if not origins or any(i >= len(origins) for s in arrangement.steps for i in s.exits.values()):
        raise DocumentError("That arrangement leads to a step that it does not have.")
    unused = {origin.id for origin in origins if origin.tree == tree.id}
    ids = []
    for origin in origins:
        ids.append(origin.id if origin.id in unused else new_id())
        unused.discard(origin.id)
    first = next_rank(document.steps.values())
    return [
        origin.but(
            id=id,
            tree=tree.id,
            rank=origin.rank if id == origin.id else first + position,
            exits={key: ids[end] for key, end in step.exits.items()},
        )
        for position, (id, origin, step) in enumerate(
            zip(ids, origins, arrangement.steps, strict=True)
        )
    ]


def rearrange(
    document: Document, compiled: CompiledTree, arrangement: Arrangement, tree: Tree
) -> Document:
    """Only what has become needless goes. Steps that were set aside, random decisions and the last
    step of any action stay, even if nothing leads to them."""
    steps = {step.id: step for step in arranged(document, arrangement, tree)}
    old, joined = steps_of(document, tree.id), set(compiled.tree.reachable)
    done = {step.action for step in steps.values() if step.test is None}

    def is_needless(step: Step) -> bool:
        is_spare = not isinstance(step.test, RandomTest) if step.test else step.action in done
        return is_spare and step.id in joined and step.id not in steps

    gone = {step.id for step in old if is_needless(step)}
    aside = [
        step.but(exits={key: end for key, end in step.exits.items() if end not in gone})
        for step in old
        if step.id not in steps and step.id not in gone
    ]
    given = zip(steps, arrangement.steps, strict=True)
    places = [Place(id=id, x=s.place[0], y=s.place[1]) for id, s in given if s.place]
    kept = [document.places[step.id] for step in aside if step.id in document.places]
    top, bottom = min((p.y for p in kept), default=0), max((p.y for p in places), default=0)
    moved = [place.but(y=place.y - top + bottom + CLEARANCE) for place in kept]
    document = document.drop(Step, gone).drop(Place, [step.id for step in old])
    return document.put(*steps.values(), *aside, *places, *moved, tree.but(root=next(iter(steps))))
