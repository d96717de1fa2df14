"""Why a belief moved, how it got where it is, and what could move it."""

from typing import Literal

from hunchwork.bayes.explanation.explain import Explainer
from hunchwork.bayes.explanation.pattern import Pattern
from hunchwork.bayes.explanation.trails import Situation, graph_of
from hunchwork.bayes.inference import Inference
from hunchwork.document.model import Document
from hunchwork.document.nodes import Node
from hunchwork.document.records import Id, Model, in_order
from hunchwork.views.base import Workspace
from hunchwork.views.engine import NetworkView, solving

MOST_STEPS = 5
MOST_WEIGHED = 30


def _explainer(document: Document, inference: Inference) -> Explainer:
    return Explainer(inference, document.evidence(), document.titles)


class Blocked(Model):
    nodes: list[str]
    at: str
    is_known: bool


class Story(Model):
    news: str
    target: str
    state: str
    pattern: Pattern
    text: str
    open_arcs: list[tuple[str, str]]
    blocked: list[Blocked]


class Why(Model):
    story: Story | None  # None while there is no evidence, or nothing left for it to move.


class WhyView(NetworkView):
    """What the `news` did to the `target`: by default, the newest finding to what it moved most."""

    kind: Literal["why"]
    target: Id | None = None
    news: Id | None = None

    def compute(self, document: Document, workspace: Workspace) -> Why:
        if not document.findings:
            return Why(story=None)
        finding = document.findings.get(self.news or "") or in_order(document.findings.values())[-1]
        news, ids = document.nodes[finding.id].name, document.node_ids
        with solving(document, workspace) as inference:
            explainer = _explainer(document, inference)
            chosen = document.nodes.get(self.target or "")
            target = chosen.name if chosen and chosen.name != news else explainer.most_telling(news)
            if target is None:
                return Why(story=None)
            why = explainer.explain(news, target)
        story = Story(
            news=finding.id,
            target=ids[target],
            state=next(s.id for s in document.nodes[ids[target]].states if s.name == why.state),
            pattern=why.pattern,
            text=why.text,
            open_arcs=sorted((ids[parent], ids[child]) for parent, child in why.open_arcs),
            blocked=[
                Blocked(
                    nodes=[ids[n] for n in trail.nodes], at=ids[trail.at], is_known=trail.is_known
                )
                for trail in why.blocked
            ],
        )
        return Why(story=story)


class CourseStep(Model):
    node: str | None  # None for the belief before any observation.
    label: str
    chance: float


class Weight(Model):
    node: str
    label: str
    change: float  # What it adds to the state's belief, given all the other observations.


class Course(Model):
    subject: str
    steps: list[CourseStep]
    weights: list[Weight]


class CourseView(NetworkView):
    """One state's belief across the observations, and how much each of them matters to it."""

    kind: Literal["course"]
    target: Id
    state: Id

    def compute(self, document: Document, workspace: Workspace) -> Course:
        node, ids = document.get(Node, self.target), document.node_ids
        state = node.states.index(node.state(self.state))
        with solving(document, workspace) as inference:
            explainer = _explainer(document, inference)
            finding = explainer.phrases.finding
            return Course(
                subject=explainer.phrases.state(node.name, state),
                steps=[
                    CourseStep(
                        node=name and ids[name],
                        label=finding(name) if name else "At first",
                        chance=belief[state],
                    )
                    for name, belief in explainer.steps(node.name, MOST_STEPS)
                ],
                weights=[
                    Weight(node=ids[name], label=finding(name), change=change[state])
                    for name, change in explainer.weights(node.name, MOST_WEIGHED)
                ],
            )


class Uninformative(Model):
    nodes: list[str]


class UninformativeView(NetworkView):
    """The nodes that cannot now say anything about the target, whatever the tables hold."""

    lane = "quick"
    kind: Literal["uninformative"]
    target: Id

    def compute(self, document: Document, workspace: Workspace) -> Uninformative:
        target = document.get(Node, self.target).name
        linked = Situation(graph_of(document.network), document.evidence()).informative(target)
        ids = document.node_ids.items()
        return Uninformative(
            nodes=[id for name, id in ids if name not in linked and name != target]
        )
