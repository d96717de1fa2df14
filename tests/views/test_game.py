from random import Random

import pytest

from hunchwork.document.game.rules import BOXES, PARTY, GameBox, Round, deal
from hunchwork.document.link import Link
from hunchwork.document.records import DocumentError
from hunchwork.document.sheets.building import raw_table
from hunchwork.examples import example
from hunchwork.views.base import Workspace
from hunchwork.views.game import GameRoundsView, GameTurnView, GameView
from tests.support.documents import Desk


def placed(text):
    words = text.split() + [""] * (BOXES - len(text.split()))
    return [GameBox(gold="g" in each, trap="t" in each, locked="l" in each) for each in words]


HONEST, BLUFF = placed("tl tl tl tl g g g"), placed("t t t t gl gl gl l")


def ask(view, kind, document, seed=1, **fields):
    return view(kind=kind, tree="open-it", seed=seed, **fields).compute(document, Workspace())


def lessons(document):
    return {each.label: each for each in ask(GameView, "game", document).lessons}


def play(desk, boxes, seed=1):
    turns = []
    while not turns or not turns[-1].after.ending:
        choices = [turn.opens for turn in turns]
        turn = ask(GameTurnView, "game_turn", desk.document, seed, boxes=boxes, choices=choices)
        turns.append(turn)
        if turn.opens:
            desk.do("remember_box", box=boxes[turn.box], gesture=f"round{seed}")
    return turns


def test_a_new_game_believes_the_worked_example_whatever_the_designer_has_observed():
    document = Desk(example("box-game")).do("observe", node="gold", state="yes")
    table = ask(GameView, "game", document)
    beliefs = [each.belief for each in table.lessons]
    assert beliefs == pytest.approx([0.623370, 0.154167, 0.557935, 0.080278], abs=1e-6)
    assert {each.change for each in table.lessons} == {None}
    assert [(h.opens_locked, h.opens_unlocked) for h in table.habits] == [(0, 1), (1, 1)]


def test_every_round_ends_and_a_trap_takes_one_life():
    rng, endings = Random(0), set()
    for _ in range(300):
        round, visits, boldness = Round(deal(rng), rng), [], rng.random()
        while not round.ending:
            character, box = visit = round.next_visit()
            assert round.is_alive[character]
            assert not round.is_open[box]
            assert visit not in visits
            visits.append(visit)
            round.play(rng.random() < boldness)
        opened = [box for box, is_open in zip(round.boxes, round.is_open, strict=True) if is_open]
        deaths, gold = sum(box.trap for box in opened), sum(box.gold for box in opened)
        assert (round.is_alive.count(False), sum(round.gold)) == (deaths, gold)
        assert round.ending == ("won" if deaths == len(PARTY) else "lost" if gold == 3 else "drawn")
        assert round.score == 100 * deaths + 50 * (3 - gold) + 500 * (deaths == len(PARTY))
        endings.add(round.ending)
    assert endings == {"won", "lost", "drawn"}


@pytest.mark.parametrize("is_linked", [True, False])
def test_each_opened_box_is_a_row_and_a_round_is_one_undo_step(is_linked):
    document = example("box-game")
    desk = Desk(document if is_linked else document.drop(Link, ["link"]))
    turns = play(desk, BLUFF)
    opened = [BLUFF[turn.box] for turn in turns if turn.opens]
    columns = raw_table(desk.document, desk.document.links["link"].sheet).columns
    rows = [[cell == "yes" for cell in row] for row in zip(*columns, strict=True)]
    assert rows == [[box.locked, box.trap, box.gold] for box in opened]
    assert len({turn.trap for turn in turns}) > 2  # They learn within the round.
    assert lessons(desk.do("undo"))["P(Trap | Locked)"].change is None


def test_they_learn_where_traps_are_and_can_be_made_to_forget():
    honest, bluffing = Desk(example("box-game")), Desk(example("box-game"))
    for seed in range(1, 9):
        play(honest, HONEST, seed)
        play(bluffing, BLUFF, seed)
    wary, fooled = lessons(honest.document), lessons(bluffing.document)
    assert wary["P(Trap | Locked)"].change > 0 > wary["P(Trap | not Locked)"].change
    assert fooled["P(Trap | not Locked)"].change > max(0, fooled["P(Trap | Locked)"].change)
    assert lessons(bluffing.do("forget_boxes")) == lessons(example("box-game"))


def test_many_rounds_are_seeded_and_reward_a_bluff():
    def rounds(boxes, seed=1):
        return ask(GameRoundsView, "game_rounds", example("box-game"), seed, boxes=boxes)

    honest = rounds(HONEST)
    assert honest.endings == {"lost": 1000}
    assert honest.fortunes[0].survival == 1 > honest.fortunes[1].survival
    assert sum(each.gold for each in honest.fortunes) * 2 == pytest.approx(3)
    assert 500 < rounds(BLUFF).endings["won"] < 900
    assert rounds(None) == rounds(None) != rounds(None, seed=2)


def test_editing_a_personality_changes_the_game():
    document = example("box-game")
    timid = document.personalities["daring"].but(limits={"risk": (0.01, 0.02)})
    turns = play(Desk(document.put(timid, timid.but(id="cautious", name="Twin"))), BLUFF)
    assert [turn.action for turn in turns] == ["leave"] * BOXES * len(PARTY)
    assert turns[-1].after.ending == "drawn"


@pytest.mark.parametrize(
    ("collection", "id", "change", "why"),
    [
        ("nodes", "gold", {"name": "Loot"}, "no node named Gold"),
        ("steps", "open", {"action": "smash"}, 'no action named "open"'),
        ("steps", "how-risky", {"exits": {"low": "open"}}, "Cautious can reach a loose branch"),
        ("links", "link", {"columns": {"trap": None}}, "no column for Trap"),
    ],
)
def test_a_document_that_cannot_play_says_why(collection, id, change, why):
    document = example("box-game")
    with pytest.raises(DocumentError, match=why):
        lessons(document.put(document.collection(collection)[id].but(**change)))


@pytest.mark.parametrize(
    ("boxes", "why"),
    [(placed("g g"), "gold in 3"), (placed("gt gt gt t t"), "4 traps"), (BLUFF[:9], "10 boxes")],
)
def test_a_placement_beyond_the_stock_is_refused(boxes, why):
    with pytest.raises(DocumentError, match=why):
        play(Desk(example("box-game")), boxes)
