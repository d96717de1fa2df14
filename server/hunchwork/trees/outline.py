"""A whole tree written out: indented for people, and as JSON for scripts.

Nothing here recurses, since a tree may be thousands of levels deep.
"""

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np

from hunchwork.trees.induction.division import divide
from hunchwork.trees.induction.groups import one_group, summarise
from hunchwork.trees.induction.nodes import LEAF
from hunchwork.wording import percent

if TYPE_CHECKING:
    from hunchwork.trees.learned import LearnedNode, LearnedTree


def outline(tree: "LearnedTree") -> Iterator[str]:
    waiting = [(tree.root, "", "")]
    while waiting:
        node, lead, indent = waiting.pop()
        yield lead + describe(node)
        for place, (_, label, child) in enumerate(reversed(node.branches)):
            fork, rail = ("├─", "│  ") if place else ("└─", "   ")
            waiting.append((child, f"{indent}{fork} {label} → ", indent + rail))


def describe(node: "LearnedNode") -> str:
    count = f"{node.examples:,.2f}".removesuffix(".00")
    examples = {"0": "no examples", "1": "1 example"}.get(count, f"{count} examples")
    if node.attribute is not None:
        gain = f"{node.gain:.3f}" if node.tree.classes else f"{node.gain:.4g}"
        return f"{node.attribute}?  (gain {gain}, {examples})"
    if node.probability is None:
        return f"{node.prediction:.12g}  ({examples})"
    is_mixed = node.examples and node.probability < 1
    return (
        f"{node.prediction}  ({f'{percent(node.probability)} of ' if is_mixed else ''}{examples})"
    )


def as_json(tree: "LearnedTree") -> dict[str, Any]:
    root: dict[str, Any] = {}
    level: list[tuple[LearnedNode, dict[str, Any], frozenset[str]]]
    level = [(tree.root, root, frozenset())]
    names = [column.name for column in tree.attributes]
    all_gains = _gains(tree)
    while level:
        parents, level = level, []
        for node, entry, spent in parents:
            examples = int(node.examples) if node.examples.is_integer() else node.examples
            if (name := node.attribute) is None:
                entry |= {"prediction": node.prediction, "examples": examples}
                entry |= {"probability": node.probability} if tree.classes else {}
                continue
            gains = {n: g for n, g in zip(names, next(all_gains), strict=True) if n not in spent}
            entry |= {"attribute": name, "gains": gains, "examples": examples}
            if node.threshold is None:
                spent |= {name}
            else:
                entry["threshold"] = node.threshold
            entry["branches"] = {}
            for _, label, child in node.branches:
                level.append((child, entry["branches"].setdefault(label, {}), spent))
    return root


def _gains(tree: "LearnedTree") -> Iterator[list[float]]:
    """Every attribute's gain at each test, in the order of the nodes."""
    examples, groups, first = tree.coded, one_group(tree.coded.rows), 0
    while True:
        nodes = tree.flat.nodes[first : first + len(groups.starts) - 1]
        opened = np.flatnonzero(nodes["attribute"] != LEAF)
        gains = tree.settings.score(examples, summarise(examples, groups), opened).gains
        yield from (gains if tree.classes else gains * nodes["error"][opened]).T.tolist()
        groups, first = divide(examples, groups, nodes)[0], first + len(nodes)


def dump_nested(value: dict[str, Any]) -> Iterator[str]:
    """The pieces of `json.dumps(value)`, however deeply its dictionaries nest."""
    waiting: list[str | dict[str, Any]] = [value]
    while waiting:
        item = waiting.pop()
        if isinstance(item, str):
            yield item
        elif not any(isinstance(inner, dict) for inner in item.values()):
            yield json.dumps(item, allow_nan=False)
        else:
            waiting.append("}")
            for place, (key, inner) in reversed(list(enumerate(item.items()))):
                waiting.append(inner if isinstance(inner, dict) else json.dumps(inner))
                waiting.append(f"{', ' if place else '{'}{json.dumps(key)}: ")
