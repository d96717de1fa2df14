"""What a user does to a network: seeded clicks and row edits."""

from typing import Protocol

import numpy as np

from hunchwork.bayes.network import Network
from hunchwork.bayes.sampling import sample

MOST_OBSERVED = 5

Click = tuple[str, str | None]  # A node, and its state or None to retract.
RowEdit = tuple[str, int, list[float]]


class Observer(Protocol):
    def observe(self, node: str, state: str) -> None: ...
    def retract(self, node: str) -> None: ...


def apply_click(observer: Observer, node: str, state: str | None) -> None:
    if state is None:
        observer.retract(node)
    else:
        observer.observe(node, state)


def forward_sample(network: Network, rng: np.random.Generator) -> dict[str, str]:
    (case,) = sample(network, 1, rng)
    return {v.name: v.states[state] for v, state in zip(network, case, strict=True)}


def clicks(network: Network, rng: np.random.Generator, count: int) -> list[Click]:
    """Add, change and retract observations. They always agree with some forward sample."""
    samples = [forward_sample(network, rng) for _ in range(20)]
    observed: dict[str, str] = {}
    walk: list[Click] = []
    while len(walk) < count:
        adding = not observed or (len(observed) < MOST_OBSERVED and rng.random() < 0.6)
        node = str(rng.choice([n for n in samples[0] if (n in observed) != adding]))
        previous = observed.pop(node, None)
        fitting = {s[node] for s in samples if observed.items() <= s.items()}
        states = sorted(state for state in fitting if state != previous)
        if states and (adding or rng.random() < 0.5):
            observed[node] = str(rng.choice(states))
        walk.append((node, observed.get(node)))
    return walk


def row_edits(network: Network, rng: np.random.Generator, count: int) -> list[RowEdit]:
    """Random rows with no zeros, so the evidence stays possible and known zeros get lost."""
    edits = []
    for index in rng.integers(len(network), size=count):
        variable = network.variables[index]
        row = rng.dirichlet(np.ones(len(variable.states))).tolist()
        edits.append((variable.name, int(rng.integers(len(variable.table))), row))
    return edits
