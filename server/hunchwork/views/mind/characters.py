"""Every personality now: its bands on each scale, where the belief falls, and what it does."""

from collections.abc import Mapping, Sequence
from typing import Literal

import numpy as np

from hunchwork.document.mind.compiling import believed
from hunchwork.document.mind.personalities import Personality, Scale
from hunchwork.document.mind.situations import Beliefs, reads_beliefs, situation_now
from hunchwork.document.mind.wording import describe_dead_end, describe_path
from hunchwork.document.model import Document
from hunchwork.document.records import DocumentError, Id, Model, in_order
from hunchwork.trees.bands import bands, degrees
from hunchwork.trees.drawn.model import Chance, Floats
from hunchwork.trees.drawn.odds import action_odds
from hunchwork.trees.drawn.running import Character
from hunchwork.views.base import View, Workspace
from hunchwork.views.engine import solving
from hunchwork.views.mind.running import Runnable, cast_of, runnable, tree_inputs


class ActionOdds(Model):
    action: str | None  # None where the path ends with no action.
    chance: float


class Conduct(Model):
    odds: list[ActionOdds]  # The likeliest first.
    words: list[str]  # The path, as far as it is certain.
    is_random: bool  # Whether a random decision comes next.
    dead_end: str | None


class BandStrip(Model):
    limits: list[float]
    ranges: list[str]  # Each band's beliefs, in words.
    curves: list[list[tuple[float, float]]]  # With softness, each band's (belief, degree) corners.
    band: int | None  # The one that decides. None while there is no belief.
    degrees: str | None  # With softness: "0.7 medium, 0.3 high".


class CastMember(Model):
    strips: dict[str, BandStrip]  # By scale.
    conduct: Conduct | None


class CastNow(Model):
    beliefs: dict[str, float]  # By scale, for those that have one.
    members: dict[str, CastMember]  # By personality.
    problem: str | None  # Why there are no beliefs.


class CastView(View):
    """A question about all the personalities, who may not have a tree yet."""

    reads_fitted = True
    tree: Id | None

    def inputs(self, document: Document) -> tuple[object, ...]:
        situation = document.settings, document.chances, document.findings, document.personalities
        return *tree_inputs(document), *situation


class CharactersView(CastView):
    lane = "decisions"
    kind: Literal["characters"]

    def compute(self, document: Document, workspace: Workspace) -> CastNow:
        tree = runnable(document, self.tree, workspace) if self.tree else None
        needs_beliefs = tree is not None and reads_beliefs(tree.compiled.tree)
        beliefs, problem = None, None
        if document.scales or needs_beliefs:
            try:
                with solving(document, workspace) as inference:
                    beliefs = inference.beliefs()
            except DocumentError as error:  # Limits can be set all the same.
                problem = str(error)
        read = scale_beliefs(document, beliefs) if beliefs is not None else {}
        runs = tree if beliefs is not None or not needs_beliefs else None
        members = {
            each.id: CastMember(
                strips={id: _strip(s, each, read.get(id)) for id, s in document.scales.items()},
                conduct=_conduct(document, runs, beliefs, each) if runs else None,
            )
            for each in cast_of(document)
        }
        return CastNow(beliefs=read, members=members, problem=problem)


def scale_beliefs(document: Document, beliefs: Beliefs) -> dict[str, float]:
    """The belief that each scale reads, leaving out those whose node or state is gone."""
    return {
        scale.id: beliefs[about[0].name][about[0].states.index(about[1])]
        for scale in in_order(document.scales.values())
        if (about := believed(document, scale))
    }


def odds_in(odds: Mapping[str | None, Floats], situation: int) -> list[ActionOdds]:
    found = [ActionOdds(action=a, chance=p[situation]) for a, p in odds.items() if p[situation]]
    return sorted(found, key=lambda each: (-round(each.chance, 12), each.action or ""))


def _conduct(
    document: Document, tree: Runnable, beliefs: Beliefs | None, personality: Personality
) -> Conduct:
    drawn = tree.compiled.tree
    situation = situation_now(document, drawn, beliefs, personality)
    outcome = Character(tree.runner, "").step(situation)
    rolls = (i for i, id in enumerate(outcome.steps) if isinstance(drawn.steps[id].test, Chance))
    first_roll = next(rolls, None)
    odds = action_odds(drawn, {source: np.array([v]) for source, v in situation.items()}, 1)
    is_stuck = first_roll is None and outcome.action is None
    return Conduct(
        odds=odds_in(odds, 0),
        words=describe_path(tree.compiled, outcome)[:first_roll],
        is_random=first_roll is not None,
        dead_end=describe_dead_end(tree.compiled, outcome) if is_stuck else None,
    )


def _strip(scale: Scale, personality: Personality, belief: float | None) -> BandStrip:
    limits, softness = personality.limits_on(scale), personality.softness
    band = words = None
    if belief is not None:
        band = int(bands(np.array([belief]), limits, softness)[0])
        shares = degrees(np.array([belief]), limits, softness)[0].round(2)
        order = sorted(np.flatnonzero(shares).tolist(), key=lambda i: (i != band, -shares[i]))
        words = ", ".join(f"{shares[i]:g} {scale.terms[i].name}" for i in order)
    return BandStrip(
        limits=list(limits),
        ranges=describe_bands(limits, softness),
        curves=_curves(limits, softness) if softness else [],
        band=band,
        degrees=words if softness else None,
    )


def _curves(limits: Sequence[float], softness: float) -> list[list[tuple[float, float]]]:
    """The curves are straight between the ends of the ramps, so these points draw them exactly."""
    ends = [limit + side * softness / 2 for limit in limits for side in (-1, 1)]
    xs = np.unique(np.clip([0, 1, *ends], 0, 1))
    return [list(zip(xs, ys, strict=True)) for ys in degrees(xs, limits, softness).T]


def describe_bands(limits: Sequence[float], softness: float) -> list[str]:
    """Where each band decides. A band narrower than the ramps gives way to its neighbours."""
    grid = np.linspace(0, 1, 1001)
    if softness and ((soft := bands(grid, limits, softness)) != bands(grid, limits)).any():
        wins = (grid[soft == band] for band in range(len(limits) + 1))
        return [
            f"strongest from {_share(won[0])} to {_share(won[-1])}"
            if won.size
            else "never the strongest"
            for won in wins
        ]
    ends = [_share(limit) for limit in limits]
    if len(ends) == 1:
        return [f"under {ends[0]}", f"{ends[0]} or more"]
    return [
        f"under {ends[0]}",
        f"{ends[0]} to {ends[1]}, both included",
        *(f"over {ends[i - 1]}, at most {ends[i]}" for i in range(2, len(ends))),
        f"over {ends[-1]}",
    ]


def _share(limit: float) -> str:
    return f"{limit * 100:.4g}%"
