"""The box game. The page keeps a round's seed, boxes and choices; each turn follows from them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from hunchwork.document.fitting.linked import live_link
from hunchwork.document.game.many import play_rounds
from hunchwork.document.game.parts import facts_of, is_opening, memory_columns
from hunchwork.document.game.rules import (
    BOXES,
    PARTY,
    STOCK,
    Ending,
    GameBox,
    Round,
    check_placement,
    deal,
    party_of,
)
from hunchwork.document.mind.personalities import Personality
from hunchwork.document.mind.situations import Beliefs, situation_now
from hunchwork.document.mind.wording import describe_dead_end, describe_path
from hunchwork.document.model import Document
from hunchwork.document.records import DocumentError, Id, Index, Model
from hunchwork.trees.drawn.odds import action_odds
from hunchwork.trees.drawn.running import Character
from hunchwork.views.base import View, Workspace
from hunchwork.views.engine import solving
from hunchwork.views.fitted import fit_inputs
from hunchwork.views.mind.running import cast_of, runnable, tree_inputs

ROUNDS, ROUNDS_A_PREVIEW = 1000, 200
LESSONS = (("trap", True), ("trap", False), ("gold", True), ("gold", False))


class _Unlearned(Workspace):
    """Holds a second engine, for the designer's own numbers."""


def _seeing(document: Document, locked: bool, workspace: Workspace) -> Beliefs:
    """Characters see the lock, and none of the designer's evidence."""
    lock = facts_of(document)["locked"]
    with solving(replace(document, findings={}), workspace) as inference:
        inference.observe(lock.node.name, lock.state(locked))
        return inference.beliefs()


def _belief(document: Document, beliefs: Beliefs, item: str) -> float:
    fact = facts_of(document)[item]
    return beliefs[fact.node.name][fact.yes]


class _GameQuestion(View):
    """These need the link itself, so they count the examples in through `solving`."""

    lane = "game"
    tree: Id
    seed: Index

    def inputs(self, document: Document) -> tuple[object, ...]:
        minds = *tree_inputs(document), document.settings, document.personalities
        return *minds, *fit_inputs(document)

    def opening_chances(self, document: Document, workspace: Workspace) -> list[dict[bool, float]]:
        """Each personality's chance of opening a box, by whether it is locked."""
        compiled = runnable(document, self.tree, workspace).compiled
        if not any(is_opening(step.action) for step in compiled.tree.steps.values()):
            raise DocumentError(f'The tree "{compiled.name}" has no action named "open".')

        def chance(beliefs: Beliefs, personality: Personality) -> float:
            situation = situation_now(document, compiled.tree, beliefs, personality)
            odds = action_odds(compiled.tree, {k: np.array([v]) for k, v in situation.items()}, 1)
            if None in odds:
                raise DocumentError(
                    f'{personality.name} can reach a loose branch or a broken test in "'
                    f'{compiled.name}", and would not know what to do.'
                )
            return sum(float(p[0]) for action, p in odds.items() if is_opening(action))

        seen = {locked: _seeing(document, locked, workspace) for locked in (True, False)}
        return [{k: chance(v, each) for k, v in seen.items()} for each in cast_of(document)]


class GameLesson(Model):
    label: str
    belief: float
    change: float | None  # From the designer's own numbers, unless there is none.


class GameHabit(Model):
    personality: str
    opens_locked: float
    opens_unlocked: float


class GameCharacter(Model):
    name: str
    personality: int  # A position in `habits`.


class GameTable(Model):
    boxes: int
    stock: dict[str, int]
    party: list[GameCharacter]
    habits: list[GameHabit]
    lessons: list[GameLesson]
    sheet: str | None  # The linked table.


class GameView(_GameQuestion):
    """Who plays this round and what they have learned. Refused if the document cannot play."""

    kind: Literal["game"]

    def compute(self, document: Document, workspace: Workspace) -> GameTable:
        memory_columns(document)
        opening, cast = self.opening_chances(document, workspace), cast_of(document)
        lessons, own = [], replace(document, links={})
        for item, locked in LESSONS:
            now = _belief(document, _seeing(document, locked, workspace), item)
            change = now - _belief(own, _seeing(own, locked, workspace.keep(_Unlearned)), item)
            label = f"P({item.title()} | {'' if locked else 'not '}Locked)"
            lessons.append(GameLesson(label=label, belief=now, change=round(change, 12) or None))
        return GameTable(
            boxes=BOXES,
            stock=STOCK,
            party=[
                GameCharacter(name=name, personality=personality)
                for name, personality in zip(PARTY, party_of(len(cast), self.seed), strict=True)
            ],
            habits=[
                GameHabit(personality=each.name, opens_locked=p[True], opens_unlocked=p[False])
                for each, p in zip(cast, opening, strict=True)
            ],
            lessons=lessons,
            sheet=link.sheet if (link := live_link(document)) else None,
        )


class GameDeal(Model):
    boxes: list[GameBox]


class GameDealView(View):
    lane = "game"
    kind: Literal["game_deal"]
    seed: Index

    def inputs(self, document: Document) -> tuple[object, ...]:
        return ()

    def compute(self, document: Document, workspace: Workspace) -> GameDeal:
        return GameDeal(boxes=deal(Random(f"deal/{self.seed}")))


class GameStanding(Model):
    is_open: list[bool]
    is_alive: list[bool]
    gold: list[int]
    score: int
    ending: Ending | None


class GameTurn(Model):
    character: int
    box: int
    trap: float  # The character's beliefs.
    gold: float
    bands: dict[str, int]  # By scale.
    path: list[str]
    action: str
    opens: bool
    after: GameStanding


class GameTurnView(_GameQuestion):
    """The next visit. `choices` says whether each visit so far opened its box."""

    kind: Literal["game_turn"]
    boxes: list[GameBox]
    choices: Annotated[list[bool], Field(max_length=BOXES * len(PARTY))]

    def compute(self, document: Document, workspace: Workspace) -> GameTurn:
        check_placement(self.boxes)
        round = Round(self.boxes, Random(f"routes/{self.seed}"))
        for opens in self.choices:
            round.play(opens)
        character, box = round.next_visit()

        cast, (compiled, runner) = cast_of(document), runnable(document, self.tree, workspace)
        personality = cast[party_of(len(cast), self.seed)[character]]
        beliefs = _seeing(document, self.boxes[box].locked, workspace)
        situation = situation_now(document, compiled.tree, beliefs, personality)
        # Each box is a new decision, so no random choice is held over from the last.
        outcome = Character(runner, f"{self.seed}/{character}/{box}").step(situation)
        if outcome.action is None:
            raise DocumentError(describe_dead_end(compiled, outcome))
        round.play(opens := is_opening(outcome.action))
        return GameTurn(
            character=character,
            box=box,
            trap=_belief(document, beliefs, "trap"),
            gold=_belief(document, beliefs, "gold"),
            bands={key[1]: int(band) for key, band in situation.items() if key[0] == "band"},
            path=describe_path(compiled, outcome),
            action=outcome.action,
            opens=opens,
            after=GameStanding(
                is_open=round.is_open,
                is_alive=round.is_alive,
                gold=round.gold,
                score=round.score,
                ending=round.ending,
            ),
        )


class GameFortune(Model):
    personality: str
    survival: float
    gold: float  # Found by one character in one round, on average.


class GameRounds(Model):
    played: int
    progress: float
    endings: dict[str, int]
    fortunes: list[GameFortune]


class GameRoundsView(_GameQuestion):
    """Many rounds, in which nobody learns. With no `boxes`, each is dealt at random."""

    lane = "game rounds"
    kind: Literal["game_rounds"]
    boxes: list[GameBox] | None

    def compute(self, document: Document, workspace: Workspace) -> GameRounds:
        return list(self.previews(document, workspace))[-1]

    def previews(self, document: Document, workspace: Workspace) -> Iterator[GameRounds]:
        if self.boxes is not None:
            check_placement(self.boxes)
        cast, opening = cast_of(document), self.opening_chances(document, workspace)
        lives, survived, gold = ([0] * len(cast) for _ in range(3))
        endings: Counter[str] = Counter()
        rounds = play_rounds(opening, self.boxes, ROUNDS, self.seed)
        for played, (party, round) in enumerate(rounds, 1):
            endings[str(round.ending)] += 1
            for character, personality in enumerate(party):
                lives[personality] += 1
                survived[personality] += round.is_alive[character]
                gold[personality] += round.gold[character]
            if played % ROUNDS_A_PREVIEW == 0:
                fortunes = [
                    GameFortune(personality=each.name, survival=alive / n, gold=found / n)
                    for each, n, alive, found in zip(cast, lives, survived, gold, strict=True)
                    if n
                ]
                yield GameRounds(
                    played=played, progress=played / ROUNDS, endings=endings, fortunes=fortunes
                )
