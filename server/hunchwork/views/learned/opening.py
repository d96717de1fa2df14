"""Which part of a tree is drawn. However large the tree, it is a few hundred nodes at most."""

import heapq
from collections.abc import Sequence

from hunchwork.trees.learned import Branch, LearnedNode, LearnedTree
from hunchwork.views.learned.wording import in_reading_order

FAN = 6  # The branches that a node shows until more are asked for.
SMALL_TREE = 20  # Nodes in a tree that is always shown whole.
# A larger tree starts with as many tips and levels as can be read in a small pane.
FIRST_TIPS, FIRST_LEVELS = 7, 4
ALL_TIPS = 100
BY_HAND = 400  # The nodes that opening by hand may add.


def branch_count(node: LearnedNode) -> int:
    return int(node.tree.flat.nodes["children"][node.index])


class Opening:
    def __init__(self, tree: LearnedTree, is_all_open: bool) -> None:
        self._fans: dict[int, int] = {}  # How many branches each open node shows.
        self._kept: set[int] = set()  # Nodes that are shown even if they are not among the busiest.
        if is_all_open or tree.size <= SMALL_TREE:
            self._open_busiest(tree.root, ALL_TIPS, tree.depth, fan=5 * FAN)
        else:
            self._open_busiest(tree.root, FIRST_TIPS, FIRST_LEVELS, FAN)

    def _open_busiest(self, root: LearnedNode, most_tips: int, levels: int, fan: int) -> None:
        waiting, tips = [(0.0, root.index, root)], 1
        while waiting:
            _, index, node = heapq.heappop(waiting)
            added = min(branch_count(node), fan + 1) - 1
            if added >= 0 and tips + added <= most_tips and node.depth < levels:
                self._fans[index], tips = fan, tips + added
                for _, _, child in self.branches(node):
                    heapq.heappush(waiting, (-child.examples, child.index, child))

    def set_by_hand(self, wishes: Sequence[tuple[list[LearnedNode], int]]) -> None:
        """Each wish is the way to a node and how many branches to show. The first have priority."""
        folded = {way[-1].index for way, fan in wishes if fan == 0}
        room = BY_HAND
        for way, fan in wishes:
            if room > 0 and folded.isdisjoint(node.index for node in way):
                closed = [node for node in way[:-1] if node.index not in self._fans]
                room -= sum(min(branch_count(node), FAN) for node in closed)
                self.reveal(way)
                self._fans[way[-1].index] = min(fan, max(room, FAN))
                room -= min(branch_count(way[-1]), fan)
        for index in folded:
            self._fans.pop(index, None)

    def reveal(self, way: Sequence[LearnedNode]) -> None:
        """Show the last of these nodes, which lead down from the root."""
        self._kept.update(node.index for node in way)
        for node in way[:-1]:
            self.open(node)

    def open(self, node: LearnedNode) -> None:
        self._fans.setdefault(node.index, FAN)

    def branches(self, node: LearnedNode) -> list[Branch]:
        """Those that are drawn."""
        if not (fan := self._fans.get(node.index)):
            return []
        branches = node.branches
        if len(branches) > fan + 1:  # A stub for one branch would take as much room as the branch.
            weights = node.tree.flat.nodes["weight"][branches[0].node.index :][: len(branches)]
            busiest = set((-weights).argsort(stable=True)[:fan].tolist())
            branches = [
                b for i, b in enumerate(branches) if i in busiest or b.node.index in self._kept
            ]
        return in_reading_order(branches)
