"""A drawn tree's paths and problems, in words."""

from hunchwork.document.mind.compiling import CompiledTree
from hunchwork.trees.drawn.problems import Problem
from hunchwork.trees.drawn.running import Outcome


def describe_path(compiled: CompiledTree, outcome: Outcome) -> list[str]:
    """Each decision with the way that it went: "Risk is high: no"."""
    readings = ((compiled.readings[step], branch) for step, branch in outcome.branches)
    return [f"{r.label.removesuffix('?')}: {r.branches[branch].name}" for r, branch in readings]


def describe_problem(compiled: CompiledTree, problem: Problem) -> str:
    reading = compiled.readings[problem.step]
    step = f'"{reading.label}"'
    if problem.branch is None:
        return reading.fault or "" if problem.kind == "broken" else f"Nothing leads to {step}."
    branch = reading.branches[problem.branch].name
    if problem.kind == "loose":
        return f'The branch "{branch}" of {step} leads nowhere.'
    if branch in ("yes", "no") and len(reading.branches) == 2:
        return f"{step} can never {'pass' if branch == 'yes' else 'fail'} here."
    return f'The branch "{branch}" of {step} can never be taken.'


def describe_dead_end(compiled: CompiledTree, outcome: Outcome) -> str:
    """Why a path has ended with no action."""
    if not outcome.steps:
        return f"{compiled.name} has no first step yet."
    if len(outcome.branches) < len(outcome.steps):
        return f"A test in {compiled.name} is broken. {compiled.readings[outcome.steps[-1]].fault}"
    return describe_problem(compiled, Problem("loose", *outcome.branches[-1]))
