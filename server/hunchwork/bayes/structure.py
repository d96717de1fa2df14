"""Checking that a network is well formed, and numbering it for the engine."""

from collections import Counter
from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from hunchwork.bayes.network import Network, Variable
from hunchwork.errors import HunchworkError, suggest


class Structure(NamedTuple):
    """All that a compiled tree depends on: state counts, and parents by position."""

    cards: list[int]
    parents: list[list[int]]


def read_structure(network: Network) -> Structure:
    """Raises HunchworkError for repeated names, unknown parents, misshapen tables and cycles."""
    variables = network.variables
    positions = {variable.name: i for i, variable in enumerate(variables)}
    if len(positions) < len(variables):
        raise HunchworkError(f'Two nodes are named "{_repeated(v.name for v in variables)}".')
    cards = [len(variable.states) for variable in variables]
    parents = []
    for variable, card in zip(variables, cards, strict=True):
        family, rows = [], 1
        for name in variable.parents:
            parent = positions.get(name)
            if parent is None:
                hint = suggest(name, positions)
                raise HunchworkError(f'{variable.name} has an unknown parent "{name}". {hint}')
            if parent in family:
                raise HunchworkError(f"{variable.name} has the parent {name} twice.")
            family.append(parent)
            rows *= cards[parent]
        if not card:
            raise HunchworkError(f"{variable.name} has no states.")
        if len(set(variable.states)) < card:
            state = _repeated(variable.states)
            raise HunchworkError(f'{variable.name} has two states named "{state}".')
        if getattr(variable.table, "shape", None) != (rows, card):
            raise _misshapen(variable, rows)
        parents.append(family)
    if not _is_acyclic(parents):
        try:
            TopologicalSorter({v.name: v.parents for v in variables}).prepare()
        except CycleError as error:
            raise HunchworkError(f"The arcs form a cycle: {' → '.join(error.args[1])}.") from None
    return Structure(cards, parents)


def _is_acyclic(parents: list[list[int]]) -> bool:
    """Peel off leaves. graphlib, which can name a cycle, takes longer than a whole first answer."""
    children = [0] * len(parents)
    for family in parents:
        for parent in family:
            children[parent] += 1
    peeled = [variable for variable, count in enumerate(children) if not count]
    for variable in peeled:
        for parent in parents[variable]:
            children[parent] -= 1
            if not children[parent]:
                peeled.append(parent)
    return len(peeled) == len(parents)


def _repeated(names: Iterable[str]) -> str:
    return Counter(names).most_common(1)[0][0]


def _misshapen(variable: Variable, rows: int) -> HunchworkError:
    found = getattr(variable.table, "shape", f"a {type(variable.table).__name__}")
    return HunchworkError(
        f"The table of {variable.name} must be an array of shape {(rows, len(variable.states))}, "
        f"with a row for each combination of parent states and a column for each state, "
        f"not {found}."
    )
