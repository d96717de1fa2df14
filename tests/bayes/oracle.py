"""Inference by writing out the whole joint distribution: slow, and plainly right."""

import numpy as np


def joint(network, evidence=None):
    """P(all variables) times the likelihoods in `evidence`, with one axis per variable."""
    shape = [len(variable.states) for variable in network]
    states = np.indices(shape, sparse=True)
    product = np.ones(shape)
    for own, variable in zip(states, network, strict=True):
        row = 0
        for parent in variable.parents:
            row = row * len(network[parent].states) + states[network.index(parent)]
        table = variable.table / variable.table.sum(axis=1, keepdims=True)
        product = product * table[row, own]
        if evidence and variable.name in evidence:
            product = product * np.asarray(evidence[variable.name], float)[own]
    return product


def probability(network, evidence):
    """P(evidence), where evidence maps node names to likelihoods."""
    return float(joint(network, evidence).sum())


def beliefs(network, evidence=None):
    """Every node's posterior. The evidence must be possible."""
    product = joint(network, evidence)
    axes = set(range(product.ndim))
    return {
        variable.name: product.sum(axis=tuple(axes - {axis})) / product.sum()
        for axis, variable in enumerate(network)
    }
