"""Dropping the clique entries that are zero whatever the evidence (Jensen and Andersen 1990).

The result runs on the same kernel: each clique is one block, and its maps list its survivors.
It is valid until a zero in some table becomes positive.
"""

import numpy as np
from numpy.typing import NDArray

from hunchwork.bayes.engine.indexing import lay_out
from hunchwork.bayes.engine.tree import Tree
from hunchwork.jit import Flags, Maps, Record

CHUNK = 1 << 18  # Entries examined at a time.

Positions = NDArray[np.integer]


def drop_zeros(tree: Tree, most_work: float, memory_budget: float) -> Tree | None:
    """The tree without its zeros, or None if it would take more work or memory than allowed."""
    # The maps are held twice while they are gathered, at 4 bytes per unit of work.
    survivors = _possible_from_below(tree, most_work=memory_budget / 8)
    if survivors is None:
        return None
    cliques, links = tree.cliques.copy(), tree.links.copy()
    _keep_possible_from_above(tree, survivors)
    if sum(entries.size for entries in survivors) > most_work:
        return None

    renumbered: dict[int, Maps] = {}
    for c, (clique, entries) in enumerate(zip(cliques, survivors, strict=True)):
        clique["blocks"], clique["length"], clique["stamp"] = 1, entries.shape[1], -1
        used = _marked(entries[-1], links[clique["out"]]["size"])
        renumbered[c] = np.cumsum(used, dtype=np.uint32) - np.uint32(1)
        links[clique["out"]]["size"] = np.count_nonzero(used)
        for row, link in zip(entries, _links(links, clique), strict=True):
            if link["factor"] < 0:
                source = link["source"]
                row[:] = (renumbered[c] if source == c else renumbered.pop(source))[row]
                link["size"] = links[cliques[source]["out"]]["size"]

    links["run"] = 1
    needs = lay_out(cliques, links)
    if needs.memory > memory_budget:
        return None
    maps = np.zeros(needs.maps, np.uint32)
    for clique in cliques[::-1]:
        for row, link in zip(survivors.pop(), _links(links, clique), strict=True):
            maps[link["inner"] : link["inner"] + len(row)] = row
    return Tree(tree.factors, cliques, links, maps, needs)


def _possible_from_below(tree: Tree, most_work: float) -> list[Maps] | None:
    """For each clique, [link, entry] gives where its entries that no operand zeroes lie."""
    positive = tree.factors.values > 0
    positive[: tree.factors.state_count] = True  # Evidence comes and goes.
    sent: dict[int, Flags] = {}
    survivors = []
    for c, clique in enumerate(tree.cliques):
        links = _links(tree.links, clique)
        filters = []
        for i, link in enumerate(links[:-1]):
            is_message = link["factor"] < 0
            allowed = sent.pop(link["source"]) if is_message else positive[link["start"] :]
            if not allowed[: link["size"]].all():
                filters.append((i, allowed))
        maps = [_two_levels(tree.maps, clique, link) for link in links]
        chunks = []
        step = max(1, CHUNK // clique["length"])
        for first in range(0, clique["blocks"], step):
            blocks = np.arange(first, min(first + step, clique["blocks"]))
            alive = np.ones((len(blocks), clique["length"]), np.bool_)
            for i, allowed in filters:
                alive &= allowed.take(maps[i][0][blocks, None] + maps[i][1])
            chunks.append(np.array([(outer[blocks, None] + inner)[alive] for outer, inner in maps]))
            most_work -= chunks[-1].size
            if most_work < 0:
                return None
        survivors.append(np.concatenate(chunks, axis=1))
        sent[c] = _marked(survivors[c][-1], links[-1]["size"])
    return survivors


def _keep_possible_from_above(tree: Tree, survivors: list[Maps]) -> None:
    """Drop the entries that agree with no entry of the parent clique."""
    for c in reversed(range(len(survivors))):
        for row, link in zip(survivors[c], _links(tree.links, tree.cliques[c])[:-1], strict=False):
            if link["factor"] < 0:
                below = survivors[link["source"]]
                alive = _marked(row, link["size"]).take(below[-1])
                if not alive.all():
                    survivors[link["source"]] = below.compress(alive, axis=1)


def _links(links: Record, clique: Record) -> Record:
    return links[clique["first"] : clique["out"] + 1]


def _marked(positions: Positions, size: int) -> Flags:
    marks = np.zeros(size, np.bool_)
    marks[positions] = True
    return marks


def _two_levels(maps: Maps, clique: Record, link: Record) -> tuple[Maps, Maps]:
    """A link's offset for each block, and for each entry of a block."""
    runs = maps[link["inner"] :][: clique["length"] // link["run"]]
    within = (np.arange(link["run"]) * link["step"]).astype(np.uint32)
    return maps[link["outer"] :][: clique["blocks"]], (runs[:, None] + within).ravel()
