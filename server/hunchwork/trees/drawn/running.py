"""Running a drawn tree. It is laid out as a learned tree is, and sent down the same evaluator."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hunchwork.trees.drawn.model import Chance, DrawnTree, Floats, Situations, Source, Test
from hunchwork.trees.induction.nodes import COUNT, LEAF, NODE, FlatTree
from hunchwork.trees.induction.routing import Routes, route

Branch = tuple[str, int]  # A step, and the position of one of its branches.

BATCH_CELLS = 2_000_000


class Outcome(NamedTuple):
    """With no action, the path has ended at a loose branch or a broken test."""

    action: str | None
    steps: list[str]
    branches: list[Branch]


class Outcomes(NamedTuple):
    actions: list[str | None]
    traffic: dict[Branch, int]  # How many of the situations took each branch.


class Runner:
    def __init__(self, tree: DrawnTree) -> None:
        self.tree = tree
        steps = [(id, tree.steps[id]) for id in tree.reachable]
        # Equal tests are worked out once, but each random decision has its own roll.
        self._columns: dict[Test | str, int] = {}
        # There is a flat node for each way into a step. Those of one step share their children,
        # which is how branches rejoin.
        self._ways: list[Branch] = [("", 0)]
        self._targets = [tree.root]
        firsts = {}
        for id, step in steps:
            if step.test:
                firsts[id] = len(self._ways)
                self._ways += [(id, branch) for branch in range(len(step.exits))]
                self._targets += step.exits
        tests = []
        for target in self._targets:
            if target is None or (test := tree.steps[target].test) is None:
                tests.append((LEAF, 0, 0))
                continue
            key = target if isinstance(test, Chance) else test
            column = self._columns.setdefault(key, len(self._columns))
            tests.append((column, firsts[target], len(tree.steps[target].exits)))
        nodes = np.zeros(len(self._ways), NODE)
        nodes["attribute"], nodes["first_child"], nodes["children"] = zip(*tests, strict=True)
        nodes["code"] = [branch + 1 for _, branch in self._ways]
        nodes["answer"], nodes["weight"] = np.arange(len(nodes)), 1
        self._flat = FlatTree(nodes, np.empty(0, COUNT))
        self._actions = [tree.steps[target].action if target else None for target in self._targets]

    @property
    def chances(self) -> dict[str, Chance]:
        tests = ((id, self.tree.steps[id].test) for id in self._columns if isinstance(id, str))
        return {id: test for id, test in tests if isinstance(test, Chance)}

    def run(self, situation: Mapping[Source, float], choices: Mapping[str, int]) -> Outcome:
        """`choices` has the branch that each random decision would take."""
        situations = {source: np.array([value]) for source, value in situation.items()}
        chosen = {id: np.array([branch]) for id, branch in choices.items()}
        visited = self._route(situations, chosen, 1).visited.tolist()
        steps = [target for way in visited if (target := self._targets[way])]
        return Outcome(self._actions[visited[-1]], steps, [self._ways[way] for way in visited[1:]])

    def run_all(self, situations: Situations, count: int, rng: np.random.Generator) -> Outcomes:
        """Unrelated situations, in each of which every random decision rolls afresh."""
        ends: list[int] = []
        traffic = np.zeros(len(self._ways))
        batch = max(1, BATCH_CELLS // max(1, len(self._columns)))
        for start in range(0, count, batch):
            size = min(batch, count - start)
            part = {source: values[start : start + size] for source, values in situations.items()}
            chosen = {id: chance.branch(rng.random(size)) for id, chance in self.chances.items()}
            routes = self._route(part, chosen, size)
            ends += routes.answers.astype(int).tolist()
            traffic += routes.traffic
        taken = dict(zip(self._ways[1:], traffic[1:].astype(int).tolist(), strict=True))
        return Outcomes([self._actions[way] for way in ends], taken)

    def _route(
        self, situations: Situations, chosen: Mapping[str, NDArray[np.intp]], count: int
    ) -> Routes:
        branches: Floats = np.empty((len(self._columns), count))
        for column, key in enumerate(self._columns):
            if isinstance(key, str):
                branches[column] = chosen[key]
            elif not isinstance(key, Chance):
                branches[column] = key.branch(situations[key.source])
        return route(self._flat, 0, np.zeros(len(self._columns), bool), branches)


class Held(NamedTuple):
    branch: int
    rolled_at: int


@dataclass
class Character:
    """One character's run through the ticks. The memory of random choices is its own."""

    runner: Runner
    seed: str
    tick: int = 0  # The next to be run.
    held: dict[str, Held] = field(default_factory=dict)  # The choices made or kept last tick.

    def step(self, situation: Mapping[Source, float]) -> Outcome:
        ready = {}
        for id, chance in self.runner.chances.items():
            held = self.held.get(id)
            if held is None or (chance.timeout and self.tick - held.rolled_at >= chance.timeout):
                held = Held(int(chance.branch(np.array([self._roll(id)]))[0]), self.tick)
            ready[id] = held
        outcome = self.runner.run(situation, {id: held.branch for id, held in ready.items()})
        self.held = {id: ready[id] for id in outcome.steps if id in ready}
        self.tick += 1
        return outcome

    def _roll(self, step: str) -> float:
        """From the seed, the step and the tick alone, so an edit elsewhere changes no roll."""
        digest = hashlib.blake2s(f"{self.seed}/{step}/{self.tick}".encode(), digest_size=6).digest()
        return int.from_bytes(digest) / 2**48
