"""Finding observations that contradict each other."""

import math

from hunchwork.bayes.engine.solver import Solver
from hunchwork.bayes.errors import TooTangled


def minimal_conflict(solver: Solver, observed: list[int]) -> list[int]:
    """Of impossible evidence, a subset that is still impossible but has nothing to spare.

    Halves are dropped whole where they can be, so k culprits among n take about k log n runs.
    """
    factors = solver.factors
    likelihoods = {variable: factors[variable].tolist() for variable in observed}

    def impossible() -> bool:
        try:
            return solver.log_evidence() == -math.inf
        except TooTangled:  # With less to slice out there is no telling, so the suspects stay.
            return False

    def culprits(suspects: list[int]) -> list[int]:
        for variable in suspects:
            factors.set_likelihood(variable, None)
        if impossible():
            return []
        for variable in suspects:
            factors.set_likelihood(variable, likelihoods[variable])
        if len(suspects) == 1:
            return suspects
        half = len(suspects) // 2
        return culprits(suspects[:half]) + culprits(suspects[half:])

    try:
        # A likelihood with no zero in it rules nothing out.
        return culprits([variable for variable in observed if 0 in likelihoods[variable]])
    finally:
        for variable, likelihood in likelihoods.items():
            factors.set_likelihood(variable, likelihood)
