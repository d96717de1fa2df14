"""The Bayesian Interchange Format, as bnlearn, JavaBayes, aGrUM and pgmpy write it."""

import re
from collections import Counter
from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter

from hunchwork.bayes.network import Network, Variable
from hunchwork.errors import HunchworkError, join_words, suggest
from hunchwork.formats.bif_syntax import BifFile, ProbabilityBlock
from hunchwork.formats.bif_table import TableReader
from hunchwork.formats.imported import ImportedNetwork
from hunchwork.limits import MAX_NETWORK_CELLS, MAX_TABLE_CELLS

StateIndices = dict[str, dict[str, int]]

_PROPERTY = re.compile(r'[\s"]*+(\w++)[\s"=]*+(.*)', re.DOTALL)
_COORDINATE = r"\s*+([-+]?\d{1,9}+(?:\.\d*+)?+(?:[eE]-\d++)?+)\s*+"
_POSITION = re.compile(rf"\({_COORDINATE},?{_COORDINATE}\)")
# What bnlearn and pgmpy write when there is nothing to say.
_PLACEHOLDERS = ("", "unknown", "None")


def read_bif(text: str) -> ImportedNetwork:
    """Read a network. Anything wrong or missing is refused, with its node and line."""
    file = BifFile(text)
    if not file.variables:
        raise HunchworkError("This BIF file declares no variables.")
    states = _index_states(file)
    blocks = _index_probabilities(file, states)
    _refuse_cycles(file, blocks)
    _refuse_huge_tables(file, states)
    variables = []
    for declared in file.variables:
        if (block := blocks.get(declared.name)) is None:
            raise file.error(declared.offset, f'{declared.name} has no "probability" block.')
        parent_states = [states[parent] for parent in block.parents]
        table = TableReader(file, block, len(declared.states), parent_states).read()
        variables.append(Variable(declared.name, declared.states, block.parents, table))
    return _with_properties(file, Network(variables))


def _index_states(file: BifFile) -> StateIndices:
    states: StateIndices = {}
    for block in file.variables:
        if block.name in states:
            raise file.error(block.offset, f"{block.name} is declared twice.")
        if not block.name.strip():
            raise file.error(block.offset, "a variable has an empty name.")
        if not block.states:
            raise file.error(block.offset, f"{block.name} has no states.")
        states[block.name] = indices = {state: i for i, state in enumerate(block.states)}
        if "" in indices:
            raise file.error(block.offset, f"{block.name} has a state with an empty name.")
        if len(indices) < len(block.states):
            repeated = _most_repeated(block.states)
            raise file.error(block.offset, f'{block.name} lists the state "{repeated}" twice.')
    return states


def _index_probabilities(file: BifFile, states: StateIndices) -> dict[str, ProbabilityBlock]:
    blocks: dict[str, ProbabilityBlock] = {}
    for block in file.probabilities:
        for name in (block.name, *block.parents):
            if name not in states:
                problem = f'the table of {block.name} names "{name}", which is not declared.'
                raise file.error(block.offset, f"{problem} {suggest(name, states)}")
        if block.name in blocks:
            raise file.error(block.offset, f'{block.name} has a second "probability" block.')
        if len(set(block.parents)) < len(block.parents):
            repeated = _most_repeated(block.parents)
            raise file.error(block.offset, f"{block.name} lists the parent {repeated} twice.")
        blocks[block.name] = block
    return blocks


def _most_repeated(names: Iterable[str]) -> str:
    return Counter(names).most_common(1)[0][0]


def _refuse_cycles(file: BifFile, blocks: dict[str, ProbabilityBlock]) -> None:
    # Only a node with children can lie on a cycle.
    with_children = {parent for block in blocks.values() for parent in block.parents}
    graph = {name: block.parents for name, block in blocks.items() if name in with_children}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        cycle = error.args[1]
        shown = " -> ".join(cycle if len(cycle) <= 12 else [*cycle[:10], "...", cycle[-1]])
        raise file.error(blocks[cycle[0]].offset, f"the arcs form a cycle: {shown}.") from None


def _refuse_huge_tables(file: BifFile, states: StateIndices) -> None:
    """One `default` line can stand for any number of rows, so count before allocating."""
    total = 0
    for block in file.probabilities:
        cells = 1
        for name in (block.name, *block.parents):
            cells *= len(states[name])
            if cells > MAX_TABLE_CELLS:
                problem = f"the table of {block.name} would pass the limit of {MAX_TABLE_CELLS:,}"
                raise file.error(block.offset, f"{problem} cells. Give it fewer parents.")
        total += cells
        if total > MAX_NETWORK_CELLS:
            problem = f"with {block.name}, the tables pass the limit of {MAX_NETWORK_CELLS:,}"
            raise file.error(block.offset, f"{problem} cells in all.")


def _with_properties(file: BifFile, network: Network) -> ImportedNetwork:
    positions: dict[str, tuple[float, float]] = {}
    titles: dict[str, str] = {}
    notes: dict[str, str] = {}
    left_out: set[str] = set()
    for block in file.variables:
        for found in filter(None, map(_PROPERTY.match, block.properties)):
            key, value = found[1].lower(), found[2].rstrip().removesuffix('"')
            if key == "position" and (position := _POSITION.match(value)):
                positions[block.name] = float(position[1]), float(position[2])
            elif key in ("label", "title"):
                titles[block.name] = value
            elif key in ("description", "comment"):
                notes[block.name] = value
            elif value not in _PLACEHOLDERS:
                left_out.add(found[1])
    remark = f"These node properties were left out: {join_words(sorted(left_out))}."
    name = "" if file.name in _PLACEHOLDERS else file.name
    return ImportedNetwork(network, name, positions, titles, notes, (remark,) if left_out else ())
