"""The probability that a question asks for."""

import math
from collections.abc import Mapping
from itertools import product

import numpy as np

from hunchwork.bayes.errors import TooTangled
from hunchwork.bayes.inference import Inference
from hunchwork.bayes.joint import joint
from hunchwork.bayes.network import Network
from hunchwork.bayes.query.cases import Evidence, as_evidence
from hunchwork.bayes.query.formula import Formula, Question, group, parse
from hunchwork.errors import HunchworkError, join_words
from hunchwork.limits import MAX_JOINT_CASES

States = tuple[str, ...]


def log_answer(inference: Inference, question: Question, evidence: Evidence) -> dict[States, float]:
    """ln P(event | condition, evidence) for each combination of the listed nodes' states.

    Logarithms keep long conjunctions from underflowing. The engine's evidence is left changed.
    """
    states = [inference.network[node].states for node in question.listed]
    if (rows := math.prod(map(len, states))) > MAX_JOINT_CASES:
        raise HunchworkError(
            f"A table of {join_words(question.listed)} would have {rows:,} rows, and the limit is "
            f"{MAX_JOINT_CASES:,}. Name a state for some of them."
        )
    [below] = _log_chances(inference, question.condition, evidence)
    if below == -math.inf:
        inference.set_evidence(evidence)
        inference.log_evidence()  # Raises if the observations alone are to blame.
        alone = not evidence or _log_chances(inference, question.condition, {}) == [-math.inf]
        why = "it has probability 0" if alone else "the observations rule it out"
        raise HunchworkError(f'The condition after "|" is impossible: {why}.')
    both = group(True, [question.event, question.condition])
    above = _log_chances(inference, both, evidence, question.listed)
    return {row: min(log - below, 0.0) for row, log in zip(product(*states), above, strict=True)}


def _log_chances(
    inference: Inference, formula: Formula, evidence: Evidence, listed: States = ()
) -> list[float]:
    total = np.full([len(inference.network[node].states) for node in listed], -np.inf)
    engine, cases = as_evidence(inference, formula, evidence)
    try:
        for case in cases:
            engine.set_evidence(case)
            if (log := engine.log_evidence(allow_impossible=True)) > -math.inf:
                with np.errstate(divide="ignore"):
                    shares = np.log(joint(engine, case, listed)) if listed else 0.0
                total = np.logaddexp(total, log + shares)
    except TooTangled as error:
        if engine is inference:
            raise
        raise HunchworkError(
            "This question ties too many parts of the network together for an exact answer "
            "within the memory limit. Use fewer groups in parentheses."
        ) from error
    return [float(log) for log in total.flat]


def ask(
    network: Network, question: str, given: Mapping[str, str] = {}
) -> float | dict[str | States, float]:
    """The answer to a question such as "P(Trap or Gold | not Locked)".

    If it names nodes without a state, the answer has a probability for each state, or for each
    tuple of states. The `given` observations are added to its condition.
    """
    _, parsed = parse(network, question)
    logs = log_answer(Inference(network), parsed, network.observations(given))
    if not parsed.listed:
        return math.exp(logs[()])
    return {row if len(row) > 1 else row[0]: math.exp(log) for row, log in logs.items()}
