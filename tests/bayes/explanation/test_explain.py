import numpy as np
import pytest

import hunchwork
from benchmarks import networks
from hunchwork.bayes.explanation.explain import Explainer
from hunchwork.bayes.explanation.trails import Situation, graph_of
from hunchwork.bayes.inference import Inference
from hunchwork.bayes.joint import joint
from hunchwork.bayes.network import Network
from hunchwork.examples import example
from tests.bayes import oracle
from tests.bayes.random_networks import binary, random_evidence, random_network
from tests.support.command import given, refusal, run_json

YES = [1.0, 0.0]


@pytest.mark.parametrize(
    ("name", "observed", "target", "pattern", "text"),
    [
        (
            "explaining-away",
            "Gold=yes",
            "Trap",
            "independent",
            "Gold says nothing about Trap while the shared effect Locked is unobserved, "
            "so Trap stays at 37.0%.",
        ),
        (
            "explaining-away",
            "Locked=yes",
            "Trap",
            "diagnostic",
            "Trap would help explain Locked, so Trap rose from 37.0% to 62.3%.",
        ),
        (
            "explaining-away",
            "Locked=no",
            "Trap",
            "diagnostic",
            "Trap would make Locked = no less likely, so Trap fell from 37.0% to 15.4%.",
        ),
        (
            "explaining-away",
            "Locked=yes Gold=yes",
            "Trap",
            "explaining-away",
            "Gold already accounts for Locked, so Trap fell from 62.3% to 41.1%.",
        ),
        (
            "explaining-away",
            "Locked=yes Gold=no",
            "Trap",
            "intercausal",
            "Gold = no leaves more of Locked to be explained, so Trap rose from 62.3% to 89.2%.",
        ),
        (
            "explaining-away",
            "Gold=yes Locked=yes",
            "Trap",
            "diagnostic",
            "Trap would help explain Locked, so Trap rose from 37.0% to 41.1%.",
        ),
        (
            "common-cause",
            "Locked=yes",
            "Hidden",
            "common-cause",
            "Locked and Hidden share a cause, Gold, so Hidden rose from 25.0% to 36.7%.",
        ),
        (
            "common-cause",
            "Gold=yes Locked=yes",
            "Hidden",
            "independent",
            "Locked says nothing about Hidden while Gold is already known, "
            "so Hidden stays at 60.0%.",
        ),
        (
            "causal-chain",
            "Food=yes",
            "Locked",
            "predictive",
            "Food is a cause of Locked, by way of Trap, so Locked rose from 47.0% to 63.4%.",
        ),
        (
            "causal-chain",
            "Food=yes Locked=yes",
            "Food",
            "independent",
            "Food is already known, so it stays at 100.0%.",
        ),
    ],
)
def test_the_gallery_is_explained(name, observed, target, pattern, text):
    why = run_json("explain", f"example:{name}", "--target", target, *given(*observed.split()))
    assert (why["pattern"], why["text"]) == (pattern, text)
    assert f"{why['after']['yes']:.1%}" in text
    assert list(why) == ["before", "after", "pattern", "text"]


def test_there_has_to_be_news_about_another_node():
    command = ["explain", "example:locked-box", "--target", "Trap"]
    assert "at least one observation" in refusal(*command)
    assert "Trap is the observation itself" in refusal(*command, *given("Trap=yes"))


def two_causes(*chances, extra=()):
    causes = [binary("A", [], 0.3), binary("B", [], 0.3)]
    return Network([*causes, binary("Effect", ["A", "B"], *chances), *extra])


@pytest.mark.parametrize("news", ["yes", "no"])
def test_causes_that_reinforce_each_other_are_never_explained_away(news):
    why = hunchwork.explain(two_causes(0.9, 0.1, 0.1, 0.05), "A", {"Effect": "yes", "B": news})
    assert why.pattern == "intercausal"
    assert (
        ("work together" in why.text) == (news == "yes") == (why.after["yes"] > why.before["yes"])
    )


def test_explaining_away_works_through_an_observed_descendant():
    network = two_causes(0.95, 0.8, 0.8, 0.05, extra=[binary("Sign", ["Effect"], 0.9, 0.1)])
    why = hunchwork.explain(network, "A", {"Sign": "yes", "B": "yes"})
    assert why.pattern == "explaining-away"
    assert why.text.startswith("B already accounts for Sign, by way of Effect, so A fell")
    assert why.open_arcs == {("A", "Effect"), ("B", "Effect")}


def test_trails_of_several_kinds_are_mixed():
    network = Network(
        [binary("A", [], 0.3), binary("B", ["A"], 0.8, 0.2), binary("C", "AB", 0.9, 0.6, 0.5, 0.1)]
    )
    why = hunchwork.explain(network, "C", {"B": "yes"})
    assert why.pattern == "mixed"
    assert "from cause to effect and through the shared cause A" in why.text


@pytest.mark.parametrize("seed", range(6))
def test_independent_beliefs_really_do_not_move_and_the_rest_are_exact(seed):
    rng, patterns = np.random.default_rng(seed), []
    while len(patterns) < 120:
        network = random_network(rng, most_nodes=7, most_states=3)
        evidence = random_evidence(rng, network, share=0.4)
        if not evidence or oracle.probability(network, evidence) == 0:
            continue
        *older, news = evidence
        earlier = {node: evidence[node] for node in older}
        before, after = (oracle.beliefs(network, known) for known in (earlier, evidence))
        explainer = Explainer(Inference(network), evidence)
        for target in set(before) - {news}:
            why = explainer.explain(news, target)
            patterns.append(why.pattern)
            assert list(why.before.values()) == pytest.approx(before[target], abs=1e-9)
            assert list(why.after.values()) == pytest.approx(after[target], abs=1e-9)
            is_linked = news in Situation(graph_of(network), earlier).informative(target)
            assert is_linked == (why.pattern != "independent")
            assert is_linked or "stays at" in why.text
    assert {"independent", "predictive", "diagnostic"} <= set(patterns)


@pytest.mark.parametrize("seed", range(30))
def test_a_joint_distribution_matches_enumeration(seed):
    rng = np.random.default_rng(seed)
    network = random_network(rng)
    while oracle.probability(network, evidence := random_evidence(rng, network)) == 0:
        pass
    axes = rng.permutation(len(network))[:3].tolist()
    expected = np.einsum(oracle.joint(network, evidence), range(len(network)), axes)
    nodes = [network.variables[axis].name for axis in axes]
    assert joint(Inference(network), evidence, nodes) == pytest.approx(expected / expected.sum())


def test_observations_are_followed_in_order_and_ranked_by_what_they_add():
    network = Network([*example("explaining-away").network, binary("Rain", [], 0.5)])
    explainer = Explainer(Inference(network), {"Locked": YES, "Gold": YES, "Rain": YES})
    steps = [(node, round(belief[0], 3)) for node, belief in explainer.steps("Trap", 5)]
    assert steps == [(None, 0.37), ("Locked", 0.623), ("Gold", 0.411), ("Rain", 0.411)]
    weights = [(node, round(change[0], 3)) for node, change in explainer.weights("Trap", 5)]
    assert weights == [("Gold", -0.212), ("Locked", 0.041), ("Rain", 0)]


def test_the_most_telling_change_is_the_one_explained_away():
    network = two_causes(0.95, 0.8, 0.8, 0.05, extra=[binary("Echo", ["B"], 0.99, 0.01)])
    assert Explainer(Inference(network), {"Effect": YES, "B": YES}).most_telling("B") == "A"
    assert Explainer(Inference(network), {"B": YES}).most_telling("B") == "Echo"


def test_munin_is_explained_though_its_trails_are_past_counting():
    network = networks.load("munin")
    inference, observed = Inference(network), {}
    parents = {parent for variable in network for parent in variable.parents}
    for leaf in [variable for variable in network if variable.name not in parents][::40]:
        observed[leaf.name] = leaf.states[np.argmax(inference.beliefs()[leaf.name])]
        inference.observe(leaf.name, observed[leaf.name])
    target = network[list(observed)[-1]].parents[0]
    why = hunchwork.explain(network, target, observed)
    assert list(why.after.values()) == pytest.approx(inference.beliefs()[target], abs=1e-9)
    assert (target, list(observed)[-1]) in why.open_arcs
