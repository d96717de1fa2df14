"""An example table's rows, as situations to try a drawn tree on."""

import math
from collections.abc import Sequence

import numpy as np

from hunchwork.bayes.inference import Inference
from hunchwork.document.mind.features import (
    Feature,
    features_of,
    finder,
    has_value,
    node_as_variable,
    read_column,
)
from hunchwork.document.mind.personalities import Personality
from hunchwork.document.mind.sampling import UNSEEN, Sample, minds, most_solved, sample_situations
from hunchwork.document.model import Document
from hunchwork.document.records import DocumentError, in_order
from hunchwork.document.sheets.cells import read_cells
from hunchwork.document.sheets.records import Sheet
from hunchwork.limits import MAX_TUNED_ROWS
from hunchwork.tables.raw import RawTable
from hunchwork.tables.typed import typed_table
from hunchwork.trees.drawn.model import DrawnTree, Floats, Source
from hunchwork.wording import count as counted


def table_situations(
    document: Document,
    tree: DrawnTree,
    personality: Personality,
    sheet: Sheet,
    rng: np.random.Generator,
) -> Sample:
    """Columns give the variables, beliefs and bands of the same name, and observe the nodes of the
    same name. What the table does not give is sampled."""
    features, find = features_of(document, tree), finder(column.name for column in sheet.columns)
    given = {feature: name for feature in features if (name := find(feature.name))}
    inferred = [f for f in features if f not in given and f.source[0] != "world"]
    nodes = in_order(document.nodes.values()) if inferred else []
    observed = {i: name for i, node in enumerate(nodes) if (name := find(node.name))}
    if not given and not observed:
        wanted = f": {_listed([feature.name for feature in features])}" if features else ""
        raise DocumentError(
            f"No column of {sheet.name} is named after what the tree tests{wanted}."
        )

    order, remarks = document.rows[sheet.id].order, []
    patterns = math.prod(len(nodes[i].states) + 1 for i in observed)
    is_slow = observed and patterns > most_solved(document)
    most = most_solved(document) if is_slow else MAX_TUNED_ROWS
    if len(order) > most:
        remarks.append(f"{most:,} of the {len(order):,} rows were picked at random.")
        order = rng.choice(order, most, replace=False)
    if not len(order):
        raise DocumentError(f"{sheet.name} has no rows.")
    used = [c for c in sheet.columns if c.name in {*given.values(), *observed.values()}]
    cells = read_cells(document, sheet.id, [column.id for column in used], order)
    specs = [column.but(role="attribute").spec for column in used]
    table = typed_table(RawTable([column.name for column in used], cells), specs)

    found = {f.source: read_column(f.variable, table[name]) for f, name in given.items()}
    unfit = {name: np.isnan(found[feature.source]) for feature, name in given.items()}
    if observed:
        seen = np.full((len(order), len(nodes)), UNSEEN)
        for i, name in observed.items():
            states = read_column(node_as_variable(nodes[i]), table[name])
            seen[:, i] = np.nan_to_num(states, nan=UNSEEN)
            unfit[name] = np.isnan(states) & has_value(table[name])
        mind = minds(document, Inference(document.network), tree, personality, seen)
        found |= {feature.source: mind[feature.source] for feature in inferred}
    faults = {
        f"{name} is blank or has a value that does not fit": bad for name, bad in unfit.items()
    }
    if observed:
        faults["the observations are impossible together"] = np.isnan(found[inferred[0].source])
    fits = ~np.any(list(faults.values()), axis=0)
    left_out = [
        f"Left out {counted(int(bad.sum()), 'row')} where {fault}."
        for fault, bad in faults.items()
        if bad.any()
    ]
    if not (size := int(fits.sum())):
        raise DocumentError(f"No row of {sheet.name} can be used. {' '.join(left_out)}")
    found = {source: values[fits] for source, values in found.items()}
    remarks += left_out + _unmatched(sheet, [c.name for c in used], features, found)
    if len(found) < len(features):
        found = sample_situations(document, tree, personality, size, rng).situations | found
    return Sample(found, size, tuple(remarks))


def _unmatched(
    sheet: Sheet, used: list[str], features: list[Feature], found: dict[Source, Floats]
) -> list[str]:
    missing = [feature.name for feature in features if feature.source not in found]
    spare = [c.name for c in sheet.columns if c.name not in used and c.role != "target"]
    lists = {"Sampled, for want of a column": missing, "Columns not used": spare}
    return [f"{title}: {_listed(names)}." for title, names in lists.items() if names]


def _listed(names: Sequence[str], most: int = 8) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if names[most:] else "")
