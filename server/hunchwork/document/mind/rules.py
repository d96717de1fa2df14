"""The rules for world variables, scales, personalities and drawn trees."""

from graphlib import CycleError, TopologicalSorter

from hunchwork.document.mind.compiling import read_step
from hunchwork.document.mind.personalities import Scale
from hunchwork.document.mind.steps import OTHERWISE, RandomTest, Step, Tree
from hunchwork.document.mind.world import WorldVariable
from hunchwork.document.model import Document
from hunchwork.document.nodes import State
from hunchwork.document.records import DocumentError, repeated
from hunchwork.limits import MAX_PERSONALITIES, MAX_SCALES, MAX_STATES, MAX_STEPS


def check_world(document: Document, valid: Document) -> None:
    for id in document.settings:
        document.get(WorldVariable, id)
    if document.variables is valid.variables:
        return
    _check_unique("variable", [variable.name for variable in document.variables.values()])
    for variable in document.variables.values():
        _check_choices(variable.name, "value", variable.values)
        if variable.holds == "enumeration" and not 0 < len(variable.values) <= MAX_STATES:
            raise DocumentError(f"{variable.name} needs from 1 to {MAX_STATES:,} values.")
        if variable.least > variable.most:
            limits = f"from {variable.least:g} to {variable.most:g}"
            raise DocumentError(f"{variable.name} cannot run {limits}: the lower end comes first.")


def check_personalities(document: Document, _valid: Document) -> None:
    if len(document.personalities) > MAX_PERSONALITIES or len(document.scales) > MAX_SCALES:
        most = f"{MAX_PERSONALITIES} personalities and {MAX_SCALES} scales"
        raise DocumentError(f"A document can have {most} at most.", "limit")
    _check_unique("scale", [scale.name for scale in document.scales.values()])
    _check_unique("personality", [each.name for each in document.personalities.values()])
    for scale in document.scales.values():
        _check_choices(scale.name, "band", scale.terms)
    for personality in document.personalities.values():
        for id, limits in personality.limits.items():
            scale = document.get(Scale, id)
            if len(limits) != len(scale.terms) - 1 or list(limits) != sorted(limits):
                needed = f"{len(scale.terms) - 1} limits on {scale.name}, from the lowest up"
                raise DocumentError(f"{personality.name} needs {needed}.")


def check_trees(document: Document, valid: Document) -> None:
    for note in document.notes.values():
        if note.tree:
            document.get(Tree, note.tree)
    if document.steps is valid.steps and document.trees is valid.trees:
        return
    steps = document.steps
    if len(steps) > MAX_STEPS:
        raise DocumentError(f"A document's trees can have {MAX_STEPS:,} steps at most.", "limit")
    _check_unique("tree", [tree.name for tree in document.trees.values()])
    for tree in document.trees.values():
        if tree.root and document.get(Step, tree.root).tree != tree.id:
            raise DocumentError(f"{tree.name} starts in another tree.")
    for step in steps.values():
        document.get(Tree, step.tree)
        if any(document.get(Step, target).tree != step.tree for target in step.exits.values()):
            raise DocumentError("A branch cannot lead into another tree.", ids=[step.id])
        if step.exits and step.test is None:
            raise DocumentError(f'"{step.action}" is an action, so it has no branches.')
        if isinstance(step.test, RandomTest) and repeated(o.id for o in step.test.options):
            raise DocumentError("Two options of a random decision share an id.", ids=[step.id])
    try:
        TopologicalSorter({id: step.exits.values() for id, step in steps.items()}).prepare()
    except CycleError as error:
        cycle: list[str] = error.args[1][::-1]
        loop = " → ".join(read_step(document, steps[id]).label for id in cycle)
        raise DocumentError(
            f"Branches cannot form a loop, as {loop} would.", "cycle", cycle
        ) from None


def _check_unique(noun: str, names: list[str]) -> None:
    if name := repeated(names):
        raise DocumentError(f'There is already a {noun} named "{name}".')


def _check_choices(owner: str, noun: str, choices: tuple[State, ...]) -> None:
    ids = [OTHERWISE, *(choice.id for choice in choices)]
    if name := repeated(choice.name for choice in choices) or repeated(ids):
        raise DocumentError(f'{owner} already has a {noun} named "{name}".')
