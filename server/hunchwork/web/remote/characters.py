"""The characters that a game is running. They are kept in memory, apart from the document."""

import secrets
from collections import OrderedDict
from dataclasses import dataclass, field, replace
from threading import Lock

from hunchwork.document.mind.deciding import find_named, read_state, read_value
from hunchwork.document.mind.personalities import NOBODY
from hunchwork.document.mind.situations import bands_in, situation_now
from hunchwork.document.model import Document
from hunchwork.document.nodes import Finding
from hunchwork.document.records import DocumentError, in_order
from hunchwork.limits import MAX_LIVE_CHARACTERS
from hunchwork.trees.drawn.model import Chance, DrawnTree
from hunchwork.trees.drawn.running import Character, Held
from hunchwork.views.base import Workspace
from hunchwork.views.engine import solving
from hunchwork.views.mind.drawing import taken_path
from hunchwork.views.mind.running import cast_of, runnable
from hunchwork.web.remote.messages import Sighting, Turn, TurnResult, Value, about

_NO_TREE = DrawnTree(None, {}, {})


@dataclass(frozen=True)
class _Known:
    """What one character has been told and remembers. It goes by id, so it outlasts renames."""

    seed: str
    tick: int = 0
    personality: str | None = None
    tree: str | None = None
    observed: dict[str, str] = field(default_factory=dict)
    world: dict[str, Value] = field(default_factory=dict)
    held: dict[str, tuple[Chance, Held]] = field(default_factory=dict)


class Characters:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._lock = workspace, Lock()
        self._known: OrderedDict[str, _Known] = OrderedDict()

    def take_turn(self, document: Document, turn: Turn) -> tuple[TurnResult, Sighting]:
        """A turn that is refused leaves the character as it was."""
        with self._lock:
            known = None if turn.reset else self._known.get(turn.character)
            known = _told(known or _Known(secrets.token_hex()), turn, document)
            known, result, sighting = self._run(document, turn.character, known)
            self._known[turn.character] = known
            self._known.move_to_end(turn.character)
            if len(self._known) > MAX_LIVE_CHARACTERS:
                self._known.popitem(last=False)
            return result, sighting

    def _run(
        self, document: Document, name: str, known: _Known
    ) -> tuple[_Known, TurnResult, Sighting]:
        findings = {
            id: Finding(id=id, kind="is", weights={state: 1})
            for id, state in known.observed.items()
            if id in document.nodes and state in document.nodes[id].state_ids
        }
        with (
            about("observe"),
            solving(replace(document, findings=findings), self._workspace) as engine,
        ):
            beliefs = engine.beliefs()
        who = document.personalities.get(known.personality or "") or cast_of(document)[0]
        trees = in_order(document.trees.values())
        tree = document.trees.get(known.tree or "") or next(iter(trees), None)
        ready = runnable(document, tree.id, self._workspace) if tree else None
        situation = situation_now(
            document, ready.compiled.tree if ready else _NO_TREE, beliefs, who
        )
        facts = [
            f"{document.nodes[id].name} = {document.nodes[id].state(known.observed[id]).name}"
            for id in findings
        ]
        for id, value in known.world.items():
            if variable := document.variables.get(id):
                with about(f"world.{variable.name}"):
                    situation["world", id] = read_value(variable, value)
                facts.append(f"{variable.name} = {_written(value)}")

        path, held = None, {}
        if ready:
            # A choice is forgotten if the designer has changed the decision that it was made at.
            chances = ready.runner.chances
            kept = {
                id: was for id, (chance, was) in known.held.items() if chances.get(id) == chance
            }
            character = Character(ready.runner, known.seed, known.tick, kept)
            path = taken_path(ready, character.step(situation))
            if path.dead_end:
                raise DocumentError(f"tree: {path.dead_end}", "conflict")
            held = {id: (chances[id], choice) for id, choice in character.held.items()}

        bands = bands_in(document, situation)
        result = TurnResult(
            beliefs={
                node.name: {s.name: p for s, p in zip(node.states, beliefs[node.name], strict=True)}
                for node in in_order(document.nodes.values())
            },
            action=path.action if path else None,
            path=path.words if path else [],
            bands=bands,
            tick=known.tick,
        )
        sighting = Sighting(
            character=name,
            personality=None if who is NOBODY else who.name,
            tick=known.tick,
            facts=facts,
            bands=bands,
            tree=tree.id if tree else None,
            path=path,
        )
        return replace(known, tick=known.tick + 1, held=held), result, sighting


def _written(value: Value) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:g}" if isinstance(value, float) else str(value)


def _told(known: _Known, turn: Turn, document: Document) -> _Known:
    observed, world = dict(known.observed), dict(known.world)
    for name, value in turn.observe.items():
        with about(f"observe.{name}"):
            node = find_named("node", name, document.nodes.values())
            observed.pop(node.id, None)
            if value is not None:
                observed[node.id] = read_state(node, value).id
    for name, value in turn.world.items():
        with about(f"world.{name}"):
            variable = find_named("variable", name, document.variables.values())
        world.pop(variable.id, None)
        if value is not None:
            world[variable.id] = value
    known = replace(known, observed=observed, world=world)
    if turn.personality:
        with about("personality"):
            chosen = find_named("personality", turn.personality, document.personalities.values())
        known = replace(known, personality=chosen.id)
    if turn.tree:
        with about("tree"):
            known = replace(known, tree=find_named("tree", turn.tree, document.trees.values()).id)
    return known if turn.seed is None else replace(known, seed=f"{turn.seed}/{turn.character}")
