"""A few nodes as a probability tree of whole cases, with a sentence that walks one path of it."""

from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from hunchwork.bayes.explanation.sentences import Phrases
from hunchwork.bayes.explanation.trails import Situation, graph_of, is_certain
from hunchwork.bayes.frequencies import Branch, count_out, group_states, merge, total_for
from hunchwork.bayes.joint import joint
from hunchwork.document.model import Document
from hunchwork.document.nodes import Node
from hunchwork.document.records import Id, Model, Text
from hunchwork.errors import join_words
from hunchwork.views.base import Workspace
from hunchwork.views.engine import NetworkView, solving
from hunchwork.wording import percent

MOST_NODES = 3
MOST_BRANCHES = {1: 6, 2: 4, 3: 3}  # At each fork, by the number of nodes.


class Cases(Model):
    group: int  # Its place among its level's groups. The sentence follows group 0.
    chance: float  # Given the branches that lead here.
    count: int
    branches: list["Cases"]


class Level(Model):
    node: str
    name: str
    groups: list[str]


class Frequencies(Model):
    total: int
    levels: list[Level]
    branches: list[Cases]
    sentence: str
    exact: str | None  # The share that the sentence ends on, before rounding.


def _default_nodes(document: Document, target: str) -> list[str]:
    """The newest observations that bear on the target, or else a neighbour; then the target."""
    graph, evidence = graph_of(document.network), document.evidence()
    others = {node: weights for node, weights in evidence.items() if node != target}
    situation = Situation(graph, others)
    telling = situation.informative(target) & situation.known
    observed = [node for node in others if node in telling][1 - MOST_NODES :]
    return [*(observed or [*graph.succ[target], *graph.pred[target]][:1]), target]


def _cases(branch: Branch) -> Cases:
    below = [_cases(each) for each in branch.branches]
    return Cases(group=branch.group, chance=branch.chance, count=branch.count, branches=below)


def _verb(subject: str, count: int) -> str:
    """Boxes are “Locked”, but have “Gold” or “Size = large”."""
    one, many = ("is", "are") if subject.endswith("ed") and "=" not in subject else ("has", "have")
    return many if count > 1 else one


def _told_path(branches: list[Branch]) -> list[Branch]:
    """The first branch of each fork, as far as there are cases left to count."""
    return (
        [branches[0], *_told_path(branches[0].branches if branches[0].count else [])]
        if branches
        else []
    )


def _sentence(whole: str, path: list[Branch], subjects: list[str]) -> str:
    clauses: list[str] = []
    for told, subject in zip(path, subjects, strict=False):
        number = f"{told.count:,}" if told.count else "fewer than one" if told.chance else "none"
        among = " of those" if clauses else ""
        clauses.append(f"{number}{among} {_verb(subject, told.count)} “{subject}”")
    if len(clauses) > 1:
        clauses[-1] = f"and {clauses[-1]}"
    return f"Of {whole}, {', '.join(clauses)}."


class FrequenciesView(NetworkView):
    """Counts of the `nodes`, which by default suit the target. Other evidence is taken as given."""

    kind: Literal["frequencies"]
    target: Id
    state: Id
    nodes: Annotated[tuple[Id, ...], Field(max_length=MOST_NODES)] = ()
    noun: Text = ""

    def compute(self, document: Document, workspace: Workspace) -> Frequencies:
        target, evidence = document.get(Node, self.target), document.evidence()
        chosen = [
            document.nodes[id].name for id in dict.fromkeys(self.nodes) if id in document.nodes
        ]
        names = chosen or _default_nodes(document, target.name)
        seen = {n: int(np.argmax(evidence[n])) for n in names if is_certain(evidence.get(n, ()))}
        given = {node: weights for node, weights in evidence.items() if node not in seen}
        with solving(document, workspace) as inference:
            chances = joint(inference, given, names)
        titles = {node.name: node.title for node in document.nodes.values()}
        phrases = Phrases(document.network, evidence, titles)
        told = seen | {target.name: target.states.index(target.state(self.state))}

        groups, levels = [], []
        for axis, name in enumerate(names):
            own = np.moveaxis(chances, axis, 0).reshape(chances.shape[axis], -1).sum(axis=1)
            usual = phrases.affirmative(name)
            told.setdefault(name, int(own.argmax()) if usual is None else usual)
            groups.append(group_states(own, told[name], MOST_BRANCHES[len(names)]))
            states = document.network[name].states
            labels = [states[g[0]] if len(g) == 1 else f"{len(g)} others" for g in groups[-1]]
            levels.append(
                Level(node=document.node_ids[name], name=phrases.node(name), groups=labels)
            )
        merged = merge(chances, groups)
        total = total_for(merged)
        branches = count_out(merged, total)

        path = _told_path(branches)
        among = f" with {join_words(map(phrases.finding, given), most=4)}" if given else ""
        whole = f"{total:,} {self.noun.strip() or 'cases'}{among}"
        return Frequencies(
            total=total,
            levels=levels,
            branches=[_cases(branch) for branch in branches],
            sentence=_sentence(whole, path, [phrases.state(name, told[name]) for name in names]),
            exact=percent(path[-1].chance) if path[-1].chance else None,
        )
