"""Situations to try a drawn tree on, made up from a seed."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hunchwork.bayes.errors import ImpossibleEvidence
from hunchwork.bayes.inference import Inference
from hunchwork.bayes.sampling import sample
from hunchwork.document.mind.features import (
    features_of,
)
from hunchwork.document.mind.personalities import NOBODY, Personality
from hunchwork.document.mind.situations import Beliefs, in_mind
from hunchwork.document.mind.world import WorldVariable
from hunchwork.document.model import Document
from hunchwork.document.records import in_order
from hunchwork.trees.drawn.model import DrawnTree, Floats, Source

# How often a node is observed. A tree asks for a belief mostly because it cannot just look.
SEEN, SEEN_IF_TESTED = 0.5, 0.1
SOLVED_NODES = 20_000  # The network's nodes times the sets of observations that are solved.
UNSEEN = -1


class Sample(NamedTuple):
    situations: dict[Source, Floats]
    size: int
    remarks: tuple[str, ...] = ()


def personality_of(document: Document, id: str | None) -> Personality:
    """That one, or else the first."""
    everyone = [*in_order(document.personalities.values()), NOBODY]
    return document.personalities.get(id or "", everyone[0])


def sample_situations(
    document: Document,
    tree: DrawnTree,
    personality: Personality,
    count: int,
    rng: np.random.Generator,
) -> Sample:
    """World variables are uniform. Beliefs follow from seeing part of a case that the network
    itself has generated."""
    features = features_of(document, tree)
    found = {f.source: _uniform(f.variable, count, rng) for f in features if f.source[0] == "world"}
    if mental := [feature.source for feature in features if feature.source not in found]:
        tested = {document.scales[id].node if kind == "band" else id for kind, id, *_ in mental}
        nodes = in_order(document.nodes.values())
        shares = [SEEN_IF_TESTED if node.id in tested else SEEN for node in nodes]
        inference = Inference(document.network)
        inference.beliefs()  # A table that is not fit to sample from is refused by name.
        cases = sample(document.network, min(count, most_solved(document)), rng)
        seen = np.where(rng.random(cases.shape) < shares, cases, UNSEEN)
        mind = minds(document, inference, tree, personality, seen)
        found |= {source: np.resize(mind[source], count) for source in mental}
    return Sample(found, count)


def most_solved(document: Document) -> int:
    return max(20, SOLVED_NODES // len(document.nodes))


def _uniform(variable: WorldVariable, count: int, rng: np.random.Generator) -> Floats:
    """Numbers come in 100 to 1,000 round steps, as a designer would type them."""
    if variable.holds != "number":
        return rng.integers(len(variable.choices), size=count).astype(float)
    least, most = variable.least, variable.most
    if least == most:
        return np.full(count, least)
    digits = 2 - math.floor(math.log10(max(most - least, 1e-300)))
    half = 10.0**-digits / 2
    values = rng.uniform(least - half, most + half, count)
    return values.round(digits).clip(least, most)


def minds(
    document: Document,
    inference: Inference,
    tree: DrawnTree,
    personality: Personality,
    seen: NDArray[np.integer],
) -> dict[Source, Floats]:
    """Beliefs and bands for each row of states [case, node]; NaN where these cannot be."""
    patterns, positions = np.unique(seen, axis=0, return_inverse=True)
    beliefs: dict[int, Beliefs] = {}
    for number, pattern in enumerate(patterns.tolist()):
        inference.clear()
        for variable, state in zip(document.network, pattern, strict=True):
            if state != UNSEEN:
                inference.observe(variable.name, variable.states[state])
        try:
            beliefs[number] = dict(inference.beliefs())
        except ImpossibleEvidence:
            continue
    found = {}
    for source, values in in_mind(document, tree, [*beliefs.values()], personality).items():
        each = np.full(len(patterns), np.nan)
        each[list(beliefs)] = values
        found[source] = each[positions]
    return found
