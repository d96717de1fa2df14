"""Why inference can have no answer. Importing this does not load numba."""

from collections.abc import Mapping, Sequence

from hunchwork.bayes.network import Network, Variable
from hunchwork.bayes.rows import RowError
from hunchwork.errors import HunchworkError, join_words

__all__ = ["ImpossibleEvidence", "RowError", "TooTangled"]


class ImpossibleEvidence(HunchworkError):
    """The evidence on `nodes` has probability 0, and would not without any one of them."""

    def __init__(self, network: Network, likelihoods: Mapping[str, Sequence[float]]) -> None:
        self.nodes = tuple(likelihoods)
        claims = join_words(_claim(network[node], likelihoods[node]) for node in self.nodes)
        if len(self.nodes) == 1:
            super().__init__(f"{claims} cannot be true: it has probability 0.")
        else:
            each = "both" if len(self.nodes) == 2 else "all"
            super().__init__(f"{claims} cannot {each} be true: together they have probability 0.")


class TooTangled(HunchworkError):
    """Exact beliefs would take `needed` bytes or more, which is over the `budget`."""

    def __init__(self, needed: float, budget: float, wanted: str = "exact beliefs") -> None:
        self.needed, self.budget = needed, budget
        super().__init__(
            f"This network is too tangled for {wanted}: they would need at least "
            f"{_amount(needed)} of memory, and the limit is {_amount(budget)}. Remove arcs that "
            "close loops, give nodes fewer parents or states, or observe nodes with many children."
        )


def _claim(variable: Variable, likelihood: Sequence[float]) -> str:
    weights = dict(zip(variable.states, likelihood, strict=True))
    allowed = [state for state, weight in weights.items() if weight]
    if len(allowed) == 1:
        return f"{variable.name} = {allowed[0]}"
    excluded = [state for state, weight in weights.items() if not weight]
    return f"{variable.name} ≠ {join_words(excluded, 'or')}"


def _amount(size: float) -> str:
    for unit, scale in (("TB", 1e12), ("GB", 1e9), ("MB", 1e6), ("kB", 1e3)):
        if size >= scale:
            return f"{size / scale:,.1f}".removesuffix(".0") + f" {unit}"
    return f"{size:.0f} bytes"
