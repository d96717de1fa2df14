"""Trails, checked against a listing of every one of them."""

from itertools import combinations, pairwise
from random import Random

import networkx as nx
import pytest

from hunchwork.bayes.explanation.trails import Situation


def listed(graph, evidence, source, target):
    """(the arcs on open trails, their kinds), straight from the definition."""
    known = {node for node, weights in evidence.items() if 0 in weights}
    arcs, kinds = set(), set()
    for trail in nx.all_simple_paths(graph.to_undirected(), source, target):
        down = [graph.has_edge(*step) for step in pairwise(trail)]
        meets = [into and not out for into, out in pairwise(down)]
        if target not in known and all(
            ({node} | nx.descendants(graph, node)) & set(evidence) if meet else node not in known
            for node, meet in zip(trail[1:-1], meets, strict=True)
        ):
            arcs |= {s if d else s[::-1] for s, d in zip(pairwise(trail), down, strict=True)}
            straight = "forward" if all(down) else "common_cause" if any(down) else "backward"
            kinds.add("common_effect" if any(meets) else straight)
    return arcs, kinds


@pytest.mark.parametrize("seed", range(10))
def test_the_open_arcs_and_their_kinds_are_those_of_the_listed_trails(seed):
    random = Random(seed)
    for _ in range(120):
        names = list("abcdefgh")[: random.randint(3, 8)]
        density = random.uniform(0.2, 0.55)
        graph = nx.DiGraph([arc for arc in combinations(names, 2) if random.random() < density])
        graph.add_nodes_from(names)
        source, target = random.sample(names, 2)
        observed = [node for node in names if node != source and random.random() < 0.25]
        evidence = {node: random.choice([(1, 0), (1, 0), (1, 0.5)]) for node in observed}
        arcs, kinds = listed(graph, evidence, source, target)

        situation = Situation(graph, evidence)
        trails = situation.trails(source, target)
        assert trails.arcs == arcs
        assert {kind for kind, example in vars(trails).items() if example} - {"arcs"} == kinds
        assert (source in situation.informative(target)) == bool(arcs)
        if not arcs and target not in situation.known:
            is_joined = nx.has_path(graph.to_undirected(), source, target)
            assert bool(situation.blocked(source, target)) == is_joined
