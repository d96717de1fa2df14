"""Keeping the subtrees of an earlier tree, where added rows cannot have changed them.

A subtree depends only on the weighted rows that reach it. So while the builder works its way down,
`Reuse` follows each node's twin in the earlier tree, stops it wherever those rows are as they were,
and afterwards grafts the twin's subtree on.
"""

import numpy as np

from hunchwork.jit import Flags, Ints, Records
from hunchwork.trees.induction.examples import UNKNOWN, Examples
from hunchwork.trees.induction.groups import Groups
from hunchwork.trees.induction.nodes import LEAF, FlatTree, joined

NO_TWIN = -1


class Twins:
    """Finds, in an earlier tree, the nodes that are reached by the same tests and branches."""

    def __init__(self, earlier: Records) -> None:
        self.nodes = earlier
        self._keys = _branch_keys(earlier["parent"], earlier)  # Breadth-first order sorts them.

    def test_alike(self, nodes: Records, twins: Ints) -> Flags:
        """A threshold may have moved towards a new value, if it parts the old rows as before."""
        below, above, attribute = (
            nodes[field] == self.nodes[field][twins] for field in ("below", "above", "attribute")
        )
        is_leaf = nodes["attribute"] == LEAF
        alike: Flags = (twins != NO_TWIN) & attribute & (below | above | is_leaf)
        return alike

    def of_children(self, parents: Ints, children: Records) -> Ints:
        """`parents` has, for each child, its parent's twin if they test alike."""
        keys = _branch_keys(parents, children)
        places = self._keys.searchsorted(keys).clip(max=len(self._keys) - 1)
        return np.where((parents != NO_TWIN) & (self._keys[places] == keys), places, NO_TWIN)


class Reuse:
    """`earlier` was grown from the first `old_rows` rows, and is in the codes of `examples`.

    Its nodes that are `outdated` have to be examined again whatever reaches them.
    """

    def __init__(
        self, examples: Examples, earlier: FlatTree, old_rows: int, outdated: Flags
    ) -> None:
        self._examples, self._earlier, self._old_rows = examples, earlier, old_rows
        self._outdated, self._finder = outdated, Twins(earlier.nodes)
        self._has_gaps = bool(examples.codes.size and examples.codes.min() == UNKNOWN)
        # For each node of the current level: its twin, and whether old rows weigh what they did.
        self._twins, self._is_steady = np.zeros(1, np.int64), np.ones(1, bool)
        self._kept: list[Ints] = []  # By level, the twins to graft on.

    def narrow(self, groups: Groups, opened: Ints) -> Ints:
        """Those of a level's open nodes that have to be examined."""
        is_kept = self._is_steady & ~self._outdated[self._twins]
        new_places = (groups.rows >= self._old_rows).nonzero()[0]
        is_kept[groups.starts.searchsorted(new_places, "right") - 1] = False
        self._kept.append(np.where(is_kept, self._twins, NO_TWIN))
        return opened[~is_kept[opened]]

    def descend(self, groups: Groups, nodes: Records, children: Records) -> None:
        parents = children["parent"]
        alike = np.where(self._finder.test_alike(nodes, self._twins), self._twins, NO_TWIN)
        self._twins = self._finder.of_children(alike[parents], children)
        self._is_steady = self._is_steady[parents] & (self._twins != NO_TWIN)
        if self._has_gaps:
            has_shifted = children["share"] != self._earlier.nodes["share"][self._twins]
            self._is_steady &= ~(has_shifted & self._shares_rows_out(groups, nodes)[parents])

    def _shares_rows_out(self, groups: Groups, nodes: Records) -> Flags:
        """Whether each node has an old row whose value for its test is unknown."""
        owners = np.repeat(np.arange(len(nodes)), np.diff(groups.starts))
        codes = self._examples.codes[nodes["attribute"][owners], groups.rows]
        is_shared = (codes == UNKNOWN) & (groups.rows < self._old_rows)
        return np.bincount(owners[is_shared], minlength=len(nodes)) > 0

    def graft(self, top: FlatTree) -> tuple[FlatTree, int]:
        """The whole tree, from the part that the builder made, and how many nodes were kept."""
        old, twins, made = self._earlier, np.concatenate(self._kept), len(top.nodes)
        pool = joined([top.nodes, old.nodes])
        pool["first_count"][made:] += len(top.counts)
        stubs = (twins != NO_TWIN).nonzero()[0]
        stand_ins = np.arange(len(pool))
        stand_ins[stubs] = made + twins[stubs]
        pool["share"][stand_ins[stubs]] = top.nodes["share"][stubs]
        widths = np.concatenate([_child_counts(top.nodes), _child_counts(old.nodes)])
        firsts = widths.cumsum() - widths + 1
        firsts[made:] += 1  # Past the earlier root, which is nobody's child.
        levels = [stand_ins[:1]]
        while len(below := _spans(firsts[levels[-1]], widths[levels[-1]])):
            levels.append(stand_ins[below])
        order = np.concatenate(levels)
        nodes = pool.take(order)
        nodes["parent"][1:] = np.repeat(np.arange(len(nodes)), widths[order])
        counts = joined([top.counts, old.counts]).take(
            _spans(nodes["first_count"], nodes["classes"])
        )
        nodes["first_count"] = nodes["classes"].cumsum() - nodes["classes"]
        return FlatTree(nodes, counts), int((order >= made).sum())


def _branch_keys(parents: Ints, children: Records) -> Ints:
    keys: Ints = (parents.astype(np.int64) << 32) + children["code"]
    return keys


def _child_counts(nodes: Records) -> Ints:
    return np.bincount(nodes["parent"][1:], minlength=len(nodes))


def _spans(firsts: Ints, lengths: Ints) -> Ints:
    """The ranges that start at `firsts`, one after another."""
    shifts = (firsts - lengths.cumsum() + lengths).repeat(lengths)
    places: Ints = shifts + np.arange(len(shifts))
    return places
