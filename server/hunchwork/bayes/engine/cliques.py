"""From an elimination order to a junction tree.

Each variable has a bucket (Dechter 1999): a clique that multiplies the factors and messages in
which the variable is the first to go, and sums it out. Every operand costs a pass over the
clique, so small operands are first multiplied together in smaller cliques (Shenoy 1997).
No clique's table is ever stored, only the messages between cliques.
"""

import numpy as np

from hunchwork.bayes.engine.factors import Scopes
from hunchwork.jit import Ints, Records, kernel, subroutine

BLOCK = 1024  # Entries computed at a time, so that they stay in the processor's nearest cache.
SHORTEST_BLOCK = 16
SMALL = 64  # A clique of fewer entries is not worth splitting.

CLIQUE = np.dtype(
    [
        ("bucket", np.int64),  # The row of `buckets` that the masks of its links refer to.
        ("mask", np.int64),  # Bit i is set if it has that row's variable i. Bit 0 varies slowest.
        ("first", np.int64),  # Its operands are links[first:out].
        ("out", np.int64),  # The link to its own message.
        ("blocks", np.int64),  # Its entries are `blocks` blocks of `length`.
        ("length", np.int64),
        ("root", np.bool_),
        ("wanted", np.bool_),  # Whether some belief is read from it or from below it.
        ("stamp", np.int64),  # The revision at which its message was computed.
        ("due", np.bool_),  # Whether the way down has to look at it.
    ],
    align=True,
)

LINK = np.dtype(
    [
        ("source", np.int64),  # The factor in `Scopes`, or the clique that sends the message.
        ("factor", np.int64),  # The factor's number in `Factors`, or -1 for a message.
        ("mask", np.int64),  # Its variables.
        ("start", np.int64),  # Where its entries begin among the factors or the messages.
        ("size", np.int64),  # How many there are.
        ("outer", np.int64),  # These four are described in indexing.py.
        ("inner", np.int64),
        ("run", np.int64),
        ("step", np.int64),
    ]
)


def build_cliques(scopes: Scopes, buckets: Ints) -> tuple[Records, Records]:
    """The cliques, children before parents, and their links."""
    count = len(scopes.cards)
    # n buckets share at most 3n operands, and each further clique leaves at least one fewer.
    cliques, links = np.empty(3 * count, CLIQUE), np.empty(8 * count, LINK)
    ranks, waiting = np.empty(count, np.int64), np.empty((6 * count, 2), np.int64)
    _sort_buckets(buckets, ranks)
    made = _build(
        scopes.cards,
        scopes.ids,
        scopes.members,
        buckets,
        ranks,
        waiting,
        np.empty((3 * count, 2), np.int64),
        cliques,
        links,
    )
    return cliques[: made[0]], links[: made[1]]


@kernel
def _sort_buckets(buckets: Ints, ranks: Ints) -> None:
    """Note each variable's step in `ranks`, and sort each bucket by it.

    With one order of variables everywhere, messages line up with cliques in long runs.
    """
    for step in range(len(ranks)):
        ranks[buckets[step, 0]] = step
    for step in range(len(ranks)):
        i = 1
        while buckets[step, i] >= 0:
            variable = buckets[step, i]
            j = i
            while ranks[buckets[step, j - 1]] > ranks[variable]:
                buckets[step, j] = buckets[step, j - 1]
                j -= 1
            buckets[step, j] = variable
            i += 1


@subroutine
def _size(cards: Ints, bucket: Ints, mask: int) -> int:
    size, i = 1, 0
    while mask >> i:
        if mask >> i & 1:
            size *= cards[bucket[i]]
        i += 1
    return size


@subroutine
def _mask(bucket: Ints, scope: Ints) -> int:
    """The places in `bucket` of the variables in `scope`, which ends at -1."""
    mask, j = 0, 0
    while scope[j] >= 0:
        i = 0
        while bucket[i] != scope[j]:
            i += 1
        mask |= 1 << i
        j += 1
    return mask


@subroutine
def _next_clique(cards: Ints, bucket: Ints, operands: Ints, whole: int) -> int:
    """The smallest operand with its cheapest partner, or `whole` if that would save little."""
    limit = _size(cards, bucket, whole)
    if limit < SMALL or len(operands) < 3:
        return whole
    smallest, least = 0, limit
    for i in range(len(operands)):
        size = _size(cards, bucket, operands[i, 1])
        if size < least:
            smallest, least = i, size
    best, least = whole, limit // 3 + 1
    for i in range(len(operands)):
        union = operands[i, 1] | operands[smallest, 1]
        size = _size(cards, bucket, union)
        if i != smallest and size < least:
            best, least = union, size
    return best


@subroutine
def _block_length(cards: Ints, bucket: Ints, mask: int) -> int:
    """The entries spanned by as many of a clique's last variables as fit in a block."""
    length = _size(cards, bucket, mask)
    while length > BLOCK and mask & (mask - 1):
        mask &= mask - 1
        shorter = _size(cards, bucket, mask)
        if shorter < SHORTEST_BLOCK:
            break
        length = shorter
    return length


@kernel
def _build(
    cards: Ints,
    ids: Ints,
    members: Ints,
    buckets: Ints,
    ranks: Ints,
    waiting: Ints,
    operands: Ints,
    cliques: Records,
    links: Records,
) -> tuple[int, int]:
    """Fill `cliques` and `links`, apart from their indexes, and return how many of each.

    For n variables, operand f < 2n is a factor and 2n + c is the message of clique c.
    `waiting[:, 0]` links each bucket's operands into a list, whose head is `waiting[step, 1]`.
    `operands` holds (operand, mask) for the bucket in hand.
    """
    count = len(cards)
    for step in range(count):
        waiting[step, 1] = -1
    for factor in range(2 * count):
        step, j = count, 0
        while members[factor, j] >= 0:
            variable = members[factor, j]
            step = ranks[variable] if ranks[variable] < step else step
            j += 1
        waiting[factor, 0], waiting[step, 1] = waiting[step, 1], factor

    made = linked = 0
    for step in range(count):
        bucket = buckets[step]
        left, whole, operand = 0, 0, waiting[step, 1]
        while operand >= 0:
            if operand < 2 * count:
                mask = _mask(bucket, members[operand])
            else:
                mask = _mask(bucket, buckets[cliques[operand - 2 * count]["bucket"]][1:])
            operands[left, 0], operands[left, 1] = operand, mask
            left, whole, operand = left + 1, whole | mask, waiting[operand, 0]

        mask = 0
        while mask != whole:
            mask = _next_clique(cards, bucket, operands[:left], whole)
            clique = cliques[made]
            clique["bucket"], clique["mask"], clique["first"] = step, mask, linked
            clique["length"] = _block_length(cards, bucket, mask)
            clique["blocks"] = _size(cards, bucket, mask) // clique["length"]
            clique["root"] = mask == whole == 1
            # The clique takes every operand that it covers, and then its own message.
            operands[left, 0] = 2 * count + made
            operands[left, 1] = mask - 1 if mask == whole else mask
            kept = 0
            for i in range(left + 1):
                operand, covers = operands[i, 0], operands[i, 1]
                if not covers & ~mask:
                    link = links[linked]
                    is_factor = operand < 2 * count
                    link["source"] = operand if is_factor else operand - 2 * count
                    link["factor"] = ids[operand] if is_factor else -1
                    link["mask"], link["size"] = covers, _size(cards, bucket, covers)
                    linked += 1
                if covers & ~mask or i == left:
                    operands[kept, 0], operands[kept, 1] = operand, covers
                    kept += 1
            clique["out"] = linked - 1
            left, made = kept, made + 1

        if whole != 1:
            operand, parent = 2 * count + made - 1, ranks[bucket[1]]
            waiting[operand, 0], waiting[parent, 1] = waiting[parent, 1], operand
    return made, linked
