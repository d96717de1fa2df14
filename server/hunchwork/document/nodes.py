"""The nodes of the network, and what has been observed about them."""

from typing import Annotated, Literal, Self

from pydantic import Field

from hunchwork.document.records import DocumentError, Id, Model, Name, Record, Text


class State(Model):
    id: Id
    name: Name


YES_NO = (State(id="yes", name="yes"), State(id="no", name="no"))


class Node(Record):
    rank: int = 0
    name: Name
    title: Text = ""
    note: Text = ""
    states: Annotated[tuple[State, ...], Field(min_length=1)]
    parents: tuple[Id, ...] = ()

    @property
    def state_ids(self) -> tuple[str, ...]:
        return tuple(state.id for state in self.states)

    def state(self, state_id: str) -> State:
        for state in self.states:
            if state.id == state_id:
                return state
        raise DocumentError(f"That state of {self.name} has been removed.", "gone", [self.id])


class Finding(Record):
    """Evidence about the node with the same id, as a likelihood for some of its states."""

    rank: int = 0
    kind: Literal["is", "not", "likelihood"]
    weights: dict[Id, Annotated[float, Field(ge=0)]]

    def likelihood(self, node: Node) -> list[float]:
        # A state added after an observation was not the one seen, but nothing has ruled it out.
        unlisted = 0.0 if self.kind == "is" else 1.0
        return [self.weights.get(state.id, unlisted) for state in node.states]

    def within(self, node: Node) -> Self | None:
        """What is left of it after a change to the node's states, if it still says anything."""
        states = set(node.state_ids)
        kept = self.but(weights={id: weight for id, weight in self.weights.items() if id in states})
        return kept if kept.weights and any(kept.likelihood(node)) else None
