"""A learned tree: its nodes, and its answers for new cases."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hunchwork.jit import Record
from hunchwork.tables.table import Categories, Column, Numbers, Table
from hunchwork.trees.branches import branch_label
from hunchwork.trees.candidates import Candidate, rank_candidates
from hunchwork.trees.cases import Case, CaseReader
from hunchwork.trees.induction.choice import Settings
from hunchwork.trees.induction.division import divide
from hunchwork.trees.induction.examples import Examples
from hunchwork.trees.induction.groups import Groups, one_group
from hunchwork.trees.induction.nodes import LEAF, WHY_LEAF, FlatTree, WhyLeaf, class_weights
from hunchwork.trees.induction.pins import Path as Path
from hunchwork.trees.induction.pins import branch_key
from hunchwork.trees.induction.routing import route
from hunchwork.trees.outline import as_json, outline
from hunchwork.trees.rules import Rule, rules


class Branch(NamedTuple):
    key: str  # A label, or "low" or "high": what a path holds.
    label: str  # What a person reads.
    node: "LearnedNode"


class Trace(NamedTuple):
    """How a case was answered. Where a value is `missing`, every branch had a say."""

    prediction: str | float
    distribution: tuple[float, ...] | None  # In the order of the tree's classes.
    nodes: list["LearnedNode"]  # Parents before their children.
    unseen: list[str]  # Attributes whose value had no branch, so that their node answered.
    missing: list[str]


class LearnedTree:
    def __init__(
        self,
        table: Table,
        target: Column,
        examples: Examples,
        settings: Settings,
        flat: FlatTree,
        grown: FlatTree,
        pins: dict[Path, str],
    ) -> None:
        self.table, self.target, self.settings = table, target, settings
        self.coded, self.flat = examples, flat
        self.grown, self.pins = grown, pins  # For updates. `grown` is the tree before pruning.
        self.classes = target.labels if isinstance(target, Categories) else None
        self.attributes = examples.attributes
        self.size = len(flat.nodes)
        self.depth = int(flat.nodes["depth"][-1])  # The most tests on any path.
        self.left_out = len(table) - len(examples.rows)  # Rows with no value for the target.

    def __repr__(self) -> str:
        return f"<LearnedTree for {self.target.name}: {self.size:,} nodes>"

    def __str__(self) -> str:
        return "\n".join(outline(self))

    @property
    def root(self) -> "LearnedNode":
        return LearnedNode(self, 0)

    @cached_property
    def leaves(self) -> int:
        return int((self.flat.nodes["attribute"] == LEAF).sum())

    def node_at(self, path: Path) -> "LearnedNode | None":
        node = self.root
        for attribute, key in path:
            branch = next((branch for branch in node.branches if branch.key == key), None)
            if branch is None or node.attribute != attribute:
                return None
            node = branch.node
        return node

    def predict(self, case: Case) -> str | float:
        """The class or number for a case. Attributes that it leaves out count as missing."""
        return self.trace(case).prediction

    def trace(self, case: Case) -> Trace:
        routes = route(self.flat, self.coded.classes, self.coded.is_number, self._reader.case(case))

        def tested(nodes: NDArray[np.int64]) -> list[str]:
            attributes = dict.fromkeys(self.flat.nodes["attribute"][nodes].tolist())
            return [self.attributes[attribute].name for attribute in attributes]

        return Trace(
            self.answer(routes.answers[0]),
            tuple(routes.votes.tolist()) if self.classes else None,
            [LearnedNode(self, index) for index in routes.visited.tolist()],
            tested(routes.unseen_at),
            tested(routes.missing_at),
        )

    def predict_table(self, table: Table) -> NDArray[Any]:
        """For each row, a position in `classes`, or a number."""
        values = self._reader.rows(table)
        answers = route(self.flat, self.coded.classes, self.coded.is_number, values).answers
        return answers.astype(np.int32) if self.classes else answers

    def rules(self) -> Iterator[Rule]:
        return rules(self)

    def as_json(self) -> dict[str, Any]:
        """The nodes as nested dictionaries, with every attribute's gain at each test."""
        return as_json(self)

    def answer(self, number: float) -> str | float:
        """The prediction that the flat arrays mean by a number."""
        return self.classes[int(number)] if self.classes else float(number)

    @cached_property
    def _reader(self) -> CaseReader:
        return CaseReader(self.table, self.attributes)


@dataclass(frozen=True)
class LearnedNode:
    """A handle on one node. Indexes run level by level from the root's 0."""

    tree: LearnedTree = field(repr=False)
    index: int

    @cached_property
    def _record(self) -> Record:
        return self.tree.flat.nodes[self.index]

    @property
    def parent(self) -> "LearnedNode | None":
        return LearnedNode(self.tree, int(self._record["parent"])) if self.index else None

    @property
    def depth(self) -> int:
        return int(self._record["depth"])

    @property
    def path(self) -> Path:
        return tuple(
            (column.name, branch_key(column, child._record["code"]))
            for parent, child in self._steps()
            if (column := parent.column) is not None
        )

    @property
    def examples(self) -> float:
        """How many reach it. A row with a missing value may count in part."""
        return float(self._record["weight"])

    @property
    def size(self) -> int:
        return int(self._record["size"])

    @property
    def column(self) -> Column | None:
        attribute = self._record["attribute"]
        return None if attribute == LEAF else self.tree.attributes[attribute]

    @property
    def attribute(self) -> str | None:
        return None if (column := self.column) is None else column.name

    @property
    def threshold(self) -> float | None:
        """Values up to and including it take the branch "low"."""
        return float(self._record["threshold"]) if isinstance(self.column, Numbers) else None

    @property
    def gain(self) -> float:
        """In bits, or in variance removed. 0 at a leaf."""
        return float(self._record["gain"])

    @property
    def branches(self) -> list[Branch]:
        if (column := self.column) is None:
            return []
        first, threshold = int(self._record["first_child"]), self.threshold
        codes = self.tree.flat.nodes["code"][first : first + self._record["children"]].tolist()
        return [
            Branch(
                branch_key(column, code),
                branch_label(column, code, threshold),
                LearnedNode(self.tree, index),
            )
            for index, code in enumerate(codes, first)
        ]

    @property
    def prediction(self) -> str | float:
        return self.tree.answer(self._record["answer"])

    @property
    def probability(self) -> float | None:
        """The predicted class's share of the examples: the parent's, if there are none here."""
        if not self.tree.classes:
            return None
        if not self.examples and self.parent:
            return self.parent.probability
        return (self.examples - float(self._record["error"])) / self.examples

    @property
    def counts(self) -> tuple[float, ...] | None:
        """The weight of each of the tree's classes."""
        classes = self.tree.classes
        return class_weights(self._record, self.tree.flat.counts, len(classes)) if classes else None

    @property
    def mean(self) -> float | None:
        return None if self.tree.classes else float(self._record["answer"])

    @property
    def variance(self) -> float | None:
        return None if self.tree.classes else float(self._record["error"])

    @property
    def why_leaf(self) -> WhyLeaf | None:
        return WHY_LEAF[int(self._record["why_leaf"])] if self.column is None else None

    @property
    def is_pinned(self) -> bool:
        return bool(self._record["is_pinned"])

    def rows(self) -> NDArray[np.int64]:
        """The positions in the table, ascending, of the rows that reach it in whole or in part."""
        return np.sort(self.group().rows).astype(np.int64)

    def candidates(self) -> list[Candidate]:
        """Every attribute that could be tested here, best first."""
        tree, tested = self.tree, {name for name, _ in self.path}
        return rank_candidates(tree.coded, tree.settings, self.group(), tested, self.attribute)

    def group(self) -> Groups:
        """The examples that reach it, found by dealing them down again."""
        group = one_group(self.tree.coded.rows)
        for parent, child in self._steps():
            test = self.tree.flat.nodes[parent.index : parent.index + 1]
            groups, _ = divide(self.tree.coded, group, test)
            group = groups.only(child.index - parent._record["first_child"])
        return group

    def _steps(self) -> list[tuple["LearnedNode", "LearnedNode"]]:
        steps, node = [], self
        while parent := node.parent:
            steps.append((parent, node))
            node = parent
        return steps[::-1]
