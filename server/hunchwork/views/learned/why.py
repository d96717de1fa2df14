"""The case for one node of a learned tree."""

import heapq
from itertools import pairwise
from typing import Literal

from hunchwork.document.model import Document
from hunchwork.document.records import Id, Model
from hunchwork.document.sheets.records import Learner, Sheet, TreePath
from hunchwork.trees.candidates import Candidate
from hunchwork.trees.learned import LearnedNode
from hunchwork.views.base import Workspace
from hunchwork.views.learned.base import Mix, Subject, TreeView
from hunchwork.views.learned.reasons import tie_of, why_leaf, why_not, why_split
from hunchwork.views.learned.sums import Sum, sums_of
from hunchwork.views.learned.wording import NOISE, condition, in_reading_order, score

MOST_BRANCHES = 12


class Ranked(Model):
    column: str
    name: str
    gain: str
    ratio: str | None
    bar: float  # What the method ranks by, as a share of the most that any column has.
    is_chosen: bool
    is_tied: bool
    is_eligible: bool


class WorkedBranch(Model):
    label: str
    mix: Mix
    impurity: str


class Working(Model):
    column: str
    name: str
    is_chosen: bool
    can_pin: bool
    remark: str | None
    measure: Literal["Entropy", "Variance"]
    branches: list[WorkedBranch]
    unshown: int
    sums: list[Sum]


class Explanation(Model):
    path: TreePath
    is_gone: bool  # The node asked for is not in the tree, and this is its nearest ancestor.
    conditions: list[str]
    mix: Mix
    reason: str
    tie: str | None
    pinned: str | None  # The name of the column pinned here, even if the pin has no effect now.
    candidates: list[Ranked]
    working: Working | None


class TreeWhyView(TreeView):
    """The sums are those of `column`, or else of the node's own split."""

    lane = "why"  # It scores every column again, which the picture should not wait for.
    follows = "tree"
    kind: Literal["tree_why"]
    path: TreePath = ()
    column: Id | None = None

    def compute(self, document: Document, workspace: Workspace) -> Explanation:
        subject = Subject(document, self.sheet, workspace)
        way = subject.along(self.path)
        node, path = way[-1].node, self.path[: len(way) - 1]
        candidates = [] if node.why_leaf == "pure" else node.candidates()
        pins = {pin.path: pin.column for pin in document.get(Learner, self.sheet).pins}
        asked = [c for c in candidates if subject.ids[c.attribute] == self.column]
        examined = next(iter(asked or [c for c in candidates if c.is_chosen]), None)
        if node.attribute is None:
            reason = why_leaf(node, subject.write(node.prediction), candidates)
        else:
            reason = why_split(node, candidates)
        return Explanation(
            path=path,
            is_gone=path != self.path,
            conditions=[condition(above.node, below.label) for above, below in pairwise(way)],
            mix=subject.mix_of(node),
            reason=reason,
            tie=tie_of(node, candidates),
            pinned=document.get(Sheet, self.sheet).column(pins[path]).name
            if path in pins
            else None,
            candidates=_ranking(subject, node, candidates),
            working=_working(subject, node, examined) if examined else None,
        )


def _ranking(subject: Subject, node: LearnedNode, candidates: list[Candidate]) -> list[Ranked]:
    if not any(candidate.can_split for candidate in candidates):
        return []
    merits = [c.gain if c.gain_ratio is None else c.gain_ratio for c in candidates]
    most = max(*merits, NOISE)
    return [
        Ranked(
            column=subject.ids[candidate.attribute],
            name=candidate.attribute,
            gain=subject.gain(candidate.gain),
            ratio=None if candidate.gain_ratio is None else subject.gain(candidate.gain_ratio),
            bar=max(merit, 0) / most,
            is_chosen=candidate.is_chosen,
            is_tied=candidate.is_tied and node.attribute is not None,
            is_eligible=candidate.is_eligible,
        )
        for candidate, merit in zip(candidates, merits, strict=True)
    ]


def _working(subject: Subject, node: LearnedNode, candidate: Candidate) -> Working:
    busiest = set(heapq.nlargest(MOST_BRANCHES, candidate.branches, lambda branch: branch.weight))
    is_stopped = node.why_leaf == "depth limit"
    return Working(
        column=subject.ids[candidate.attribute],
        name=candidate.attribute,
        is_chosen=candidate.is_chosen,
        can_pin=candidate.can_split and not candidate.is_chosen and not is_stopped,
        remark=why_not(node, candidate),
        measure="Entropy" if subject.tree.classes else "Variance",
        branches=[
            WorkedBranch(
                label=branch.label,
                mix=subject.mix(branch.weight, branch.counts, branch.mean),
                impurity=score(branch.impurity),
            )
            for branch in in_reading_order([b for b in candidate.branches if b in busiest])
        ],
        unshown=len(candidate.branches) - len(busiest),
        sums=sums_of(candidate) if candidate.branches else [],
    )
