from collections import Counter
from itertools import groupby
from random import Random

import numpy as np
import pytest

from hunchwork.trees.drawn.model import Among, Chance, DrawnTree, Step, Within
from hunchwork.trees.drawn.problems import Problem, problems
from hunchwork.trees.drawn.running import Character, Runner
from tests.trees.drawn.random_trees import DOMAINS, FLAG, RANGE, SITUATIONS, random_tree, walks


@pytest.mark.parametrize("seed", range(20))
def test_the_evaluator_takes_the_path_of_a_plain_walk(seed):
    tree = random_tree(Random(seed), loose=0.1)
    runner = Runner(tree)
    for situation in SITUATIONS:
        for _, path, action in walks(tree, situation):
            outcome = runner.run(situation, dict.fromkeys(runner.chances, 0) | dict(path))
            assert (tuple(outcome.branches), outcome.action) == (path, action)


@pytest.mark.parametrize("seed", range(10))
def test_many_situations_at_once_give_the_same_actions_and_their_traffic(seed):
    tree = random_tree(Random(seed), chances=False, loose=0.1)
    columns = {source: np.array([s[source] for s in SITUATIONS], float) for source in DOMAINS}
    outcomes = Runner(tree).run_all(columns, len(SITUATIONS), np.random.default_rng(0))
    _, paths, actions = zip(*(next(walks(tree, s)) for s in SITUATIONS), strict=True)
    assert outcomes.actions == list(actions)
    assert +Counter(outcomes.traffic) == Counter(branch for path in paths for branch in path)


@pytest.mark.parametrize("seed", range(40))
def test_no_branch_is_wrongly_called_impossible_and_no_dead_end_is_missed(seed):
    tree = random_tree(Random(seed), loose=0.15)
    taken = {branch for s in SITUATIONS for _, path, _ in walks(tree, s) for branch in path}
    found = list(problems(tree))
    assert not taken & {(p.step, p.branch) for p in found if p.kind == "never"}
    dead_ends = {(step, branch) for step, branch in taken if not tree.steps[step].exits[branch]}
    assert dead_ends <= {(p.step, p.branch) for p in found if p.kind == "loose"}


def test_a_test_that_an_earlier_one_has_ruled_out_can_never_pass():
    steps = {
        "far": Step(None, Within(RANGE, least=3), ("near", None)),
        "near": Step(None, Within(RANGE, most=2), ("act", "act")),
        "act": Step("act"),
        "stray": Step("stray"),
    }
    assert list(problems(DrawnTree("far", steps, DOMAINS))) == [
        Problem("loose", "far", 1),
        Problem("never", "near", 0),
        Problem("unreachable", "stray"),
    ]


def idler(timeout, seed="0"):
    """Flees when the flag is up, and otherwise picks one of 1,000 pastimes."""
    pastimes = {f"p{number}": Step(f"p{number}") for number in range(1000)}
    steps = {
        "flag": Step(None, Among(FLAG, (0, 1)), ("flee", "pick")),
        "pick": Step(None, Chance((1,) * 1000, timeout), tuple(pastimes)),
        "flee": Step("flee"),
    }
    return Character(Runner(DrawnTree("flag", steps | pastimes, DOMAINS)), seed)


def spells(character, flags):
    """The lengths of its runs of one action."""
    actions = [character.step({FLAG: 0 if flag == "!" else 1}).action for flag in flags]
    return [len(list(run)) for _, run in groupby(actions)]


def test_a_choice_is_rolled_on_the_first_tick_and_again_exactly_at_its_time_out():
    assert spells(idler(3), ".......") == [3, 3, 1]
    assert spells(idler(1), "...") == [1, 1, 1]
    assert spells(idler(None), "." * 50) == [50]


def test_a_tick_that_misses_a_random_decision_makes_it_roll_again():
    character = idler(3)
    before = character.step({FLAG: 1}).action
    assert spells(character, ".!....") == [1, 1, 3, 1]
    character = idler(None)
    assert [character.step({FLAG: flag}).action == before for flag in (1, 0, 1)] == [
        True,
        False,
        False,
    ]


def test_memory_is_each_characters_own_and_rolls_follow_the_weights():
    steps = {"pick": Step(None, Chance((3, 0, 1)), ("a", "b", "c")), **{x: Step(x) for x in "abc"}}
    runner = Runner(DrawnTree("pick", steps, {}))
    crowd = [Character(runner, str(number)) for number in range(1000)]
    first, second = ([each.step({}).action for each in crowd] for _ in range(2))
    assert first == second
    assert Counter(first) == {"a": pytest.approx(750, abs=45), "c": pytest.approx(250, abs=45)}
