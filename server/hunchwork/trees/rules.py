"""A tree as if-then rules, one for each leaf."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from hunchwork.trees.branches import write_threshold

if TYPE_CHECKING:
    from hunchwork.trees.learned import LearnedNode, LearnedTree


@dataclass(frozen=True)
class Condition:
    """The attribute is `value`; or it is `above` one number and `up_to` another, inclusive."""

    attribute: str
    value: str | None = None
    above: float | None = None
    up_to: float | None = None

    def __str__(self) -> str:
        if self.up_to is not None:
            lower = "" if self.above is None else f"{write_threshold(self.above)} < "
            return f"{lower}{self.attribute} ≤ {write_threshold(self.up_to)}"
        if self.above is not None:
            return f"{self.attribute} > {write_threshold(self.above)}"
        return f"{self.attribute} = {self.value}"


class Rule(NamedTuple):
    conditions: tuple[Condition, ...]  # At most one for each attribute.
    leaf: "LearnedNode"


def rules(tree: "LearnedTree") -> Iterator[Rule]:
    waiting: list[tuple[LearnedNode, dict[str, Condition]]] = [(tree.root, {})]
    while waiting:
        node, conditions = waiting.pop()
        if (name := node.attribute) is None:
            yield Rule(tuple(conditions.values()), node)
            continue
        so_far, threshold = conditions.get(name, Condition(name)), node.threshold
        for key, _, child in reversed(node.branches):
            if threshold is None:
                narrowed = replace(so_far, value=key)
            elif key == "low":
                narrowed = replace(so_far, up_to=threshold)
            else:
                narrowed = replace(so_far, above=threshold)
            waiting.append((child, conditions | {name: narrowed}))
