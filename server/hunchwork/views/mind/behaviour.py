"""The behaviour table: every combination of chosen observations against every personality."""

import math
import time
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Literal, NamedTuple

import numpy as np

from hunchwork.document.edits.personalities import SetSituation
from hunchwork.document.mind.compiling import believed
from hunchwork.document.mind.situations import Beliefs, in_mind, world_now
from hunchwork.document.model import Document
from hunchwork.document.records import DocumentError, Id, Model, in_order
from hunchwork.limits import MAX_COMBINATIONS
from hunchwork.trees.drawn.model import DrawnTree
from hunchwork.trees.drawn.odds import action_odds
from hunchwork.views.base import Workspace
from hunchwork.views.engine import solving
from hunchwork.views.mind.characters import ActionOdds, CastView, odds_in, scale_beliefs
from hunchwork.views.mind.running import cast_of, runnable

FIRST_ROWS = 16  # At most, until the user has chosen what to vary.
PREVIEW_SECONDS = 0.25
NO_TREE = DrawnTree(None, {}, {})

Seen = tuple[str | None, ...]  # A state of each chosen node, or None for "not seen".


class Varied(Model):
    nodes: list[Id] = []
    variables: list[Id] = []


class BehaviourCell(Model):
    bands: dict[str, int]  # By scale.
    odds: list[ActionOdds]  # Empty while there is no tree.


class BehaviourRow(Model):
    seen: dict[str, str | None]
    controls: dict[str, str]
    impossible: str | None  # Why it cannot happen. There are then no beliefs and no cells.
    beliefs: dict[str, float] = {}  # By scale.
    cells: dict[str, BehaviourCell] = {}  # By personality.
    differs: bool = False  # In what they do or, with no tree, in their bands.


class Behaviour(Model):
    varied: Varied
    total: int
    rows: list[BehaviourRow]
    too_many: str | None = None


class _Solved:
    """Beliefs by combination, kept so that moving a limit or applying a row solves nothing."""

    def __init__(self) -> None:
        self.key: object = None
        self.document = Document()
        self.answers: dict[Seen, Beliefs | str] = {}


class _Plan(NamedTuple):
    document: Document
    tree: DrawnTree
    varied: Varied
    read: list[str]  # The nodes whose beliefs matter.


class BehaviourView(CastView):
    """Observations and controls that are not varied stay as they are in the document."""

    lane = "behaviour"
    follows = "decisions"
    kind: Literal["behaviour"]
    varied: Varied | None = None

    def previews(self, document: Document, workspace: Workspace) -> Iterator[Behaviour]:
        plan = self._plan(document, workspace)
        if _total(document, plan.varied) > MAX_COMBINATIONS:
            return
        answers, due = {}, time.monotonic() + PREVIEW_SECONDS
        for seen, answer in _solve(plan, workspace):
            answers[seen] = answer
            if time.monotonic() > due:
                yield _table(plan, answers)
                due = time.monotonic() + PREVIEW_SECONDS

    def compute(self, document: Document, workspace: Workspace) -> Behaviour:
        plan = self._plan(document, workspace)
        if (total := _total(document, plan.varied)) > MAX_COMBINATIONS:
            why = f"The table holds {MAX_COMBINATIONS:,} combinations at most. Vary fewer things."
            return Behaviour(varied=plan.varied, total=total, rows=[], too_many=why)
        return _table(plan, dict(_solve(plan, workspace)))

    def _plan(self, document: Document, workspace: Workspace) -> _Plan:
        tree = runnable(document, self.tree, workspace).compiled.tree if self.tree else NO_TREE
        read = {scale.node for scale in document.scales.values() if believed(document, scale)}
        read |= {source[1] for source in tree.domains if source[0] == "belief"}
        wanted = self.varied or _first_choice(document, tree, read)
        choosable = {id for id, each in document.variables.items() if each.holds != "number"}
        varied = Varied(
            nodes=[id for id in dict.fromkeys(wanted.nodes) if id in document.nodes],
            variables=[id for id in dict.fromkeys(wanted.variables) if id in choosable],
        )
        return _Plan(document, tree, varied, sorted(read))


def _total(document: Document, varied: Varied) -> int:
    sights = math.prod(len(document.nodes[id].states) + 1 for id in varied.nodes)
    return sights * math.prod(len(document.variables[id].choices) for id in varied.variables)


def _first_choice(document: Document, tree: DrawnTree, read: set[str]) -> Varied:
    """Effects before causes, as effects are what a character sees; then the tested variables."""
    children: dict[str, list[str]] = {id: [] for id in document.nodes}
    for node in in_order(document.nodes.values()):
        for parent in node.parents:
            children[parent].append(node.id)
    near, met = sorted(read), set(read)
    for id in near:  # It grows as it is read, so the nearest come first.
        fresh = [
            other for other in (*children[id], *document.nodes[id].parents) if other not in met
        ]
        near += fresh
        met.update(fresh)
    judged = {scale.node for scale in document.scales.values()}
    clues = [id for id in near if id not in judged] or near
    varied = Varied()
    for id in sorted(clues, key=lambda id: bool(children[id])):
        if _total(document, more := varied.but(nodes=[*varied.nodes, id])) <= FIRST_ROWS:
            varied = more
    for each in in_order(document.variables.values()):
        more = varied.but(variables=[*varied.variables, each.id])
        is_tested = each.holds != "number" and ("world", each.id) in tree.domains
        if is_tested and _total(document, more) <= FIRST_ROWS:
            varied = more
    return varied


def _solve(plan: _Plan, workspace: Workspace) -> Iterator[tuple[Seen, Beliefs | str]]:
    """The beliefs that matter for each combination, or why it is impossible."""
    document, nodes = plan.document, plan.varied.nodes
    solved = workspace.keep(_Solved)
    held = {id: finding for id, finding in document.findings.items() if id not in nodes}
    # Comparing tables by value would be slow, so they go by identity and are kept alive.
    key = (id(document.nodes), id(document.chances), held, nodes, plan.read)
    if key != solved.key:
        solved.key, solved.document, solved.answers = key, document, {}
    for seen in product(*((None, *document.nodes[node].state_ids) for node in nodes)):
        if seen not in solved.answers:
            given = SetSituation(kind="set_situation", seen=dict(zip(nodes, seen, strict=True)))
            solved.answers[seen] = _beliefs(given.apply(document), plan, workspace)
        yield seen, solved.answers[seen]


def _beliefs(document: Document, plan: _Plan, workspace: Workspace) -> Beliefs | str:
    if not plan.read and not plan.varied.nodes:
        return {}
    try:
        with solving(document, workspace) as inference:
            beliefs = inference.beliefs()
    except DocumentError as error:
        if error.kind != "impossible":
            raise
        return str(error)
    return {name: beliefs[name] for name in (document.nodes[id].name for id in plan.read)}


def _table(plan: _Plan, answers: dict[Seen, Beliefs | str]) -> Behaviour:
    document, varied = plan.document, plan.varied
    variables = [document.variables[id] for id in varied.variables]
    worlds = list(product(*(range(len(each.choices)) for each in variables)))
    possible = [(a, world) for a in answers.values() if not isinstance(a, str) for world in worlds]
    cells = iter(_cells(plan, possible))
    rows = []
    for (seen, answer), world in product(answers.items(), worlds):
        row = BehaviourRow(
            seen=dict(zip(varied.nodes, seen, strict=True)),
            controls={v.id: v.choices[i].id for v, i in zip(variables, world, strict=True)},
            impossible=answer if isinstance(answer, str) else None,
        )
        if not isinstance(answer, str):
            each = next(cells)
            differs = len({_gist(cell) for cell in each.values()}) > 1
            row = row.but(beliefs=scale_beliefs(document, answer), cells=each, differs=differs)
        rows.append(row)
    return Behaviour(varied=varied, total=_total(document, varied), rows=rows)


def _cells(
    plan: _Plan, cases: Sequence[tuple[Beliefs, tuple[int, ...]]]
) -> list[dict[str, BehaviourCell]]:
    """Each personality runs through all the cases at once."""
    document, tree, count = plan.document, plan.tree, len(cases)
    world = {source: np.full(count, value) for source, value in world_now(document).items()}
    for column, id in enumerate(plan.varied.variables):
        world["world", id] = np.array([choices[column] for _, choices in cases], float)
    rows: list[dict[str, BehaviourCell]] = [{} for _ in cases]
    for personality in cast_of(document):
        mind = in_mind(document, tree, [beliefs for beliefs, _ in cases], personality)
        odds = {} if tree is NO_TREE else action_odds(tree, world | mind, count)
        for i, row in enumerate(rows):
            bands = {source[1]: int(at[i]) for source, at in mind.items() if source[0] == "band"}
            row[personality.id] = BehaviourCell(bands=bands, odds=odds_in(odds, i))
    return rows


def _gist(cell: BehaviourCell) -> tuple[object, ...]:
    doing = tuple((each.action, round(each.chance, 9)) for each in cell.odds)
    return doing or tuple(cell.bands.values())
