"""What a character's tests read: the world, its beliefs, and the bands that those fall in."""

from collections.abc import Mapping, Sequence

import numpy as np

from hunchwork.document.mind.compiling import believed
from hunchwork.document.mind.personalities import Personality
from hunchwork.document.model import Document
from hunchwork.document.records import in_order
from hunchwork.trees.bands import bands
from hunchwork.trees.drawn.model import DrawnTree, Floats, Source

Beliefs = Mapping[str, Sequence[float]]  # By node name, in state order.


def reads_beliefs(tree: DrawnTree) -> bool:
    return any(source[0] != "world" for source in tree.domains)


def world_now(document: Document) -> dict[Source, float]:
    """The world as the document's controls stand."""
    return {
        ("world", id): variable.reading(document.settings.get(id))
        for id, variable in document.variables.items()
    }


def in_mind(
    document: Document, tree: DrawnTree, beliefs: Sequence[Beliefs], personality: Personality
) -> dict[Source, Floats]:
    """Every scale's band, and the beliefs that the tree tests, for each set of `beliefs`."""

    def column(node_id: str, state_id: str) -> Floats:
        node = document.nodes[node_id]
        state = node.state_ids.index(state_id)
        return np.array([each[node.name][state] for each in beliefs], float)

    found = {source: column(*source[1:]) for source in tree.domains if source[0] == "belief"}
    for scale in in_order(document.scales.values()):
        if believed(document, scale):
            limits, chances = personality.limits_on(scale), column(scale.node, scale.state)
            found["band", scale.id] = bands(chances, limits, personality.softness).astype(float)
    return found


def situation_now(
    document: Document, tree: DrawnTree, beliefs: Beliefs | None, personality: Personality
) -> dict[Source, float]:
    """`beliefs` may be None for a tree that reads none."""
    mind = in_mind(document, tree, [beliefs], personality) if beliefs is not None else {}
    return world_now(document) | {source: float(values[0]) for source, values in mind.items()}


def bands_in(document: Document, situation: Mapping[Source, float]) -> dict[str, str]:
    """The term that each scale reads, by name."""
    return {
        scale.name: scale.terms[int(situation["band", scale.id])].name
        for scale in in_order(document.scales.values())
        if ("band", scale.id) in situation
    }
