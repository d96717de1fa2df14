"""Running a document's drawn tree from outside the editor, with everything given by name."""

import math
import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Protocol, TypeVar

from hunchwork.bayes.inference import Inference
from hunchwork.document.mind.compiling import compile_tree
from hunchwork.document.mind.personalities import NOBODY
from hunchwork.document.mind.situations import bands_in, situation_now
from hunchwork.document.mind.wording import describe_dead_end, describe_path
from hunchwork.document.mind.world import WorldVariable
from hunchwork.document.model import Document
from hunchwork.document.nodes import Node, State
from hunchwork.document.records import in_order
from hunchwork.errors import HunchworkError, suggest
from hunchwork.tables.cells import parse_number, spelling_key, truth_of
from hunchwork.trees.drawn.model import Source
from hunchwork.trees.drawn.running import Character, Runner

Value = str | float | bool


@dataclass(frozen=True)
class Decision:
    action: str
    path: list[str]  # Each decision on the way, with its answer.
    bands: dict[str, str]  # The term that each scale reads.


class _Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=_Named)


def find_named(noun: str, name: str, choices: Iterable[N]) -> N:
    """The one with that name, in any letter case if that leaves no doubt."""
    by_name = {choice.name: choice for choice in choices}
    alike = [other for other in by_name if spelling_key(other) == spelling_key(name)]
    if name not in by_name and len(alike) != 1:
        raise HunchworkError(f'There is no {noun} named "{name}". {suggest(name, by_name)}')
    return by_name.get(name) or by_name[alike[0]]


def read_state(node: Node, value: Value) -> State:
    """The state that a person or a program means. True and false find a yes or no state."""
    if isinstance(value, bool):
        alike = [state for state in node.states if truth_of(state.name) is value]
        if len(alike) == 1:
            return alike[0]
    return find_named(f"state of {node.name}", str(value), node.states)


def read_value(variable: WorldVariable, value: Value) -> float:
    """What tests read for a value that a person or a program has given."""
    text = str(value).strip()
    if variable.holds == "enumeration":
        return variable.values.index(find_named(f"value of {variable.name}", text, variable.values))
    if variable.holds == "boolean":
        if (truth := truth_of(text)) is None:
            raise HunchworkError(f'{variable.name} is yes or no, not "{text}".')
        return int(not truth)
    number = parse_number(text)
    if math.isnan(number) or not variable.least <= number <= variable.most:
        limits = f"from {variable.least:g} to {variable.most:g}"
        raise HunchworkError(f'{variable.name} is a number {limits}, not "{text}".')
    return number


class Mind:
    """One character, deciding tick by tick. It remembers its own random choices.

    The tree and the personality are by default the document's first. With no seed, every
    character rolls differently.
    """

    def __init__(
        self,
        document: Document,
        personality: str | None = None,
        *,
        tree: str | None = None,
        seed: int | None = None,
    ) -> None:
        trees, people = in_order(document.trees.values()), in_order(document.personalities.values())
        if not trees:
            raise HunchworkError(f"{document.name} has no drawn tree.")
        self._document = document
        self._compiled = compile_tree(
            document, (find_named("tree", tree, trees) if tree else trees[0]).id
        )
        self.personality = (
            find_named("personality", personality, people) if personality else [*people, NOBODY][0]
        )
        self._inference = Inference(document.network)
        rolls = secrets.token_hex() if seed is None else str(seed)
        self._character = Character(Runner(self._compiled.tree), rolls)

    def decide(self, given: Mapping[str, Value] = {}) -> Decision:
        """Run one tick. `given` holds observations and world variables, for this tick only.

        A world variable that is not given is as its control stands in the document.
        """
        document = self._document
        world: dict[Source, float] = {}
        known: list[Node | WorldVariable] = [*document.nodes.values(), *document.variables.values()]
        self._inference.clear()
        for name, value in given.items():
            named = find_named("node or variable", name, known)
            if isinstance(named, WorldVariable):
                world["world", named.id] = read_value(named, value)
            if named.name in document.network:
                node = document.nodes[document.node_ids[named.name]]
                self._inference.observe(node.name, read_state(node, value).name)
        beliefs = self._inference.beliefs()
        situation = situation_now(document, self._compiled.tree, beliefs, self.personality)
        outcome = self._character.step({**situation, **world})
        if outcome.action is None:
            raise HunchworkError(describe_dead_end(self._compiled, outcome))
        bands = bands_in(document, situation)
        return Decision(outcome.action, describe_path(self._compiled, outcome), bands)


def decide(
    document: Document,
    given: Mapping[str, Value] = {},
    personality: str | None = None,
    *,
    tree: str | None = None,
    seed: int | None = None,
) -> Decision:
    """What a new character does on its first tick."""
    return Mind(document, personality, tree=tree, seed=seed).decide(given)
