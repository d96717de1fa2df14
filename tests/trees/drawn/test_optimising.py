from random import Random

import numpy as np
import pytest

from hunchwork.trees.drawn.measuring import impossible_actions, measure, path_lengths
from hunchwork.trees.drawn.model import Among, Chance, Choices, DrawnTree, Step, Within
from hunchwork.trees.drawn.optimising import optimise
from hunchwork.trees.drawn.running import Character, Runner
from tests.trees.drawn.random_trees import DOMAINS, FLAG, RANGE, SITUATIONS, random_tree, walks

ENDS = {action: Step(action) for action in ("flee", "wait")}


def columns(situations):
    return {s: np.array([each[s] for each in situations], float) for s in DOMAINS}, len(situations)


def plain_cost(tree, situations):
    ways = (way for situation in situations for way in walks(tree, situation))
    costs = (chance * sum(tree.steps[id].cost for id, _ in path) for chance, path, _ in ways)
    return sum(costs) / len(situations)


def behaviour(tree, situation):
    """Each run of random choices, with its action."""
    return [
        ([way for way in path if isinstance(tree.steps[way[0]].test, Chance)], action)
        for _, path, action in walks(tree, situation)
    ]


def test_measures_match_a_plain_walk():
    for seed in range(60):
        tree = random_tree(Random(seed), loose=0.1)
        found = measure(tree, *columns(SITUATIONS))
        ways = [way for situation in SITUATIONS for way in walks(tree, situation)]
        assert found.cost == pytest.approx(plain_cost(tree, SITUATIONS))
        for action in ("flee", "wait", "fight", None):
            share = sum(chance for chance, _, end in ways if end == action) / len(SITUATIONS)
            assert (found.actions.get(action, 0) if action else found.undecided) == pytest.approx(
                share
            )
            assert not (share and action in impossible_actions(tree))


def test_an_optimised_tree_costs_less_and_acts_the_same_even_where_it_was_not_sampled():
    improved = 0
    for seed in range(300):
        random = Random(seed)
        tree = random_tree(random, random.randint(2, 14), loose=random.choice([0, 0, 0.1]))
        sample = random.choices(SITUATIONS, k=random.choice([2, 30]))
        if not (found := optimise(tree, *columns(sample))):
            continue
        improved += 1
        assert plain_cost(found.tree, sample) < plain_cost(tree, sample)
        for situation in SITUATIONS:
            assert behaviour(found.tree, situation) == behaviour(tree, situation)
        old, new = (Character(Runner(each), "seed") for each in (tree, found.tree))
        for situation in random.choices(random.sample(SITUATIONS, 3), k=12):
            assert new.step(situation).action == old.step(situation).action
            assert new.held == old.held
    assert improved > 150


def test_a_costly_test_is_put_after_a_cheap_one_and_the_shared_action_stays_shared():
    sees = Step(None, Among(FLAG, (0, 1)), ("near", "wait"), 8)
    near = Step(None, Within(RANGE, most=1), ("flee", "wait"), 1)
    tree = DrawnTree("sees", {"sees": sees, "near": near, **ENDS}, DOMAINS)
    found = optimise(tree, *columns(SITUATIONS)).tree
    assert (found.root, len(found.steps), path_lengths(found)) == ("near", 4, (1, 2))
    assert plain_cost(found, SITUATIONS) == pytest.approx(1 + 8 / 3)
    assert optimise(found, *columns(SITUATIONS)) is None


def test_a_chain_of_a_thousand_steps_is_improved_within_the_bound_on_work():
    sources = [("world", str(number)) for number in range(1000)]
    steps = {
        str(i): Step(None, Among(s, (0, 1)), ("flee", str(i + 1)), 9 if i < 3 else 1)
        for i, s in enumerate(sources)
    }
    tree = DrawnTree(
        "0", {**steps, **ENDS, "1000": ENDS["wait"]}, dict.fromkeys(sources, Choices(2))
    )
    rng = np.random.default_rng(0)
    situations = {source: (rng.random(500) > 0.2).astype(float) for source in sources}
    found = optimise(tree, situations, 500).tree
    assert len(found.steps) == 1002
    assert measure(found, situations, 500).cost < measure(tree, situations, 500).cost / 2
