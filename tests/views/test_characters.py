import math
from collections import Counter
from itertools import product

import pytest
from pytest import approx

from hunchwork.document.mind.situations import situation_now
from hunchwork.examples import example
from hunchwork.views.base import Workspace
from hunchwork.views.engine import solving
from hunchwork.views.mind.behaviour import BehaviourView
from hunchwork.views.mind.characters import CharactersView, describe_bands
from hunchwork.views.mind.running import runnable
from tests.support.documents import Desk, observing


def cast(document, tree="open-it"):
    return CharactersView(kind="characters", tree=tree).compute(document, Workspace())


def table(document, tree, workspace=None, **varied):
    view = BehaviourView(kind="behaviour", tree=tree, varied=varied or None)
    return view.compute(document, workspace or Workspace())


def chances(odds):
    return {each.action: each.chance for each in odds}


def test_a_coin_toss_is_given_as_chances_and_the_path_stops_at_it():
    conduct = cast(example("box-game")).members["cautious"].conduct
    assert conduct.is_random
    assert chances(conduct.odds) == {"open": 0.5, "leave": 0.5}
    assert conduct.words == ["Risk: medium", "P(Gold = yes) > 50%: no"]


def test_softness_gives_degrees_and_the_corners_of_the_curves():
    desk = Desk(example("box-game"))
    desk.do("set_limits", personality="cautious", scale="risk", limits=[0.1, 0.41])
    document = desk.do("change_personality", personality="cautious", softness=0.2)
    strip = cast(document).members["cautious"].strips["risk"]
    assert (strip.band, strip.degrees) == (1, "0.7 medium, 0.3 high")
    corners = [(0, 0), (0.2, 1), (0.31, 1), (0.51, 0), (1, 0)]
    assert strip.curves[1] == [approx(corner) for corner in corners]


@pytest.mark.parametrize(
    ("limits", "softness", "second"),
    [
        ([0.2], 0, "20% or more"),
        ([0.2, 0.5], 0, "20% to 50%, both included"),
        ([0.2, 0.5], 0.1, "20% to 50%, both included"),
        ([0.45, 0.5], 0.4, "never the strongest"),
    ],
)
def test_a_band_is_described_by_where_it_decides(limits, softness, second):
    assert describe_bands(limits, softness)[1] == second


def test_impossible_evidence_is_named_and_leaves_the_limits():
    desk = Desk(observing(example("sprinkler"), Sprinkler="no", Rain="no"))
    desk.do("add_scale", scale="damp", node="rain", state="yes")
    rows = table(desk.document, None, nodes=["wet"]).rows
    assert [row.impossible is not None for row in rows] == [False, True, False]
    now = cast(desk.do("observe", node="wet", state="yes"), None)
    assert "Wet grass" in now.problem
    assert now.members["nobody"].strips["damp"].limits == approx([1 / 3, 2 / 3])


def test_the_table_starts_with_what_a_character_can_see():
    assert table(example("box-game"), "open-it").varied.nodes == ["locked", "gold"]
    assert table(example("guard"), "duty").varied.nodes == ["noise", "door"]


def test_every_row_agrees_with_applying_it_and_trying_every_roll():
    start = observing(example("guard"), Cat="no")
    rows = table(start, "duty", nodes=["door", "noise"], variables=["visible", "alarm"]).rows
    assert len(rows) == 72
    workspace = Workspace()
    compiled, runner = runnable(start, "duty", workspace)
    for row in rows:
        document = Desk(start).do("set_situation", seen=row.seen, controls=row.controls)
        with solving(document, workspace) as inference:
            beliefs = inference.beliefs()
        expected = {id: Counter() for id in document.personalities}
        for id, personality in document.personalities.items():
            situation = situation_now(document, compiled.tree, beliefs, personality)
            for roll in product(*(enumerate(c.weights) for c in runner.chances.values())):
                choices = dict(zip(runner.chances, (branch for branch, _ in roll), strict=True))
                share = math.prod(w for _, w in roll) / math.prod(
                    sum(c.weights) for c in runner.chances.values()
                )
                expected[id][runner.run(situation, choices).action] += share
            assert chances(row.cells[id].odds) == approx(dict(expected[id]))
            assert row.cells[id].bands == {"suspicion": situation["band", "suspicion"]}
        assert row.differs == (expected["jumpy"] != expected["lazy"])


def test_kept_beliefs_give_way_to_new_evidence_and_new_tables():
    desk, workspace = Desk(example("box-game")), Workspace()

    def risk_when_locked():
        return table(desk.document, "open-it", workspace, nodes=["locked"]).rows[1].beliefs["risk"]

    assert risk_when_locked() == approx(0.623370, abs=1e-6)
    desk.do("observe", node="gold", state="yes")
    assert risk_when_locked() == approx(0.410871, abs=1e-6)
    desk.paste("trap", 0, 0, [["0%", "100%"]])
    assert risk_when_locked() == 0


def test_too_many_combinations_are_refused(monkeypatch):
    monkeypatch.setattr("hunchwork.views.mind.behaviour.MAX_COMBINATIONS", 8)
    result = table(example("box-game"), "open-it")
    assert (result.total, result.rows) == (9, [])
    assert "8 combinations at most" in result.too_many
