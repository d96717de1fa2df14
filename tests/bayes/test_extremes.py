"""Networks far too large to enumerate, whose answers are known in closed form."""

import math

import numpy as np
import pytest

from hunchwork.bayes.engine.solver import Solver
from hunchwork.bayes.errors import ImpossibleEvidence, TooTangled
from hunchwork.bayes.inference import Inference
from hunchwork.bayes.network import Network, Variable
from tests.bayes.random_networks import binary

CAUSE = binary("Cause", [], 0.3)
STRONG = 1 - 2**-20
YES, NO = (1, 0), (0, 1)


def clues(parents):
    return [binary(f"Clue{i}", [parent], STRONG, 1 - STRONG) for i, parent in enumerate(parents)]


def copies(count):
    """A chain of nodes that each repeat the one before, starting from Cause."""
    names = ["Cause", *(f"Copy{i}" for i in range(count))]
    return [binary(name, [names[i]], 1, 0) for i, name in enumerate(names[1:])]


def grid(side):
    """Each node depends on its neighbours above and to the left."""
    for y, x in np.ndindex(side, side):
        parents = [f"{y - 1},{x}"] * (y > 0) + [f"{y},{x - 1}"] * (x > 0)
        yield binary(f"{y},{x}", parents, *np.linspace(0.2, 0.7, 2 ** len(parents)))


@pytest.mark.parametrize(
    "variables",
    [clues(["Cause"] * 1000), copies(1000) + clues(f"Copy{i}" for i in range(1000))],
    ids=["on one parent", "along a chain"],
)
def test_a_thousand_strong_observations_cancel_out_or_add_up(variables):
    inference = Inference(Network([CAUSE, *variables]))
    inference.set_evidence({f"Clue{i}": YES if i < 500 else NO for i in range(1000)})
    assert inference.beliefs()["Cause"] == pytest.approx([0.3, 0.7], abs=1e-9)
    assert inference.log_evidence() == pytest.approx(500 * math.log(STRONG * (1 - STRONG)))

    inference.set_evidence({f"Clue{i}": YES for i in range(1000)})
    assert inference.beliefs()["Cause"] == (1, 0)
    inference.observe("Cause", "no")
    assert inference.beliefs()["Cause"] == (0, 1)
    assert inference.log_evidence() == pytest.approx(math.log(0.7) + 1000 * math.log(1 - STRONG))

    inference.clear()
    assert inference.beliefs()["Cause"] == pytest.approx([0.3, 0.7], abs=1e-9)


def test_two_culprits_among_a_thousand_observations_are_found_in_few_runs(monkeypatch):
    runs, log_evidence = [], Solver.log_evidence
    monkeypatch.setattr(Solver, "log_evidence", lambda s: runs.append(s) or log_evidence(s))
    noise = clues(["Cause"] * 1000)
    inference = Inference(Network([*noise[:300], CAUSE, *noise[300:], *copies(5)]))
    inference.set_evidence({clue.name: NO for clue in noise} | {"Cause": YES, "Copy4": NO})
    with pytest.raises(ImpossibleEvidence) as caught:
        inference.beliefs()
    assert caught.value.nodes == ("Cause", "Copy4")
    assert len(runs) < 50


def test_a_node_may_have_any_number_of_one_state_parents():
    givens = [Variable(f"Given{i}", ("so",), (), np.ones((1, 1))) for i in range(100)]
    network = Network([*givens, binary("Effect", [given.name for given in givens], 0.25)])
    assert Inference(network).beliefs()["Effect"] == (0.25, 0.75)


@pytest.mark.parametrize("side", [26, 60])
def test_a_tangled_network_is_refused_and_works_once_it_is_simpler(side):
    inference = Inference(Network(grid(side)))
    with pytest.raises(TooTangled, match=r"at least [\d.,]+ [GT]B .* limit is 700 MB. Remove arcs"):
        inference.beliefs()
    inference.update(Network(grid(3)))
    assert inference.beliefs()["0,0"] == pytest.approx([0.2, 0.8])


def test_observations_that_cut_the_loops_bring_a_network_within_a_small_budget():
    network = Network(grid(12))
    tight, roomy = Inference(network, memory_budget=100_000), Inference(network)
    with pytest.raises(TooTangled):
        tight.beliefs()
    for inference in (tight, roomy):
        inference.set_evidence({f"{y},{x}": NO for y in (2, 5, 8) for x in range(12)})
    assert tight.beliefs().flat == pytest.approx(roomy.beliefs().flat, abs=1e-9)


def test_every_pair_of_forty_causes_may_share_an_effect():
    causes = [binary(f"C{i}", [], 0.5) for i in range(40)]
    pairs = [(f"C{i}", f"C{j}") for i in range(40) for j in range(i)]
    inference = Inference(Network(causes + [binary("&".join(p), p, 1, 0, 0, 0) for p in pairs]))
    inference.observe("C1&C0", "yes")
    beliefs = inference.beliefs()
    assert [beliefs[node][0] for node in ("C0", "C2&C1", "C3&C2")] == [1, 0.5, 0.25]
