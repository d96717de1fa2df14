"""Seeded networks and evidence with every awkward feature, small enough to enumerate."""

import math

import numpy as np

from hunchwork.bayes.network import Network, Variable


def random_row(rng, states):
    """A distribution that is positive, has zeros, or is deterministic."""
    row = rng.random(states) + 0.01
    row[rng.random(states) < rng.choice([0, 0, 0.4, 1])] = 0
    if not row.any():
        row[rng.integers(states)] = 1
    return row / row.sum()


def random_network(rng, most_nodes=9, most_states=4, most_parents=3, most_entries=30_000):
    """Nodes come in no particular order; some have one state and some stand apart."""
    cards = rng.integers(1, most_states + 1, rng.integers(1, most_nodes + 1)).tolist()
    while math.prod(cards) > most_entries:
        cards.pop()
    variables = []
    for i, card in enumerate(cards):
        parents = rng.permutation(i)[: rng.integers(most_parents + 1)]
        rows = math.prod(cards[parent] for parent in parents)
        table = np.array([random_row(rng, card) for _ in range(rows)])
        # Digits in reverse, so that taking a state's name for its index gives wrong answers.
        states = tuple(str(state) for state in reversed(range(card)))
        variables.append(Variable(f"N{i}", states, tuple(f"N{p}" for p in parents), table))
    return Network(variables[i] for i in rng.permutation(len(variables)))


def random_likelihood(rng, states):
    """An observation, some states ruled out, or weights on any scale."""
    row = random_row(rng, states)
    return (row * 10.0 ** rng.integers(-3, 4) if rng.random() < 0.5 else np.ceil(row)).tolist()


def random_evidence(rng, network, share=0.3):
    """Likelihoods by node name, which may be impossible together."""
    chosen = [variable for variable in network if rng.random() < share]
    return {variable.name: random_likelihood(rng, len(variable.states)) for variable in chosen}


def binary(name, parents, *chances):
    """A yes/no node from its chance of yes in each row."""
    table = np.array([[chance, 1 - chance] for chance in chances], float)
    return Variable(name, ("yes", "no"), tuple(parents), table)
