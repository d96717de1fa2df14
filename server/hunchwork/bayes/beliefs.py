"""The answer to a query: every node's probabilities."""

from collections.abc import Iterator, Mapping

from hunchwork.bayes.network import Floats, Network
from hunchwork.errors import HunchworkError, suggest


class UnknownNode(HunchworkError, KeyError):
    """Also a KeyError, as a mapping's users expect."""

    __str__ = HunchworkError.__str__


class Beliefs(Mapping[str, tuple[float, ...]]):
    """Each node's probabilities, in state order. Later evidence and edits do not change it.

    `flat` holds them all in one read-only array, node after node in the network's order.
    """

    __slots__ = ("_network", "_numbers", "_spans", "flat")

    def __init__(self, network: Network, spans: dict[str, slice], flat: Floats) -> None:
        flat.setflags(write=False)
        self.flat = flat
        self._network, self._spans = network, spans
        self._numbers: tuple[float, ...] = tuple(flat.tolist())

    def __getitem__(self, node: str) -> tuple[float, ...]:
        try:
            return self._numbers[self._spans[node]]
        except KeyError:
            hint = suggest(node, self._spans)
            raise UnknownNode(f'There is no node named "{node}". {hint}') from None

    def __contains__(self, node: object) -> bool:
        return node in self._spans

    def __iter__(self) -> Iterator[str]:
        return iter(self._spans)

    def __len__(self) -> int:
        return len(self._spans)

    def __repr__(self) -> str:
        lines = []
        for variable in self._network:
            pairs = zip(variable.states, self[variable.name], strict=True)
            lines.append(f"  {variable.name}: " + ", ".join(f"{s} {p:.6g}" for s, p in pairs))
        return "\n".join(["Beliefs(", *lines, ")"])
