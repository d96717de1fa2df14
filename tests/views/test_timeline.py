from hunchwork.examples import example
from hunchwork.views.base import Workspace
from hunchwork.views.mind.timeline import TickView
from tests.support.documents import Desk, observing


class Run:
    def __init__(self, *personalities, document=None):
        self.desk, self.tick = Desk(document or example("guard")), 0
        self.cast = [{"personality": id} for id in personalities or [None]]

    def step(self):
        view = TickView(kind="tick", tree="duty", seed=0, tick=self.tick, characters=self.cast)
        turns = view.compute(self.desk.document, Workspace()).turns
        self.cast = [c | {"memory": t.memory} for c, t in zip(self.cast, turns, strict=True)]
        self.tick += 1
        return turns

    def events(self, ticks):
        return [(c.event, c.ticks_left) for _ in range(ticks) for c in self.step()[0].choices]

    def set_idle(self, weights, timeout):
        options = [{"id": id, "weight": weight} for id, weight in weights.items()]
        test = {"kind": "random", "options": options, "timeout": timeout}
        self.desk.do("set_test", step="idle", test=test)


def test_a_choice_lasts_exactly_its_time_out():
    held = [("held", left) for left in (3, 2, 1, 0)]
    assert Run().events(11) == [("rolled", 4), *held, ("timed out", 4), *held, ("timed out", 4)]


def test_a_tick_that_misses_the_decision_forgets_its_choice():
    run = Run()
    run.step()
    run.desk.do("set_control", variable="visible", value="yes")
    assert run.events(2) == [("forgotten", None)]
    run.desk.do("set_control", variable="visible", value="no")
    assert run.events(1) == [("rolled", 4)]


def test_a_time_out_lowered_below_a_choices_age_ends_it_at_once():
    run = Run()
    run.events(4)
    run.set_idle({"walk": 3, "rest": 1}, timeout=2)
    assert run.events(2) == [("timed out", 1), ("held", 0)]


def test_a_choice_follows_its_option_until_that_cannot_be_chosen():
    run = Run()
    run.set_idle({"walk": 0, "rest": 1}, timeout=None)
    assert run.step()[0].path.action == "stand still"
    run.set_idle({"rest": 1, "walk": 1000}, timeout=None)
    assert run.step()[0].path.action == "stand still"
    run.set_idle({"rest": 0, "walk": 1}, timeout=None)
    [turn] = run.step()
    assert (turn.path.action, turn.choices[0].event) == ("patrol", "rolled")


def test_each_character_decides_by_its_own_personality():
    run = Run(
        "jumpy", "lazy", "deleted", document=observing(example("guard"), **{"Door open": "yes"})
    )
    assert [turn.path.action == "search" for turn in run.step()] == [True, False, True]
