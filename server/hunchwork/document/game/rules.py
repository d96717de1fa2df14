"""One round of the box game. It knows whose turn it is and what follows, not how anyone decides."""

from collections.abc import Sequence
from random import Random
from typing import Literal

from hunchwork.document.records import DocumentError, Model

BOXES = 10
STOCK = {"gold": 3, "trap": 4, "locked": 4}
PARTY = ("Pip", "Moss", "Wren", "Flint")
POINTS_A_CATCH, POINTS_A_GOLD, POINTS_A_WIN = 100, 50, 500

Ending = Literal["won", "lost", "drawn"]  # For the player.


class GameBox(Model):
    gold: bool = False
    trap: bool = False
    locked: bool = False


def check_placement(boxes: Sequence[GameBox]) -> None:
    if len(boxes) != BOXES:
        raise DocumentError(f"The game has {BOXES} boxes, not {len(boxes)}.")
    used = {item: sum(getattr(box, item) for box in boxes) for item in STOCK}
    if used["gold"] != STOCK["gold"]:
        raise DocumentError(f"Put gold in {STOCK['gold']} boxes. It is in {used['gold']}.")
    for item, noun in (("trap", "traps"), ("locked", "locks")):
        if used[item] > STOCK[item]:
            raise DocumentError(f"You have {STOCK[item]} {noun}, and have placed {used[item]}.")


def deal(rng: Random) -> list[GameBox]:
    """The whole stock, each kind placed without regard to the others."""
    places = {item: rng.sample(range(BOXES), count) for item, count in STOCK.items()}
    return [GameBox(**{item: i in at for item, at in places.items()}) for i in range(BOXES)]


def party_of(personalities: int, seed: int) -> list[int]:
    """Each character's personality. They take turns to go first, so all of them get to play."""
    return [(seed - 1 + place) % personalities for place in range(len(PARTY))]


class Round:
    """Each character looks at each closed box at most once, so a round always ends."""

    def __init__(self, boxes: Sequence[GameBox], rng: Random) -> None:
        self.boxes = boxes
        self.is_open = [False] * BOXES
        self.is_alive = [True] * len(PARTY)
        self.gold = [0] * len(PARTY)  # What each has found, even at the cost of its life.
        self._routes = [rng.sample(range(BOXES), BOXES) for _ in PARTY]
        self._turn = 0

    @property
    def ending(self) -> Ending | None:
        if not any(self.is_alive):
            return "won"
        if sum(self.gold) == STOCK["gold"]:
            return "lost"
        return None if any(self._routes) else "drawn"

    @property
    def score(self) -> int:
        return (
            POINTS_A_CATCH * self.is_alive.count(False)
            + POINTS_A_GOLD * (STOCK["gold"] - sum(self.gold))
            + POINTS_A_WIN * (self.ending == "won")
        )

    def next_visit(self) -> tuple[int, int]:
        """The character whose turn it is, and the box that it goes to."""
        if self.ending:
            raise DocumentError("This round is over.")
        while not self._routes[self._turn]:
            self._turn = (self._turn + 1) % len(PARTY)
        return self._turn, self._routes[self._turn][0]

    def play(self, opens: bool) -> None:
        character, box = self.next_visit()
        self._turn = (character + 1) % len(PARTY)
        for route in self._routes if opens else [self._routes[character]]:
            if box in route:
                route.remove(box)
        if opens:
            self.is_open[box] = True
            self.gold[character] += self.boxes[box].gold
            if self.boxes[box].trap:
                self.is_alive[character], self._routes[character] = False, []
