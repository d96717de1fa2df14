"""What is unfinished or pointless in a drawn tree."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from hunchwork.trees.drawn.cells import Cells
from hunchwork.trees.drawn.model import Chance, DrawnTree, Source

Possible = dict[Source, int]  # The cells left for each source. One not listed has them all.


class Problem(NamedTuple):
    kind: Literal["loose", "never", "unreachable", "broken"]
    step: str
    branch: int | None = None


def problems(tree: DrawnTree) -> Iterator[Problem]:
    """From the root down. Where branches rejoin, what is known is what holds on each way in, source
    by source: so a branch that is called impossible is, though a few that are may go unnoticed."""
    cells = Cells(tree)
    arriving: dict[str, Possible] = {tree.root: {}} if tree.root else {}
    for id in tree.reachable:
        step, possible = tree.steps[id], arriving.pop(id, None)
        if possible is None:
            continue  # Only impossible branches lead here, and those have been reported.
        if step.test is None:
            if step.action is None:
                yield Problem("broken", id)
            onward: list[Possible | None] = [possible] * len(step.exits)
        elif isinstance(step.test, Chance):
            onward = [possible if weight else None for weight in step.test.weights]
        else:
            source = step.test.source
            left = possible.get(source, cells.everything(source))
            taking = (left & taken for taken in cells.taking(step.test, len(step.exits)))
            onward = [{**possible, source: taken} if taken else None for taken in taking]
        for branch, (target, known) in enumerate(zip(step.exits, onward, strict=True)):
            if known is None:
                if target:
                    yield Problem("never", id, branch)
            elif target:
                arriving[target] = _either(arriving.get(target, known), known)
            else:
                yield Problem("loose", id, branch)
    joined = set(tree.reachable)
    yield from (Problem("unreachable", id) for id in tree.steps if id not in joined)


def _either(one: Possible, other: Possible) -> Possible:
    if one is other:
        return one
    return {source: cells | other[source] for source, cells in one.items() if source in other}
