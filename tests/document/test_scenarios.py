import json
from contextlib import suppress
from random import Random

import pytest

from hunchwork.document.records import in_order
from hunchwork.errors import HunchworkError
from hunchwork.examples import example
from hunchwork.formats.hunch import read_hunch, write_hunch
from tests.support.documents import Desk, random_document, random_edit


@pytest.fixture
def desk():
    return Desk(example("explaining-away"))


def test_a_scenario_brings_back_all_three_kinds_of_evidence_in_order_as_one_undo_step(desk):
    desk.do("weigh", node="locked", weights={"yes": 0.25})
    desk.do("rule_out", node="gold", state="yes")
    desk.do("observe", node="trap", state="no")
    desk.do("save_scenario", scenario="mine")
    desk.do("rename_node", node="gold", name="Coins")
    other = desk.do("apply_scenario", scenario="gold-lock-unseen")

    applied = desk.do("apply_scenario", scenario="mine")
    expected = [("Locked", [0.25, 1]), ("Coins", [0, 1]), ("Trap", [0, 1])]
    assert list(applied.evidence().items()) == expected
    assert [f.kind for f in in_order(applied.findings.values())] == ["likelihood", "not", "is"]
    assert applied.scenarios["mine"].name == "Scenario 6"
    assert desk.do("undo") == other


def test_stepping_goes_on_from_the_bookmark_and_stops_at_the_ends(desk):
    assert desk.do("step_scenario", by=-1).bookmarked == "a-closed-box"
    desk.do("step_scenario", by=1)
    desk.do("observe", node="trap", state="no")
    assert list(desk.do("step_scenario", by=1, tab="other").evidence()) == ["Locked", "Gold"]
    for _ in range(5):
        desk.do("step_scenario", by=1)
    assert desk.document.bookmarked == "gold-lock-unseen"
    assert desk.do("delete_scenario", scenario="gold-lock-unseen").bookmarked is None
    assert desk.do("step_scenario", by=1).bookmarked == "a-closed-box"


def test_describing_changes_only_what_is_given(desk):
    named = desk.do("describe_scenario", scenario="gold-inside", name="Coins", caption="")
    scenario = named.scenarios["gold-inside"]
    assert (scenario.name, scenario.caption, scenario.about) == ("Coins", "", "trap")
    freed = desk.do("describe_scenario", scenario="gold-inside", about=None)
    assert freed.scenarios["gold-inside"] == scenario.but(about=None)


def test_removing_a_node_or_a_state_trims_scenarios_and_undo_restores_them(desk):
    desk.do("delete", ids=["trap"])
    trimmed = desk.do("remove_state", node="gold", state="no").scenarios
    assert [f.id for f in trimmed["no-gold-inside"].findings] == ["locked"]
    assert [f.id for f in trimmed["gold-inside"].findings] == ["locked", "gold"]
    assert trimmed["gold-inside"].about is None
    desk.do("undo")
    assert desk.do("undo") == example("explaining-away")


@pytest.mark.parametrize("seed", range(15))
def test_scenarios_stay_playable_through_any_edits_their_file_and_undo(seed):
    random = Random(seed)
    start = random_document(random)
    desk = Desk(start)
    for number in range(40):
        kind, fields = random_edit(random, desk.document)
        with suppress(HunchworkError):
            desk.do(kind, **fields)
        if number % 5 == 0:
            about = random.choice([None, *sorted(desk.document.nodes)])
            desk.do("save_scenario", scenario=f"s{number}", about=about)
            desk.do("move_scenario", scenario=f"s{number}", index=random.randrange(4))
    reopened = Desk(read_hunch(write_hunch(desk.document)))
    assert reopened.document.scenarios == desk.document.scenarios
    for id in desk.document.scenarios:
        here, there = (d.do("apply_scenario", scenario=id).evidence() for d in (desk, reopened))
        assert list(here.items()) == list(there.items())
    while desk.histories["mine"].label("undo"):
        desk.do("undo")
    assert desk.document == start


LOCKED = {"id": "locked", "kind": "is", "weights": {"yes": 1}}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"about": "key"}, '"A closed box" names "key", which is not a node'),
        ({"findings": [LOCKED, LOCKED]}, '"A closed box" has two findings for Locked'),
        ({"findings": [{**LOCKED, "weights": {"ajar": 1}}]}, "does not fit the states of Locked"),
        ({"id": "renamed"}, 'The scenario "a-closed-box" is not in this document'),
    ],
)
def test_a_file_with_a_faulty_scenario_is_refused_by_name(change, message):
    data = json.loads(write_hunch(example("explaining-away")))
    data["scenarios"][0] |= change
    with pytest.raises(HunchworkError, match=message):
        read_hunch(json.dumps(data))
