import pytest

from hunchwork.document.mind.deciding import decide
from hunchwork.document.records import DocumentError, in_order
from hunchwork.examples import example
from tests.support.documents import Desk


@pytest.fixture
def desk():
    return Desk(example("box-game"))


def limits(desk):
    return [p.limits.get("risk") for p in in_order(desk.document.personalities.values())]


def test_a_copy_follows_its_model_and_can_be_moved(desk):
    desk.do("add_personality", personality="copy", like="cautious")
    assert limits(desk) == [(0.2, 0.5), (0.2, 0.5), (0.5, 0.9)]
    document = desk.do("move_personality", personality="daring", index=0)
    names = [each.name for each in in_order(document.personalities.values())]
    assert names == ["Daring", "Cautious", "Cautious 2"]


def test_splitting_a_band_halves_it_and_keeps_its_branch(desk):
    document = desk.do("split_band", scale="risk", band="high", new="deadly")
    assert limits(desk) == [(0.2, 0.5, 0.75), (0.5, 0.9, 0.95)]
    decision = decide(document, {"Trap": "yes"}, "Daring")
    assert (decision.bands, decision.action) == ({"Risk": "high 2"}, "leave")


def test_splitting_a_band_that_is_tested_alone_changes_no_decision():
    document = Desk(example("guard")).do("split_band", scale="suspicion", band="alarmed", new="x")
    assert decide(document, {"Intruder": "yes"}, "Jumpy").action == "search"
    assert decide(document, {"Noise": "yes"}, "Jumpy").action == "search"
    assert decide(document, {"Noise": "yes"}, "Lazy").action == "shoo the cat"


@pytest.mark.parametrize(("band", "left"), [("low", 0.5), ("medium", 0.5), ("high", 0.2)])
def test_a_removed_band_joins_its_neighbour_and_loses_its_branch(desk, band, left):
    document = desk.do("remove_band", scale="risk", band=band)
    assert limits(desk)[0] == (left,)
    assert set(document.steps["how-risky"].exits) == {"low", "medium", "high"} - {band}
    with pytest.raises(DocumentError, match="at least two bands"):
        desk.do("remove_band", scale="risk", band=document.scales["risk"].terms[0].id)


def test_deleting_a_scale_takes_its_limits_and_undo_brings_them_back(desk):
    desk.do("delete_scale", scale="risk")
    assert limits(desk) == [None, None]
    desk.do("undo")
    assert limits(desk) == [(0.2, 0.5), (0.5, 0.9)]


def test_limits_out_of_order_and_scales_on_nothing_are_refused(desk):
    with pytest.raises(DocumentError, match="from the lowest up"):
        desk.do("set_limits", personality="daring", scale="risk", limits=[0.9, 0.5])
    with pytest.raises(DocumentError, match="has been deleted"):
        desk.do("change_scale", scale="risk", state="maybe")


def test_a_situation_is_one_undo_step():
    desk = Desk(example("guard"))
    before = desk.do("observe", node="cat", state="yes")
    after = desk.do("set_situation", seen={"cat": None, "door": "no"}, controls={"alarm": "drill"})
    assert (list(after.findings), after.settings["alarm"].value) == (["door"], "drill")
    assert desk.do("undo").records() == before.records()


def test_the_hundred_and_first_personality_is_refused(desk):
    for number in range(98):
        desk.do("add_personality", personality=f"p{number}")
    with pytest.raises(DocumentError, match="100 personalities"):
        desk.do("add_personality", personality="extra")
