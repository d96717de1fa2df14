"""One tick of several characters. The page keeps the run, and hands back each one's memory."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from hunchwork.document.mind.situations import situation_now
from hunchwork.document.model import Document
from hunchwork.document.records import Id, Index, Model
from hunchwork.limits import MAX_CHARACTERS
from hunchwork.trees.drawn.running import Character, Held
from hunchwork.views.base import Workspace
from hunchwork.views.mind.drawing import TakenPath, taken_path
from hunchwork.views.mind.running import Runnable, RunView, beliefs_for, cast_of, runnable

# By step, the option held and the tick it was rolled on. Ids, so that it outlasts edits mid-run.
Memory = dict[Id, tuple[Id, Index]]


class TickCharacter(Model):
    personality: Id | None = None  # By default, or if it has been deleted, the first.
    memory: Memory = {}


class TickChoice(Model):
    """What became of one random decision's choice."""

    step: str
    event: Literal["rolled", "held", "timed out", "forgotten"]
    ticks_left: int | None = None  # How many more it can last, if it has a time-out.


class TickTurn(Model):
    path: TakenPath
    choices: list[TickChoice]
    memory: dict[str, tuple[str, int]]


class TickTurns(Model):
    turns: list[TickTurn]


class TickView(RunView):
    kind: Literal["tick"]
    seed: int
    tick: Index
    characters: Annotated[list[TickCharacter], Field(max_length=MAX_CHARACTERS)]

    def compute(self, document: Document, workspace: Workspace) -> TickTurns:
        tree = runnable(document, self.tree, workspace)
        beliefs = beliefs_for(document, tree.compiled, workspace)
        readings, first = tree.compiled.readings, cast_of(document)[0]
        turns = []
        for place, wanted in enumerate(self.characters):
            personality = document.personalities.get(wanted.personality or "", first)
            situation = situation_now(document, tree.compiled.tree, beliefs, personality)
            # The first character rolls as the canvas and the command line do.
            seed = f"{self.seed}:{place}" if place else str(self.seed)
            before = _recall(tree, wanted.memory)
            character = Character(tree.runner, seed, self.tick, dict(before))
            path = taken_path(tree, character.step(situation))
            memory = {
                step: (readings[step].branches[held.branch].id, held.rolled_at)
                for step, held in character.held.items()
            }
            choices = list(_choices(before, character))
            turns.append(TickTurn(path=path, choices=choices, memory=memory))
        return TickTurns(turns=turns)


def _recall(tree: Runnable, memory: Memory) -> dict[str, Held]:
    """The choices that the tree, as it is now, could still make."""
    chances = tree.runner.chances
    return {
        step: Held(branch, rolled_at)
        for step, (option, rolled_at) in memory.items()
        if step in chances
        for branch, key in enumerate(tree.compiled.readings[step].branches)
        if key.id == option and chances[step].weights[branch]
    }


def _choices(before: dict[str, Held], character: Character) -> Iterator[TickChoice]:
    chances = character.runner.chances
    for step, held in character.held.items():
        timeout = chances[step].timeout
        yield TickChoice(
            step=step,
            event="rolled"
            if step not in before
            else "held"
            if held == before[step]
            else "timed out",
            ticks_left=timeout and held.rolled_at + timeout - character.tick,
        )
    yield from (TickChoice(step=id, event="forgotten") for id in before if id not in character.held)
