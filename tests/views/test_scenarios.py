from pytest import approx

from hunchwork.examples import example
from hunchwork.views.base import Workspace
from hunchwork.views.scenarios import ComparisonView
from tests.support.documents import Desk


def compare(document, *scenarios, **options):
    view = ComparisonView(kind="comparison", scenarios=list(scenarios), **options)
    return view.compute(document, Workspace())


def test_the_largest_differences_come_first_observed_nodes_last_and_the_rest_are_counted():
    result = compare(example("explaining-away"), "it-is-locked", "gold-inside", "gone", most=2)
    assert [(row.node, row.states[0].chances) for row in result.rows] == [
        ("trap", approx([0.623370, 0.410871], abs=1e-6)),
        ("gold", approx([0.557935, 1], abs=1e-6)),
    ]
    assert result.more == 1


def test_an_impossible_scenario_is_named_and_spoils_no_other():
    desk = Desk(example("sprinkler"))
    for node, state in [("sprinkler", "no"), ("rain", "no"), ("wet", "yes")]:
        desk.do("observe", node=node, state=state)
    document = desk.do("save_scenario", scenario="dew")
    result = compare(document, "dew", "wet-grass")
    assert [column.is_impossible for column in result.columns] == [True, False]
    assert "Wet grass" in result.columns[0].problem
    rain = next(row for row in result.rows if row.node == "rain")
    assert rain.states[0].chances == [None, approx(0.4581 / 0.6471)]
    assert compare(document, "dew").rows == []


def test_of_many_states_those_that_differ_most_are_shown_in_their_own_order():
    desk = Desk()
    desk.do("add_node", id="die", x=0, y=0)
    for state in "cdef":
        desk.do("add_state", node="die", state=state)
    desk.paste("die", 0, 0, [["0.01", "0.02", "0.2", "0.3", "0.4", "0.07"]])
    desk.do("save_scenario", scenario="before")
    desk.do("observe", node="die", state="f")
    result = compare(desk.do("save_scenario", scenario="after"), "before", "after")
    assert [state.state for state in result.rows[0].states] == list("cdef")
