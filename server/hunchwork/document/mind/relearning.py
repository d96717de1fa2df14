"""Example tables generated from a drawn tree, and fresh situations to judge what they teach."""

from itertools import cycle, islice
from typing import Annotated

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from hunchwork.document.fitting.linked import fitted
from hunchwork.document.mind.compiling import compile_tree
from hunchwork.document.mind.features import Feature, features_of, finder, has_value, read_cell
from hunchwork.document.mind.personalities import Personality, Share
from hunchwork.document.mind.sampling import personality_of, sample_situations
from hunchwork.document.model import Document
from hunchwork.document.records import DocumentError, Id, Index, Model, unused_name
from hunchwork.document.sheets.building import add_sheet
from hunchwork.document.sheets.records import Sheet, SheetColumn
from hunchwork.document.sheets.rules import check_size
from hunchwork.limits import MAX_GENERATED_ROWS, MAX_IRRELEVANT_COLUMNS, MAX_NAME_LENGTH
from hunchwork.tables.table import Categories, Column, Table
from hunchwork.trees.branches import write_threshold
from hunchwork.trees.drawn.comparing import Axis
from hunchwork.trees.drawn.model import DrawnTree, Floats, Source
from hunchwork.trees.drawn.running import Runner

IRRELEVANT = {
    "Coin": ("heads", "tails"),
    "Lucky number": tuple(str(number) for number in range(1, 100)),
    "Hat colour": ("red", "green", "blue"),
    "Moon": ("new", "waxing", "full", "waning"),
}


class Recipe(Model):
    rows: Annotated[int, Field(ge=1, le=MAX_GENERATED_ROWS)] = 100
    noise: Share = 0  # The chance that a row's action is swapped for another.
    irrelevant: Annotated[int, Field(ge=0, le=MAX_IRRELEVANT_COLUMNS)] = 0
    seed: Index = 0
    personality: Id | None = None


def _as_written(
    document: Document, tree: DrawnTree, who: Personality, count: int, rng: np.random.Generator
) -> dict[Source, Floats]:
    """Beliefs are rounded before the tree is run, so that each action follows from its own row."""
    situations = sample_situations(document, tree, who, count, rng).situations
    return {s: values.round(4) if s[0] == "belief" else values for s, values in situations.items()}


def generate_table(document: Document, tree_id: str, sheet: str, recipe: Recipe) -> Document:
    compiled = compile_tree(document, tree_id)
    tree, features = compiled.tree, features_of(document, compiled.tree)
    name = f"{compiled.name[: MAX_NAME_LENGTH - 10]} examples"
    check_size(name, recipe.rows, len(features) + recipe.irrelevant + 1)
    # Apart, so that adding noise or a column leaves the rest of the table as it was.
    world, rolls, noise, extras = np.random.default_rng(recipe.seed).spawn(4)
    who = personality_of(document, recipe.personality)
    situations = _as_written(fitted(document), tree, who, recipe.rows, world)
    taken = Runner(tree).run_all(situations, recipe.rows, rolls).actions
    if undecided := taken.count(None):
        raise DocumentError(
            f"{compiled.name} comes to no action in {undecided:,} of the {recipe.rows:,} rows. "
            "Finish its loose branches and broken tests first."
        )
    actions = sorted({action for id in tree.reachable if (action := tree.steps[id].action)})
    positions = {action: position for position, action in enumerate(actions)}
    labels = np.array([positions[action] for action in taken if action])
    shifts = noise.integers(1, max(2, len(actions)), recipe.rows)
    labels = (labels + shifts * (noise.random(recipe.rows) < recipe.noise)) % len(actions)

    columns: dict[str, SheetColumn] = {}
    cells: list[list[str]] = []

    def add(wanted: str, texts: list[str], is_number: bool = False, **more: object) -> None:
        name = unused_name(wanted, columns)
        column = SheetColumn(id=f"c{len(columns)}", name=name, is_kind_fixed=True)
        columns[name] = column.but(kind="number" if is_number else "category", **more)
        cells.append(texts)

    for feature in features:
        axis = _tested_axis(feature, situations[feature.source], None)
        add(feature.name, np.array(axis.texts, object)[axis.positions].tolist(), axis.is_number)
    for wanted, texts in islice(cycle(IRRELEVANT.items()), recipe.irrelevant):
        add(wanted, extras.choice(texts, recipe.rows).tolist(), texts[0].isdigit())
    add("Action", [actions[label] for label in labels], role="target")
    return add_sheet(document, sheet, name, list(columns.values()), cells)


def covered_by(document: Document, tree: DrawnTree, sheet: Sheet) -> dict[str, Feature]:
    """By column, what the tree tests; or nothing, unless the table has a column for all of it."""
    find = finder(column.name for column in sheet.columns if column.role != "target")
    features = features_of(document, tree)
    found = {name: feature for feature in features if (name := find(feature.name))}
    return found if len(found) == len(features) else {}


def fresh_axes(
    document: Document,
    tree: DrawnTree,
    features: dict[str, Feature],
    table: Table,
    who: Personality,
    count: int,
) -> dict[str, Axis]:
    """New situations. A column that the drawn tree does not test is drawn from its own cells."""
    rng = np.random.default_rng(0)  # No table has seen these: each is made from a spawned stream.
    situations = _as_written(document, tree, who, count, rng)
    columns = {column.name: column for column in table.columns if column.role == "attribute"}
    axes = {
        name: _tested_axis(feature, situations[feature.source], columns.pop(name, None))
        for name, feature in features.items()
    }
    for name, column in columns.items():
        if len(rows := np.flatnonzero(has_value(column))):
            axes[name] = _other_axis(column.take(rng.choice(rows, count)))
    return axes


def _other_axis(column: Column) -> Axis:
    if isinstance(column, Categories):
        return Axis(column.labels, np.array(column.labels), column.codes.astype(np.intp), False)
    numbers, positions = np.unique(column.values, return_inverse=True)
    return Axis([write_threshold(n) for n in numbers.tolist()], numbers, positions, True)


def _tested_axis(feature: Feature, sampled: Floats, column: Column | None) -> Axis:
    values, positions = np.unique(sampled, return_inverse=True)
    texts = [feature.write(value) for value in values.tolist()]
    cells: NDArray[np.generic] = values
    if column is not None and (isinstance(column, Categories) or not feature.is_number):
        # The table may spell a value in its own way, such as "true" or 1 for "yes".
        known = _other_axis(column).cells
        spelt = {read_cell(feature.variable, cell): cell for cell in known.tolist()}
        unseen = "" if isinstance(column, Categories) else np.nan
        cells = np.array([spelt.get(value, unseen) for value in values.tolist()])
    return Axis(texts, cells, positions, feature.is_number, feature.source, values)
