import math

import numpy as np
import pytest

import hunchwork
from benchmarks.networks import path_of
from hunchwork.bayes.errors import ImpossibleEvidence, TooTangled
from hunchwork.bayes.inference import Inference
from hunchwork.bayes.network import Network
from tests.bayes import oracle
from tests.bayes.random_networks import binary, random_evidence, random_network


def test_the_most_likely_explanation_matches_enumeration():
    for seed in range(400):
        rng = np.random.default_rng(seed)
        network = random_network(rng, most_states=6, most_parents=5)
        evidence = random_evidence(rng, network)
        inference = Inference(network)
        inference.set_evidence(evidence)
        joint = oracle.joint(network, evidence)
        if not joint.any():
            with pytest.raises(ImpossibleEvidence):
                inference.most_likely()
            continue
        best = inference.most_likely()
        entry = tuple(variable.state_index(best.states[variable.name]) for variable in network)
        assert joint[entry] == pytest.approx(joint.max(), rel=1e-9, abs=0)
        assert best.probability == pytest.approx(joint.max() / joint.sum())


def test_on_a_large_network_the_states_have_the_probability_claimed():
    inference = Inference(hunchwork.load(path_of("andes")).network)
    best = inference.most_likely()
    inference.set_evidence(inference.network.observations(best.states))
    assert inference.log_evidence() == pytest.approx(best.log_probability)


def test_ties_give_one_consistent_explanation_and_tiny_chances_survive():
    coins = [binary(f"Coin {i}", (), 0.5) for i in range(1200)]
    best = Inference(Network([*coins, binary("Opposite", ["Coin 0"], 0, 1)])).most_likely()
    assert best.states["Opposite"] != best.states["Coin 0"]
    assert {best.states[coin.name] for coin in coins[1:]} == {"yes"}
    assert best.log_probability == pytest.approx(1200 * math.log(0.5))


def test_a_node_whose_own_likeliest_state_differs_is_a_surprise():
    inference = Inference(Network([binary("A", (), 0.4), binary("B", ["A"], 1, 0.5)]))
    best = inference.most_likely()
    assert best.states == {"A": "yes", "B": "yes"}
    assert best.surprises(inference.network, inference.beliefs()) == {"A": "no"}


def test_past_the_memory_budget_it_is_refused():
    inference = Inference(hunchwork.load(path_of("alarm")).network, memory_budget=1000)
    with pytest.raises(TooTangled, match="too tangled for full explanations"):
        inference.most_likely()
