"""What the views of drawn trees have in common: the compiled tree, and the situation it is in."""

import operator
from threading import Lock
from typing import NamedTuple

from hunchwork.document.mind.compiling import CompiledTree, compile_tree
from hunchwork.document.mind.personalities import NOBODY, Personality
from hunchwork.document.mind.situations import Beliefs, reads_beliefs
from hunchwork.document.model import Document
from hunchwork.document.records import Id, in_order
from hunchwork.trees.drawn.running import Runner
from hunchwork.views.base import View, Workspace
from hunchwork.views.engine import solving


class Runnable(NamedTuple):
    compiled: CompiledTree
    runner: Runner


def tree_inputs(document: Document) -> tuple[object, ...]:
    return document.trees, document.steps, document.variables, document.scales, document.nodes


def runnable(document: Document, tree: str, workspace: Workspace) -> Runnable:
    """Compiled once for all lanes, and again only when a test or what it reads has changed."""
    return workspace.share(_Compiled).get(document, tree)


class _Compiled:
    def __init__(self) -> None:
        self._lock = Lock()
        self._inputs: tuple[object, ...] = ()
        self._trees: dict[str, Runnable] = {}

    def get(self, document: Document, tree: str) -> Runnable:
        inputs = tree_inputs(document)
        with self._lock:
            if not self._inputs or not all(map(operator.is_, inputs, self._inputs)):
                self._inputs, self._trees = inputs, {}
            if tree not in self._trees:
                compiled = compile_tree(document, tree)
                self._trees[tree] = Runnable(compiled, Runner(compiled.tree))
            return self._trees[tree]


def cast_of(document: Document) -> list[Personality]:
    """Every personality, or a stand-in with evenly spaced limits while there are none."""
    return in_order(document.personalities.values()) or [NOBODY]


def beliefs_for(document: Document, compiled: CompiledTree, workspace: Workspace) -> Beliefs | None:
    """None for a tree that reads no belief, so that it runs whatever state the network is in."""
    if not reads_beliefs(compiled.tree):
        return None
    with solving(document, workspace) as inference:
        return inference.beliefs()


class RunView(View):
    """A question about a drawn tree in the present situation."""

    lane = "decisions"
    reads_fitted = True
    tree: Id

    def inputs(self, document: Document) -> tuple[object, ...]:
        situation = document.settings, document.chances, document.findings, document.personalities
        return *tree_inputs(document), *situation
