"""Turning a table's learned tree into a drawn one that decides the same."""

import numpy as np

from hunchwork.document.mind.steps import OTHERWISE, EnumerationTest, RangeTest, Step, Tree
from hunchwork.document.mind.world import WorldVariable
from hunchwork.document.model import Document
from hunchwork.document.nodes import State
from hunchwork.document.records import DocumentError, new_id, next_rank, unused_name
from hunchwork.document.sheets.building import raw_table
from hunchwork.document.sheets.learning import learner_options
from hunchwork.document.sheets.records import Sheet
from hunchwork.limits import MAX_NAME_LENGTH, MAX_STEPS
from hunchwork.tables.table import Categories, Column
from hunchwork.tables.typed import typed_table
from hunchwork.trees.learned import LearnedNode
from hunchwork.trees.learning import learn_tree


def draw_learned_tree(document: Document, sheet: str, tree: Tree) -> Document:
    specs = [column.spec for column in document.get(Sheet, sheet).columns]
    learned = learn_tree(
        typed_table(raw_table(document, sheet), specs), **learner_options(document, sheet)
    )
    if learned.size > MAX_STEPS:
        raise DocumentError(
            f"This tree has {learned.size:,} nodes, and a drawn one can have {MAX_STEPS:,}. "
            "Limit its depth first.",
            "limit",
        )
    nodes = [LearnedNode(learned, index) for index in range(learned.size)]
    ids = [new_id() for _ in nodes]
    variables: dict[str, WorldVariable] = {}
    steps: list[Step] = []

    def add(id: str, **fields: object) -> str:
        steps.append(Step.model_validate({"id": id, "tree": tree.id, **fields}))
        return id

    for node, id in zip(nodes, ids, strict=True):
        if (column := node.column) is None:
            add(id, action=_action(node))
            continue
        if column.name not in variables:
            variables[column.name] = _variable_for(document, column)
            document = document.put(variables[column.name])
        variable = variables[column.name]
        targets = {branch.key: ids[branch.node.index] for branch in node.branches}
        if node.threshold is not None:
            below = RangeTest(kind="range", variable=variable.id, most=node.threshold)
            add(id, test=below, exits={"yes": targets["low"], "no": targets["high"]})
            continue
        exits = {
            value.id: targets[value.name] for value in variable.values if value.name in targets
        }
        if len(exits) < len(variable.values):
            # As in the learned tree, a value with no branch gets this node's majority.
            exits[OTHERWISE] = add(new_id(), action=_action(node))
        add(id, test=EnumerationTest(kind="enumeration", variable=variable.id), exits=exits)
    ranked = (
        step.but(rank=rank) for rank, step in enumerate(steps, next_rank(document.steps.values()))
    )
    return document.put(tree.but(root=ids[0]), *ranked)


def _action(node: LearnedNode) -> str:
    answer = node.prediction
    return answer[:MAX_NAME_LENGTH] if isinstance(answer, str) else f"{answer:.12g}"


def _variable_for(document: Document, column: Column) -> WorldVariable:
    """The variable of that name, widened to the column's values, or else a new one."""
    holds = "enumeration" if isinstance(column, Categories) else "number"
    known = {variable.name: variable for variable in document.variables.values()}
    variable = known.get(column.name)
    is_new = variable is None or variable.holds != holds
    if variable is None or is_new:
        name, rank = unused_name(column.name, known), next_rank(known.values())
        variable = WorldVariable(id=new_id(), rank=rank, name=name).but(holds=holds)
    if isinstance(column, Categories):
        names = {value.name for value in variable.values}
        added = [State(id=new_id(), name=label) for label in column.labels if label not in names]
        return variable.but(values=(*variable.values, *added))
    ends = [float(np.nanmin(column.values)), float(np.nanmax(column.values))]
    ends += [] if is_new else [variable.least, variable.most]
    return variable.but(least=min(ends), most=max(ends))
