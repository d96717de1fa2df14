import math
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

from hunchwork.bayes.errors import ImpossibleEvidence, RowError
from hunchwork.bayes.inference import Inference, warm_up
from hunchwork.bayes.network import Network, Variable
from hunchwork.errors import HunchworkError
from tests.bayes import oracle
from tests.bayes.random_networks import binary, random_network

TRAP, GOLD = binary("Trap", [], 0.37), binary("Gold", [], 0.3)
LOCKED = binary("Locked", ["Trap", "Gold"], 0.95, 0.7, 0.8, 0.05)
EXPLAINING_AWAY = Network([TRAP, GOLD, LOCKED])
LOCKED_BY_TRAP = binary("Locked", ["Trap"], 29 / 37, 18 / 63)
LOCKED_BOX = Network([TRAP, LOCKED_BY_TRAP])
COMMON_CAUSE = Network(
    [GOLD, binary("Locked", ["Gold"], 0.8, 0.3), binary("Hidden", ["Gold"], 0.6, 0.1)]
)
CHAIN = Network([binary("Food", [], 0.4), binary("Trap", ["Food"], 0.7, 0.15), LOCKED_BY_TRAP])
DIE = Variable("Die", ("3", "1", "2"), (), np.array([[0.5, 0.3, 0.2]]))


def observing(network, **states):
    inference = Inference(network)
    for node, state in states.items():
        inference.observe(node, state)
    return inference


@pytest.mark.parametrize(
    ("network", "observed", "expected"),
    [
        (LOCKED_BOX, {}, {"Locked": 0.47}),
        (LOCKED_BOX, {"Locked": "yes"}, {"Trap": 29 / 47}),
        (LOCKED_BOX, {"Locked": "no"}, {"Trap": 8 / 53}),
        (EXPLAINING_AWAY, {}, {"Trap": 0.37, "Gold": 0.3, "Locked": 0.46}),
        (EXPLAINING_AWAY, {"Gold": "yes"}, {"Trap": 0.37, "Gold": 1}),
        (EXPLAINING_AWAY, {"Locked": "yes"}, {"Trap": 0.623370, "Gold": 0.557935}),
        (EXPLAINING_AWAY, {"Locked": "yes", "Gold": "yes"}, {"Trap": 0.410871}),
        (EXPLAINING_AWAY, {"Locked": "yes", "Gold": "no"}, {"Trap": 0.891566, "Gold": 0}),
        (EXPLAINING_AWAY, {"Locked": "no"}, {"Trap": 0.154167, "Gold": 0.080278}),
        (COMMON_CAUSE, {}, {"Hidden": 0.25}),
        (COMMON_CAUSE, {"Locked": "yes"}, {"Hidden": 0.366667}),
        (COMMON_CAUSE, {"Locked": "no", "Gold": "yes"}, {"Hidden": 0.6}),
        (CHAIN, {"Food": "yes"}, {"Locked": 0.634363}),
        (CHAIN, {"Locked": "yes"}, {"Food": 0.539883}),
        (CHAIN, {"Locked": "no", "Trap": "yes"}, {"Food": 0.756757}),
    ],
)
def test_the_gallery_networks_give_their_known_values(network, observed, expected):
    beliefs = observing(network, **observed).beliefs()
    assert {node: beliefs[node][0] for node in expected} == pytest.approx(expected, abs=1e-6)


def test_a_state_named_1_is_a_name_and_not_an_index():
    assert observing(Network([DIE]), Die="2").beliefs()["Die"] == (0, 0, 1)
    with pytest.raises(HunchworkError, match="has no state"):
        observing(Network([DIE]), Die=1)


def test_states_can_be_ruled_out_weighed_by_name_and_cleared():
    inference = Inference(Network([DIE]))
    inference.rule_out("Die", "3")
    assert inference.beliefs()["Die"] == pytest.approx([0, 0.6, 0.4])
    inference.weigh("Die", {"1": 10, "2": 5, "3": 2})
    assert inference.beliefs()["Die"] == pytest.approx([0.2, 0.6, 0.2])
    assert inference.log_evidence() == pytest.approx(math.log(5))
    inference.clear()
    assert inference.beliefs()["Die"] == pytest.approx([0.5, 0.3, 0.2])
    assert inference.log_evidence() == 0


def test_beliefs_are_a_readable_mapping_that_later_calls_leave_alone():
    inference = Inference(LOCKED_BOX)
    beliefs = inference.beliefs()
    inference.observe("Trap", "no")
    inference.beliefs()
    assert list(dict(beliefs)) == ["Trap", "Locked"]
    assert beliefs.flat == pytest.approx([0.37, 0.63, 0.47, 0.53])
    assert "Trap: yes 0.37, no 0.63" in repr(beliefs)
    assert beliefs.get("trap") is None
    with pytest.raises(HunchworkError, match='Did you mean "Trap"'):
        beliefs["trap"]


def test_an_empty_network_has_no_beliefs_until_it_gets_a_node():
    inference = Inference(Network([]))
    assert (dict(inference.beliefs()), inference.log_evidence()) == ({}, 0)
    inference.update(Network([TRAP]))
    assert inference.beliefs()["Trap"] == pytest.approx([0.37, 0.63])


@pytest.mark.parametrize(
    ("likelihood", "message"),
    [
        ([1], r"one number for each of its states \(yes and no\)"),
        ("10", "one number for each"),
        (None, "one number for each"),
        ([1, "often"], "one number for each"),
        ([1, -1], "Trap = no must be a finite number"),
        ([math.nan, 1], "Trap = yes must be a finite number"),
        ([math.inf, 1], "Trap = yes must be a finite number"),
        ([0, 0], "rules out every state of Trap"),
        ({"yes": 1}, "no weight for no"),
        ({"yes": 1, "No": 1}, 'Did you mean "no"'),
    ],
)
def test_a_bad_likelihood_is_refused_and_changes_nothing(likelihood, message):
    inference = observing(LOCKED_BOX, Locked="yes")
    with pytest.raises(HunchworkError, match=message):
        inference.set_evidence({"Locked": [0, 1], "Trap": likelihood})
    assert inference.beliefs()["Trap"][0] == pytest.approx(29 / 47)


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ([TRAP, TRAP], 'Two nodes are named "Trap"'),
        ([TRAP, LOCKED], 'Locked has an unknown parent "Gold"'),
        ([TRAP, replace(LOCKED, parents=("Trap", "Trap"))], "has the parent Trap twice"),
        ([replace(TRAP, states=("yes", "yes"))], 'two states named "yes"'),
        ([replace(TRAP, states=())], "Trap has no states"),
        ([TRAP, replace(LOCKED, parents=("Trap",))], r"shape \(2, 2\).*not \(4, 2\)"),
        ([replace(TRAP, table=[[0.5, 0.5]])], "not a list"),
        ([binary("Trap", ["Locked"], 1, 0), LOCKED_BY_TRAP], "cycle: Trap → Locked → Trap"),
        ([binary("Trap", ["Trap"], 1, 0)], "cycle: Trap → Trap"),
    ],
)
def test_a_malformed_network_is_refused_and_changes_nothing(variables, message):
    with pytest.raises(HunchworkError, match=message):
        Inference(Network(variables))
    inference = Inference(LOCKED_BOX)
    with pytest.raises(HunchworkError, match=message):
        inference.update(Network(variables))
    assert inference.beliefs()["Locked"][0] == pytest.approx(0.47)


@pytest.mark.parametrize("row", [[0.5, 0.4], [0.5, 0.51], [1.5, -0.5], [math.nan, 1], [0, 0]])
@pytest.mark.parametrize("compiled", [False, True])
def test_a_bad_row_is_named_until_it_is_mended(row, compiled):
    inference = Inference(EXPLAINING_AWAY)
    if compiled:
        inference.beliefs()
    inference.set_row("Locked", 1, row)
    inference.set_row("Locked", 0, [0.95, 0.05])
    for ask in (inference.beliefs, inference.log_evidence):
        with pytest.raises(RowError, match=r"Row 2 of Locked \(Trap = yes, Gold = no\)"):
            ask()
    inference.update(EXPLAINING_AWAY)
    assert inference.beliefs()["Locked"][0] == pytest.approx(0.46)


@pytest.mark.parametrize("row", [-1, 2, 0.0, "0"])
def test_a_row_that_does_not_exist_is_refused(row):
    with pytest.raises(HunchworkError, match="has rows 0 to 1"):
        Inference(LOCKED_BOX).set_row("Locked", row, [1, 0])


def test_setting_a_row_changes_no_network_already_handed_out():
    inference = Inference(LOCKED_BOX)
    inference.set_row("Trap", 0, [1, 0])
    edited = inference.network
    inference.set_row("Trap", 0, [0, 1])
    assert [n["Trap"].table[0, 0] for n in (LOCKED_BOX, edited, inference.network)] == [0.37, 1, 0]


def test_renaming_keeps_the_compiled_tree_and_drops_evidence_that_no_longer_fits():
    inference = observing(EXPLAINING_AWAY, Locked="yes", Gold="yes")
    inference.beliefs()
    solver = inference._solver
    renamed = [TRAP, replace(GOLD, name="Loot"), replace(LOCKED, parents=("Trap", "Loot"))]
    inference.update(Network(renamed))
    assert inference.beliefs()["Loot"][0] == pytest.approx(0.557935, abs=1e-6)
    assert inference._solver is solver


def test_evidence_follows_names_when_nodes_and_states_are_reordered():
    inference = observing(EXPLAINING_AWAY, Locked="yes")
    inference.beliefs()
    flipped = replace(LOCKED, states=("no", "yes"), table=LOCKED.table[:, ::-1])
    for variables in ([TRAP, GOLD, flipped], [LOCKED, GOLD, TRAP]):
        inference.update(Network(variables))
        assert inference.beliefs()["Trap"][0] == pytest.approx(0.623370, abs=1e-6)


def test_one_inference_follows_any_series_of_networks():
    rng, inference = np.random.default_rng(0), Inference(Network([]))
    for _ in range(200):
        network = random_network(rng, most_nodes=3, most_states=2)
        evidence = {"N0": rng.random(len(network["N0"].states)).tolist()}
        inference.update(network)
        inference.set_evidence(evidence)
        for node, expected in oracle.beliefs(network, evidence).items():
            assert inference.beliefs()[node] == pytest.approx(expected, abs=1e-9)


def test_impossible_evidence_names_only_what_conflicts_and_can_be_taken_back():
    network = Network([binary("Locked", ["Trap"], 0.9, 0), TRAP, GOLD])
    inference = observing(network, Gold="yes", Trap="no", Locked="yes")
    with pytest.raises(ImpossibleEvidence) as caught:
        inference.beliefs()
    assert caught.value.nodes == ("Locked", "Trap")
    assert str(caught.value) == (
        "Locked = yes and Trap = no cannot both be true: together they have probability 0."
    )
    inference.retract("Trap")
    assert inference.beliefs().flat.tolist() == [1, 0, 1, 0, 1, 0]


def test_ruling_out_the_only_possible_state_says_so():
    inference = Inference(Network([replace(DIE, table=np.array([[1.0, 0, 0]]))]))
    inference.rule_out("Die", "3")
    with pytest.raises(ImpossibleEvidence, match="Die ≠ 3 cannot be true: it has probability 0"):
        inference.beliefs()


def test_threads_with_their_own_inference_do_not_disturb_each_other():
    def clicks(state):
        inference, seen = Inference(LOCKED_BOX), []
        for _ in range(300):
            inference.observe("Locked", state)
            seen.append(inference.beliefs()["Trap"][0])
            inference.clear()
            inference.beliefs()
        return seen

    with ThreadPoolExecutor() as pool:
        warming = pool.submit(warm_up)
        locked, unlocked = pool.map(clicks, ["yes", "no"])
    warming.result()
    assert (locked, unlocked) == (pytest.approx([29 / 47] * 300), pytest.approx([8 / 53] * 300))


def test_the_errors_can_be_imported_without_numba():
    code = "import sys, hunchwork.bayes.errors; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
