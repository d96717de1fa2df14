import math

import numpy as np
import pytest

import hunchwork
from hunchwork.bayes.inference import Inference
from hunchwork.bayes.network import Network
from hunchwork.bayes.query import cases
from hunchwork.bayes.query.answer import log_answer
from hunchwork.bayes.query.formula import parse
from hunchwork.errors import HunchworkError
from tests.bayes import oracle
from tests.bayes.random_networks import binary, random_evidence, random_network


def random_formula(rng, network, depth):
    """Its text, and where in the joint distribution it holds."""
    if depth == 0 or rng.random() < 0.2:
        axis = rng.integers(len(network))
        variable = network.variables[axis]
        state, negated = rng.integers(len(variable.states)), rng.random() < 0.4
        grid = np.indices([len(v.states) for v in network], sparse=True)[axis]
        text = f"{variable.name} {'!=' if negated else '='} {variable.states[state]}"
        return text, (grid == state) != negated
    (a, in_a), (b, in_b) = (random_formula(rng, network, depth - 1) for _ in range(2))
    return [
        (f"({a} and {b})", in_a & in_b),
        (f"({a} ∨ {b})", in_a | in_b),
        (f"not ({a}, {b})", ~(in_a & in_b)),
        (f"¬({a} or {b})", ~(in_a | in_b)),
    ][rng.integers(4)]


@pytest.mark.parametrize("most_steps", [cases.MOST_STEPS, 2], ids=["cases", "gates"])
def test_questions_match_enumeration(monkeypatch, most_steps):
    monkeypatch.setattr(cases, "MOST_STEPS", most_steps)
    answered = refused = 0
    for seed in range(250):
        rng = np.random.default_rng(seed)
        network = random_network(rng, most_entries=3000)
        evidence = random_evidence(rng, network, 0.15)
        event, in_event = random_formula(rng, network, 3)
        condition, in_condition = random_formula(rng, network, 2)
        listed = sorted(rng.permutation(len(network))[: rng.integers(3)])
        names = [network.variables[axis].name for axis in listed]
        _, question = parse(network, f"P({', '.join([*names, event])} | {condition})")
        weights = oracle.joint(network, evidence) * in_condition
        if not weights.any():
            refused += 1
            with pytest.raises(HunchworkError, match=r"impossible|probability 0"):
                log_answer(Inference(network), question, evidence)
            continue
        answered += 1
        others = tuple(set(range(len(network))) - set(listed))
        expected = (weights * in_event).sum(axis=others) / weights.sum()
        logs = log_answer(Inference(network), question, evidence)
        assert np.exp(list(logs.values())) == pytest.approx(np.ravel(expected), rel=1e-9, abs=0)
    assert answered > 100
    assert refused > 10


def test_long_questions_are_answered_exactly():
    network = Network(binary(f"N{i}", (), 1e-20 if i >= 60 else 0.1) for i in range(90))
    names = [variable.name for variable in network]
    pairs = " and ".join(f"(N{i} or N{i + 1})" for i in range(0, 60, 2))
    assert hunchwork.ask(network, " or ".join(names[:60])) == pytest.approx(1 - 0.9**60)
    assert hunchwork.ask(network, " or ".join(names[60:])) == pytest.approx(3e-19, rel=1e-9, abs=0)
    assert hunchwork.ask(network, pairs) == pytest.approx(0.19**30, rel=1e-9, abs=0)
    assert hunchwork.ask(network, f"N0 | {', '.join(names[1:])}") == pytest.approx(0.1)
    logs = log_answer(Inference(network), parse(network, ", ".join(names[60:]))[1], {})
    assert logs[()] == pytest.approx(30 * math.log(1e-20))


def test_an_impossible_condition_names_its_cause():
    network = hunchwork.load("example:explaining-away").network
    with pytest.raises(HunchworkError, match="impossible: it has probability 0"):
        hunchwork.ask(network, "Trap | Gold, not Gold", {"Locked": "yes"})
    with pytest.raises(HunchworkError, match="impossible: the observations rule it out"):
        hunchwork.ask(network, "Trap | Gold", {"Gold": "no"})


def test_a_question_past_the_memory_budget_is_blamed_and_not_the_network():
    network = Network(binary(f"N{i}", (), 0.5) for i in range(30))
    inference = Inference(network, memory_budget=3000)
    assert log_answer(inference, parse(network, "N0")[1], {})[()] == pytest.approx(math.log(0.5))
    pairs = " or ".join(f"(N{i}, N{i + 1})" for i in range(0, 30, 2))
    with pytest.raises(HunchworkError, match="This question ties"):
        log_answer(inference, parse(network, pairs)[1], {})
