from random import Random

import pytest

import hunchwork
from hunchwork.document.mind.compiling import compile_tree
from hunchwork.examples import example
from hunchwork.trees.drawn.problems import problems
from hunchwork.views.base import Workspace
from hunchwork.views.sheets.learning import learned
from tests.document.test_sheets import random_sheet
from tests.support.command import given, refusal, run_json
from tests.support.documents import Desk


@pytest.mark.parametrize(
    ("observed", "cautious", "daring"),
    [
        (["Locked=no"], ("low", "open"), ("low", "open")),
        (["Locked=yes"], ("high", "leave"), ("medium", "open")),
        (["Locked=yes", "Gold=yes"], ("medium", "open"), ("low", "open")),
    ],
)
def test_the_box_game(observed, cautious, daring):
    for personality, expected in {"Cautious": cautious, "Daring": daring}.items():
        answer = run_json(
            "decide", "example:box-game", *given(*observed), "--personality", personality
        )
        assert (answer["bands"]["Risk"], answer["action"]) == expected


def test_the_path_says_how_each_decision_went():
    answer = run_json("decide", "example:guard", *given("Enemy visible=true", "distance=3"))
    assert answer["path"] == ["Enemy visible: yes", "Health ≤ 25: no", "Distance ≤ 3: yes"]
    assert answer["action"] == "attack"
    guard = example("guard")
    assert hunchwork.decide(guard, {"Noise": True}, "Jumpy").action == "search"
    assert (
        hunchwork.decide(guard, {"Noise": True, "Alarm": "drill"}, "Lazy").action == "shoo the cat"
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (given("Helth=3"), 'Did you mean "Health"?'),
        (given("Health=101"), 'Health is a number from 0 to 100, not "101"'),
        (given("Alarm=loud"), 'no value of Alarm named "loud"'),
        (given("Enemy visible=maybe"), "Enemy visible is yes or no"),
        (["--personality", "Brave"], "Choose from Jumpy or Lazy"),
    ],
)
def test_bad_input_is_named(arguments, message):
    assert message in refusal("decide", "example:guard", *arguments)


def test_tests_follow_renames_and_say_when_their_variable_is_gone():
    desk = Desk(example("guard"))
    values = [{"id": "lockdown", "name": "red"}, {"id": "quiet", "name": "green"}]
    desk.do("change_variable", variable="alarm", name="Siren", values=values)
    assert hunchwork.decide(desk.document, {"Siren": "red"}).path[-1] == "Siren: red"
    with pytest.raises(hunchwork.HunchworkError, match="variable that it tested has been deleted"):
        hunchwork.decide(desk.do("delete_variable", variable="alarm"))


@pytest.mark.parametrize("name", ["box-game", "guard"])
def test_the_gallerys_trees_have_no_problems(name):
    (tree,) = example(name).trees
    assert list(problems(compile_tree(example(name), tree).tree)) == []


@pytest.mark.parametrize("seed", range(6))
def test_a_copy_of_a_learned_tree_decides_the_same(seed):
    random = Random(seed)
    desk = Desk(random_sheet(random, 60))
    tree = learned(desk.document, "examples", Workspace())
    mind = hunchwork.Mind(desk.do("copy_learned_tree", sheet="examples", tree="copy"))
    for _ in range(50):
        case = {
            v.name: random.choice(v.values).name
            if v.values
            else random.randint(int(v.least * 8), int(v.most * 8)) / 8
            for v in desk.document.variables.values()
        }
        assert mind.decide(case).action == tree.predict(case)
