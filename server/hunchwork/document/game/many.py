"""Many rounds, against characters whose beliefs stay as they are."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from hunchwork.document.game.rules import GameBox, Round, deal, party_of


def play_rounds(
    opening: Sequence[Mapping[bool, float]], boxes: Sequence[GameBox] | None, rounds: int, seed: int
) -> Iterator[tuple[list[int], Round]]:
    """Each finished round, after its party. With no `boxes`, each round is dealt afresh.

    `opening` has each personality's chance of opening a box, by whether the box is locked.
    """
    rng = Random(seed)
    for number in range(rounds):
        party, round = party_of(len(opening), number), Round(boxes or deal(rng), rng)
        while not round.ending:
            character, box = round.next_visit()
            round.play(rng.random() < opening[party[character]][round.boxes[box].locked])
        yield party, round
