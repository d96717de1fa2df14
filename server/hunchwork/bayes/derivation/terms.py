"""What a derivation is made of."""

from dataclasses import dataclass
from hashlib import blake2b
from typing import Literal, NamedTuple

Rule = Literal["table", "observed", "impossible", "bayes", "conditional", "total", "chain"]


class Fact(NamedTuple):
    """A node is in a state.

    With no state it is the node's uncertain finding, a clue: in effect an observed child of the
    node, whose table holds the finding's weights (Pearl, 1988, section 2.2.2).
    """

    node: str
    state: int | None


Facts = tuple[Fact, ...]


@dataclass(frozen=True)
class Term:
    """P(events | given), and any advice on how to work it out."""

    events: Facts
    given: Facts = ()
    split_by: str | None = None  # Sum over this node, as the denominator of Bayes' rule does.
    from_joint: bool = False  # Sum the joint distribution, which is short enough to write out.

    @property
    def key(self) -> str:
        """The same for as long as the names are."""
        return blake2b(repr(self).encode(), digest_size=8).hexdigest()


@dataclass(frozen=True)
class Step:
    """The term is the sum of the products, over the divisor if there is one."""

    term: Term
    rule: Rule
    products: list[list[Term]]
    divisor: Term | None = None
    summed: tuple[str, ...] = ()  # The nodes whose states tell the products apart.
    impossible: int = 0  # How many of their combinations cannot happen, and are left out.

    @property
    def parts(self) -> list[Term]:
        factors = [factor for product in self.products for factor in product]
        return [*factors, self.divisor] if self.divisor else factors


def known(facts: Facts) -> dict[str, int]:
    return {node: state for node, state in facts if state is not None}
