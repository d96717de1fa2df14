"""Taking steps out of a tree, and putting copies of them into any tree of any document."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from hunchwork.document.mind.compiling import believed
from hunchwork.document.mind.personalities import Scale
from hunchwork.document.mind.steps import (
    BandTest,
    BeliefTest,
    BooleanTest,
    EnumerationTest,
    RangeTest,
    Step,
    Tree,
)
from hunchwork.document.mind.world import WorldVariable
from hunchwork.document.model import Document
from hunchwork.document.nodes import Node, State
from hunchwork.document.records import DocumentError, in_order, new_id, next_rank, unused_name


def remove_steps(document: Document, ids: Collection[str]) -> Document:
    """The branches that led to them are left loose."""
    loosened = [
        step.but(exits={key: to for key, to in step.exits.items() if to not in ids})
        for step in document.steps.values()
        if any(to in ids for to in step.exits.values())
    ]
    rootless = [tree.but(root=None) for tree in document.trees.values() if tree.root in ids]
    return document.put(*loosened, *rootless).drop(Step, ids)


def read_by(document: Document, steps: Iterable[Step]) -> list[WorldVariable | Scale | Node]:
    """The variables, scales and nodes that the steps' tests read."""
    found: list[WorldVariable | Scale | Node | None] = []
    for step in steps:
        match step.test:
            case BooleanTest() | EnumerationTest() | RangeTest():
                found.append(document.variables.get(step.test.variable))
            case BeliefTest():
                found.append(document.nodes.get(step.test.node))
            case BandTest() if scale := document.scales.get(step.test.scale):
                found += [scale, document.nodes.get(scale.node)]
    return list({(type(each), each.id): each for each in found if each}.values())


def paste_steps(
    document: Document, source: Document, tree: Tree, ids: Mapping[str, str]
) -> Document:
    """`ids` gives each copy's id. What the tests read is matched by name, or else brought along."""
    matcher = _Matcher(document, source)
    steps = in_order(source.steps.values())
    copies = []
    for rank, step in enumerate(steps, next_rank(document.steps.values())):
        exits = {key: ids[to] for key, to in step.exits.items()}
        copy = step.but(id=ids[step.id], tree=tree.id, rank=rank, exits=exits)
        copies.append(matcher.rewired(copy))
    led_to = {to for step in copies for to in step.exits.values()}
    starts = [ids[each.root] for each in source.trees.values() if each.root]
    starts += [step.id for step in copies if step.id not in led_to]
    return matcher.document.put(*copies, tree.but(root=tree.root or next(iter(starts), None)))


def _by_name(old: Sequence[State], new: Sequence[State]) -> dict[str, str]:
    ids = {state.name: state.id for state in new}
    return {state.id: ids[state.name] for state in old if state.name in ids}


class _Matcher:
    """Finds in `document`, adding to it where needed, what stands for each thing in `source`."""

    def __init__(self, document: Document, source: Document) -> None:
        self.document, self._source = document, source
        self._variables: dict[str, WorldVariable] = {}
        self._scales: dict[str, Scale] = {}

    def rewired(self, step: Step) -> Step:
        """A test that was broken stays as it is."""
        source, test = self._source, step.test
        keys: dict[str, str] = {}
        match test:
            case BooleanTest() | EnumerationTest() | RangeTest() if (
                test.variable in source.variables
            ):
                old = source.variables[test.variable]
                new = self._variables[old.id] = self._variables.get(old.id) or self._variable(old)
                if isinstance(test, EnumerationTest):
                    keys = _by_name(old.values, new.values)
                test = test.but(variable=new.id)
            case BeliefTest():
                test = test.but(**self._belief(test))
            case BandTest() if theirs := source.scales.get(test.scale):
                ours = self._scales[theirs.id] = self._scales.get(theirs.id) or self._scale(theirs)
                terms = _by_name(theirs.terms, ours.terms)
                keys = {} if test.term else terms
                test = test.but(scale=ours.id, term=test.term and terms.get(test.term, test.term))
        return step.but(test=test, exits={keys.get(key, key): to for key, to in step.exits.items()})

    def _variable(self, old: WorldVariable) -> WorldVariable:
        known = {variable.name: variable for variable in self.document.variables.values()}
        if (new := known.get(old.name)) and new.holds == old.holds:
            names = {value.name for value in new.values}
            added = [value.but(id=new_id()) for value in old.values if value.name not in names]
            new = new.but(values=(*new.values, *added))
        else:
            name = unused_name(old.name, known)
            new = old.but(id=new_id(), rank=next_rank(known.values()), name=name)
        self.document = self.document.put(new)
        return new

    def _scale(self, old: Scale) -> Scale:
        known = {scale.name: scale for scale in self.document.scales.values()}
        same = known.get(old.name)
        if same and len(_by_name(old.terms, same.terms)) == len(old.terms):
            return same
        name, rank = unused_name(old.name, known), next_rank(known.values())
        new = old.but(id=new_id(), rank=rank, name=name, **self._belief(old))
        self.document = self.document.put(new)
        return new

    def _belief(self, about: BeliefTest | Scale) -> dict[str, str]:
        """A node is never brought along: without its network, it would believe something else."""
        if not (found := believed(self._source, about)):
            return {}
        old, state = found
        node = self.document.nodes.get(self.document.node_ids.get(old.name, ""))
        if not node or not (states := _by_name([state], node.states)):
            raise DocumentError(
                f"These steps read P({old.name} = {state.name}), which this document's network "
                "does not have. Add that node and state first."
            )
        return {"node": node.id, "state": states[state.id]}
