"""Every kind of evidence is a likelihood: a weight for each state of a node."""

import math
from collections.abc import Iterable, Mapping, Sequence

from hunchwork.bayes.network import Variable
from hunchwork.errors import HunchworkError, join_words

Likelihood = tuple[float, ...]


def per_state(variable: Variable, numbers: Iterable[float], what: str) -> tuple[float, ...]:
    """Read one number for each state. `what` names them in an error: "The likelihood"."""
    try:
        values = tuple(map(float, numbers))
    except (TypeError, ValueError):
        values = ()
    if isinstance(numbers, str | Mapping) or len(values) != len(variable.states):
        raise HunchworkError(
            f"{what} of {variable.name} needs one number for each of its states "
            f"({join_words(variable.states)}), not {numbers!r}."
        )
    return values


def read_likelihood(
    variable: Variable, weights: Sequence[float] | Mapping[str, float]
) -> Likelihood:
    """Check weights given in state order or by state name."""
    if isinstance(weights, Mapping):
        for state in weights:
            variable.state_index(state)
        if missing := [state for state in variable.states if state not in weights]:
            raise HunchworkError(
                f"The likelihood of {variable.name} has no weight for {join_words(missing)}."
            )
        weights = [weights[state] for state in variable.states]
    likelihood = per_state(variable, weights, "The likelihood")
    for state, weight in zip(variable.states, likelihood, strict=True):
        if not 0 <= weight < math.inf:
            raise HunchworkError(
                f"The likelihood of {variable.name} = {state} must be a finite number, "
                f"0 or more, not {weight:g}."
            )
    if not any(likelihood):
        raise HunchworkError(f"That rules out every state of {variable.name}. Leave at least one.")
    return likelihood
