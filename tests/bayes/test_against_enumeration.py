"""Each way the engine can answer, under random evidence and edits, against brute force."""

import math
from dataclasses import replace

import numpy as np
import pytest

from hunchwork.bayes.engine import parts, solver, tree
from hunchwork.bayes.errors import ImpossibleEvidence
from hunchwork.bayes.inference import Inference
from hunchwork.bayes.network import Network
from tests.bayes import oracle
from tests.bayes.random_networks import (
    random_evidence,
    random_likelihood,
    random_network,
    random_row,
)

# Settings that send small networks down the paths meant for large ones.
SPARSE = [(solver, "SMALL_WORK", 0), (solver, "REFINE_AFTER", 0), (solver, "SPARSE_SHARE", 1)]
PARTS = [(solver.Solver, "_tree_fits", lambda _: False)]
LOGS = [(tree, "LOG_FLOOR", math.inf)]
PATHS = {
    "whole tree": [],
    "restarts": [(solver, "FIRST_PATIENCE", 1e4)],
    "without zeros": SPARSE,
    "parts": PARTS,
    "logarithms": LOGS,
    "logarithms without zeros": LOGS + SPARSE,
    "logarithms in parts": LOGS + PARTS,
    "switching": [
        (solver, "SMALL_WORK", 0),
        (solver, "REFINE_AFTER", 2),
        (solver, "SPARSE_SHARE", 1),
        (parts, "PART_COST", 1),
        (parts, "VARIABLE_COST", 0),
        (tree, "LOG_FLOOR", -2.0),
    ],
}


def check(inference, network, evidence, rng):
    chance = oracle.probability(network, evidence)
    if chance == 0:
        with pytest.raises(ImpossibleEvidence) as caught:
            inference.beliefs() if rng.random() < 0.7 else inference.log_evidence()
        conflict = {node: evidence[node] for node in caught.value.nodes}
        assert oracle.probability(network, conflict) == 0
        for spared in conflict:
            rest = {node: weights for node, weights in conflict.items() if node != spared}
            assert oracle.probability(network, rest) > 0
        return
    if rng.random() < 0.4:
        assert inference.log_evidence() == pytest.approx(math.log(chance), abs=1e-9)
    if rng.random() < 0.8:
        expected = np.concatenate(list(oracle.beliefs(network, evidence).values()))
        assert np.abs(inference.beliefs().flat - expected).max() < 1e-9


def change(inference, network, evidence, rng):
    """Make one random change. Returns the network, and updates `evidence` in place."""
    variable = network.variables[rng.integers(len(network))]
    name, states = variable.name, variable.states
    match rng.choice(["observe", "weigh", "retract", "replace", "row", "update"]):
        case "observe":
            state = rng.choice(states)
            inference.observe(name, state)
            evidence[name] = [float(other == state) for other in states]
        case "weigh":
            evidence[name] = random_likelihood(rng, len(states))
            inference.weigh(name, evidence[name])
        case "retract":
            inference.retract(name)
            evidence.pop(name, None)
        case "replace":
            evidence.clear()
            evidence.update(random_evidence(rng, network))
            inference.set_evidence(evidence)
        case how:
            table, row = variable.table.copy(), rng.integers(len(variable.table))
            table[row] = random_row(rng, len(states)) * rng.choice([1, 0.995])
            network = Network(replace(v, table=table) if v is variable else v for v in network)
            if how == "row":
                inference.set_row(name, row, table[row])
            else:
                inference.update(network)
    return network


def walk(network, rng, steps):
    inference, evidence = Inference(network), {}
    for _ in range(steps):
        check(inference, network, evidence, rng)
        for _ in range(rng.integers(3)):
            network = change(inference, network, evidence, rng)


@pytest.fixture(params=PATHS)
def rng(request, monkeypatch):
    for setting in PATHS[request.param]:
        monkeypatch.setattr(*setting)
    return np.random.default_rng(list(PATHS).index(request.param))


def test_small_networks_match_enumeration_through_any_changes(rng):
    for _ in range(40):
        walk(random_network(rng), rng, steps=15)


def test_cliques_of_many_blocks_match_enumeration_through_any_changes(rng):
    walked = 0
    while walked < 4:
        network = random_network(rng, most_nodes=12, most_states=9, most_parents=4)
        if max(variable.table.size for variable in network) > 2000:
            walk(network, rng, steps=12)
            walked += 1
