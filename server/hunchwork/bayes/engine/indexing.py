"""Where each entry of a clique lies in each of its operands.

A block of a clique is cut into runs of `link.run` entries. Entry k of run r of block b lies at

    link.start + maps[link.outer + b] + maps[link.inner + r] + k * link.step

where the step is 1 (contiguous) or 0 (constant). With two levels the maps stay small.
"""

from typing import NamedTuple

import numpy as np

from hunchwork.bayes.engine.factors import Scopes
from hunchwork.bayes.engine.triangulate import WIDEST
from hunchwork.jit import Flags, Ints, Maps, Records, kernel, subroutine

SHORTEST_RUN = 8  # Below this, looking each entry up is quicker.
COMPARED = 256  # The largest message that is checked for having changed.


class Needs(NamedTuple):
    """What it takes to run a tree."""

    messages: int  # Floats.
    maps: int  # Indexes.
    block: int  # The longest block.
    work: int  # Entries visited in one pass: each clique's, once for each of its links.

    @property
    def memory(self) -> int:
        return 8 * (self.messages + self.block) + 4 * self.maps


def lay_out(cliques: Records, links: Records) -> Needs:
    """Give every message and map its place."""
    return Needs(*_lay_out(cliques, links))


def build_maps(
    scopes: Scopes, buckets: Ints, cliques: Records, links: Records, needs: Needs, wanted: Flags
) -> Maps:
    """Fill in the maps, and mark the cliques that lead to the beliefs of `wanted` variables."""
    maps = np.empty(needs.maps, np.uint32)
    axes = np.empty((WIDEST, 2), np.int64)
    shape = (scopes.cards, scopes.starts, scopes.members, scopes.strides)
    _index(*shape, buckets, wanted, axes, cliques, links, maps)
    return maps


@kernel
def _lay_out(cliques: Records, links: Records) -> tuple[int, int, int, int]:
    """A message is followed by the one going down, then if small by a copy for comparing."""
    messages = maps = block = work = 0
    for c in range(len(cliques)):
        clique = cliques[c]
        out = links[clique["out"]]
        out["start"] = messages
        messages += out["size"] * (3 if out["size"] <= COMPARED else 2)
        block = clique["length"] if clique["length"] > block else block
        for i in range(clique["first"], clique["out"] + 1):
            link = links[i]
            if link["factor"] < 0:
                link["start"] = links[cliques[link["source"]]["out"]]["start"]
            link["outer"], link["inner"] = maps, maps + clique["blocks"]
            maps += clique["blocks"] + clique["length"]
            work += clique["blocks"] * clique["length"]
    return messages, maps, block, work


@subroutine
def _expand(axes: Ints, axis: int, length: int, offsets: Maps) -> int:
    """List the first `length` offsets spanned by the axes from `axis` on. Returns the next axis."""
    offsets[0] = 0
    filled = 1
    while filled < length:
        card, stride = axes[axis, 0], axes[axis, 1]
        later = offsets[filled:]
        for i in range(filled * (card - 1)):
            later[i] = offsets[i] + stride
        filled *= card
        axis += 1
    return axis


@kernel
def _index(
    cards: Ints,
    starts: Ints,
    members: Ints,
    strides: Ints,
    buckets: Ints,
    wanted: Flags,
    axes: Ints,
    cliques: Records,
    links: Records,
    maps: Maps,
) -> None:
    """`axes` holds (states, stride in the operand) for a clique's variables, fastest first."""
    for c in range(len(cliques)):
        clique = cliques[c]
        bucket = buckets[clique["bucket"]]
        clique["wanted"], clique["stamp"] = False, -1
        last = 0
        while clique["mask"] >> (last + 1):
            last += 1
        for i in range(clique["first"], clique["out"] + 1):
            link = links[i]
            source, is_factor = link["source"], link["factor"] >= 0
            if is_factor:
                link["start"] = starts[source]
                clique["wanted"] |= source < len(cards) and wanted[link["factor"]]
            else:
                clique["wanted"] |= cliques[source]["wanted"]

            width, spanned = 0, 1
            for back in range(last + 1):
                variable = bucket[last - back]
                if not clique["mask"] >> (last - back) & 1:
                    continue
                stride = 0
                if link["mask"] >> (last - back) & 1:
                    stride, j = spanned, 0
                    spanned *= cards[variable]
                    if is_factor:
                        while members[source, j] != variable:
                            j += 1
                        stride = strides[source, j]
                axes[width, 0], axes[width, 1] = cards[variable], stride
                width += 1

            axis, run, step = 0, 1, 1 if axes[0, 1] else 0
            while run < clique["length"] and axes[axis, 1] == run * step:
                run *= axes[axis, 0]
                axis += 1
            if run < SHORTEST_RUN:
                axis, run = 0, 1
            link["run"], link["step"] = run, step
            axis = _expand(axes, axis, clique["length"] // run, maps[link["inner"] :])
            _expand(axes, axis, clique["blocks"], maps[link["outer"] :])
