"""Reading a step's test: what to call it and its branches, and how it decides."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from hunchwork.document.mind.personalities import Scale
from hunchwork.document.mind.steps import (
    OTHERWISE,
    BandTest,
    BeliefTest,
    BooleanTest,
    EnumerationTest,
    RandomTest,
    RangeTest,
    Step,
    Tree,
)
from hunchwork.document.model import Document
from hunchwork.document.nodes import YES_NO, Node, State
from hunchwork.document.records import in_order
from hunchwork.trees.bands import ON_THE_LINE
from hunchwork.trees.branches import write_threshold
from hunchwork.trees.drawn import model
from hunchwork.trees.drawn.model import Among, Chance, Choices, Domain, Interval, Source, Within
from hunchwork.wording import percent


@dataclass(frozen=True)
class Reading:
    """`branches` are in the order of the compiled step's exits. Each has its key and label."""

    label: str
    branches: Sequence[State] = ()
    test: model.Test | None = None
    domains: dict[Source, Domain] = field(default_factory=dict)
    fault: str | None = None  # Why the test cannot be made.


class _BrokenError(Exception):
    pass


@dataclass(frozen=True, eq=False)
class CompiledTree:
    name: str
    tree: model.DrawnTree
    readings: dict[str, Reading]


def steps_of(document: Document, tree: str) -> list[Step]:
    return in_order(step for step in document.steps.values() if step.tree == tree)


def compile_tree(document: Document, id: str) -> CompiledTree:
    tree = document.get(Tree, id)
    readings, steps = {}, {}
    domains: dict[Source, Domain] = {}
    for step in steps_of(document, id):
        reading = readings[step.id] = read_step(document, step)
        exits = tuple(step.exits.get(branch.id) for branch in reading.branches)
        action, cost = (None, step.cost) if step.test else (step.action, 0.0)
        steps[step.id] = model.Step(action, reading.test, exits, cost)
        domains |= reading.domains
    return CompiledTree(tree.name, model.DrawnTree(tree.root, steps, domains), readings)


def read_step(document: Document, step: Step) -> Reading:
    try:
        match step.test:
            case None:
                return Reading(step.action)
            case BooleanTest() | EnumerationTest() | RangeTest():
                return _read_world(document, step.test, step)
            case BeliefTest():
                return _read_belief(document, step.test)
            case BandTest():
                return _read_band(document, step.test, step)
            case RandomTest():
                return _read_random(step.test)
    except _BrokenError as error:
        kept = [State(id=key, name=key if key in ("yes", "no") else "…") for key in step.exits]
        return Reading("Broken test", kept, fault=str(error))


def _read_world(
    document: Document, test: BooleanTest | EnumerationTest | RangeTest, step: Step
) -> Reading:
    if (variable := document.variables.get(test.variable)) is None:
        raise _BrokenError("The variable that it tested has been deleted.")
    if variable.holds != ("number" if isinstance(test, RangeTest) else test.kind):
        raise _BrokenError(f"{variable.name} no longer holds the kind of value that it tested.")
    source = ("world", variable.id)
    if isinstance(test, BooleanTest):
        return Reading(f"{variable.name}?", YES_NO, Among(source, (0, 1)), {source: Choices(2)})
    if isinstance(test, EnumerationTest):
        return _many_ways(variable.name, source, variable.values, step)
    least, most = (None if end is None else write_threshold(end) for end in (test.least, test.most))
    if least and most:
        label = (
            f"{variable.name} = {least}" if least == most else f"{least} ≤ {variable.name} ≤ {most}"
        )
    else:
        label = (
            f"{variable.name} {f'≥ {least}' if least else f'≤ {most}' if most else 'is anything'}"
        )
    within = Within(
        source,
        -math.inf if test.least is None else test.least,
        math.inf if test.most is None else test.most,
    )
    return Reading(label, YES_NO, within, {source: Interval(variable.least, variable.most)})


def _many_ways(name: str, source: Source, values: Sequence[State], step: Step) -> Reading:
    branches = tuple(i if value.id in step.exits else len(values) for i, value in enumerate(values))
    otherwise = State(id=OTHERWISE, name=OTHERWISE)
    return Reading(
        name, [*values, otherwise], Among(source, branches), {source: Choices(len(values))}
    )


def believed(document: Document, about: BeliefTest | Scale) -> tuple[Node, State] | None:
    """The node and state that a test or a scale is about, unless they have been deleted."""
    node = document.nodes.get(about.node)
    state = (
        next((state for state in node.states if state.id == about.state), None) if node else None
    )
    return (node, state) if node and state else None


def _read_belief(document: Document, test: BeliefTest) -> Reading:
    if not (about := believed(document, test)):
        raise _BrokenError("The node or state whose belief it tested has been deleted.")
    source, line = ("belief", test.node, test.state), test.threshold
    within = {
        ">": Within(source, least=line + ON_THE_LINE),
        "≥": Within(source, least=line - ON_THE_LINE),
        "<": Within(source, most=line - ON_THE_LINE),
        "≤": Within(source, most=line + ON_THE_LINE),
    }[test.comparison]
    label = f"P({about[0].name} = {about[1].name}) {test.comparison} {line * 100:.10g}%"
    return Reading(label, YES_NO, within, {source: Interval(0, 1)})


def _read_band(document: Document, test: BandTest, step: Step) -> Reading:
    if (scale := document.scales.get(test.scale)) is None:
        raise _BrokenError("The scale that it tested has been deleted.")
    if not believed(document, scale):
        raise _BrokenError(f"The node or state that {scale.name} reads has been deleted.")
    source = ("band", scale.id)
    if test.term is None:
        return _many_ways(scale.name, source, scale.terms, step)
    if not (term := next((term for term in scale.terms if term.id == test.term), None)):
        raise _BrokenError(f"The band of {scale.name} that it tested has been deleted.")
    among = Among(source, tuple(int(other is not term) for other in scale.terms))
    return Reading(
        f"{scale.name} is {term.name}", YES_NO, among, {source: Choices(len(scale.terms))}
    )


def _read_random(test: RandomTest) -> Reading:
    weights = tuple(option.weight for option in test.options)
    if not (total := sum(weights)):
        raise _BrokenError("All of its weights are 0.")
    branches = [
        State(id=option.id, name=percent(option.weight / total).replace(".0%", "%"))
        for option in test.options
    ]
    return Reading("At random", branches, Chance(weights, test.timeout))
