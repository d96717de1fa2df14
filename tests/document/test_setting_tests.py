import pytest

from hunchwork.document.records import DocumentError
from hunchwork.examples import example
from tests.support.documents import Desk

VISIBLE = {"kind": "boolean", "variable": "visible"}
ALARM = {"kind": "enumeration", "variable": "alarm"}


def at_random(*ids, weight=1):
    return {"kind": "random", "options": [{"id": id, "weight": weight} for id in ids]}


def band(term):
    return {"kind": "band", "scale": "suspicion", "term": term}


@pytest.mark.parametrize(
    ("step", "tests", "exits"),
    [
        ("near", [VISIBLE], {"yes": "attack", "no": "chase"}),
        ("near", [ALARM], {"quiet": "attack", "otherwise": "chase"}),
        ("near", [ALARM, VISIBLE], {"yes": "attack", "no": "chase"}),
        ("near", [at_random("a", "b", "c")], {"a": "attack", "b": "chase"}),
        ("near", [None], {}),
        ("which-alarm", [VISIBLE], {"yes": "search", "no": "suspects"}),
        ("which-alarm", [ALARM], {"alert": "search", "lockdown": "hold", "otherwise": "suspects"}),
        ("which-alarm", [at_random(*"abc")], {"a": "search", "b": "hold", "c": "suspects"}),
        ("suspects", [band(None)], {"alarmed": "search", "otherwise": "only-the-cat"}),
        ("suspects", [band(None), band("alarmed")], {"yes": "search", "no": "only-the-cat"}),
        ("idle", [at_random("rest", "new")], {"rest": "stand"}),
        ("idle", [VISIBLE], {"yes": "patrol", "no": "stand"}),
    ],
)
def test_changing_a_test_keeps_the_branches_that_still_make_sense(step, tests, exits):
    desk = Desk(example("guard"))
    for test in tests:
        desk.do("set_test", step=step, test=test)
    assert desk.document.steps[step].exits == exits


def test_mending_a_broken_test_keeps_its_branches():
    desk = Desk(example("guard"))
    desk.do("delete_variable", variable="distance")
    mended = desk.do("set_test", step="near", test=VISIBLE).steps["near"]
    assert mended.exits == {"yes": "attack", "no": "chase"}


def test_a_test_that_would_not_work_is_refused():
    with pytest.raises(DocumentError, match="weights are 0"):
        Desk(example("guard")).do("set_test", step="idle", test=at_random("walk", weight=0))
