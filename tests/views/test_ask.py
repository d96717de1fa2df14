import math

import pytest

from hunchwork.examples import example
from hunchwork.formats.hunch import write_hunch
from hunchwork.formats.registry import open_bytes
from hunchwork.views.ask import EvidenceChanceView, PinnedView, Probability
from hunchwork.views.base import Workspace
from tests.support.documents import Desk


def pinned(document):
    return PinnedView(kind="pinned", id="q").compute(document, Workspace())


def test_a_pinned_question_follows_renames_outlives_its_file_and_misses_what_is_deleted():
    desk = Desk(example("explaining-away"))
    trap, gold = (desk.document.nodes[desk.document.node_ids[name]] for name in ("Trap", "Gold"))
    desk.do("pin_query", id="q", text="trap∧gold|locked")
    assert len(desk.do("pin_query", id="again", text="P(Trap and Gold | Locked)").queries) == 1
    desk.do("rename_node", node=gold.id, name="or")
    desk.do("rename_state", node=trap.id, state=trap.states[0].id, name="armed")
    reopened = open_bytes(write_hunch(desk.document).encode(), "a.hunch.json").document
    assert pinned(reopened).question == 'P(Trap = armed and "or" | Locked)'
    assert pinned(reopened).rows[0].probability.decimal == "0.229239"

    fault = pinned(desk.do("delete", ids=[gold.id])).fault
    assert fault.message == 'The node in "Gold" has been deleted.'
    assert pinned(desk.do("undo")).rows[0].probability.decimal == "0.229239"
    fault = pinned(desk.do("remove_state", node=trap.id, state=trap.states[0].id)).fault
    assert fault.message == 'The state in "Trap" has been deleted.'


def test_weights_above_one_do_not_inflate_the_chance_of_the_evidence():
    desk = Desk(example("explaining-away"))
    trap = desk.document.nodes[desk.document.node_ids["Trap"]]
    desk.do("weigh", node=trap.id, weights={trap.states[0].id: 4})
    chance = EvidenceChanceView(kind="evidence_chance").compute(desk.document, Workspace())
    assert chance.value == pytest.approx(0.37 + 0.63 / 4)


@pytest.mark.parametrize(
    ("log", "headline", "decimal"),
    [
        (-math.inf, "0.0%", "0"),
        (0, "100.0%", "1"),
        (math.log(0.000237), "1 in 4,220", "0.000237"),
        (math.log(9.9999999e-13), "1 in 1 × 10¹²", "1 × 10⁻¹²"),
        (math.log(2.5) - 500 * math.log(10), "1 in 4 × 10⁴⁹⁹", "2.5 × 10⁻⁵⁰⁰"),
    ],
)
def test_tiny_chances_stay_readable(log, headline, decimal):
    chance = Probability.of(log)
    assert (chance.headline, chance.decimal) == (headline, decimal)
