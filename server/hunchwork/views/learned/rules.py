"""A learned tree as if-then rules."""

from itertools import islice
from typing import Annotated, Literal

from pydantic import Field

from hunchwork.document.model import Document
from hunchwork.document.records import Index, Model
from hunchwork.document.sheets.records import TreePath
from hunchwork.trees.outline import describe
from hunchwork.views.base import Workspace
from hunchwork.views.learned.base import Prediction, Subject, TreeView


class ShownRule(Model):
    path: TreePath
    conditions: list[str]
    prediction: Prediction
    examples: float


class ShownRules(Model):
    target: str
    total: int
    start: int
    rules: list[ShownRule]


class RulesView(TreeView):
    """One page of rules: the last one, if the tree has shrunk to fewer than `start`."""

    kind: Literal["tree_rules"]
    start: Index
    count: Annotated[int, Field(ge=1, le=1000)]

    def compute(self, document: Document, workspace: Workspace) -> ShownRules:
        subject = Subject(document, self.sheet, workspace)
        tree = subject.tree
        start = min(self.start, (tree.leaves - 1) // self.count * self.count)
        rules = [
            ShownRule(
                path=subject.path_of(leaf),
                conditions=list(map(str, conditions)),
                prediction=subject.prediction_of(leaf),
                examples=leaf.examples,
            )
            for conditions, leaf in islice(tree.rules(), start, start + self.count)
        ]
        return ShownRules(target=tree.target.name, total=tree.leaves, start=start, rules=rules)


class RulesText(Model):
    text: str


class RulesTextView(TreeView):
    lane = "rules"
    kind: Literal["tree_rules_text"]

    def compute(self, document: Document, workspace: Workspace) -> RulesText:
        tree = Subject(document, self.sheet, workspace).tree
        lines = []
        for conditions, leaf in tree.rules():
            lead = f"if {' and '.join(map(str, conditions))} then" if conditions else "always"
            lines.append(f"{lead} {tree.target.name} = {describe(leaf)}\n")
        return RulesText(text="".join(lines))
