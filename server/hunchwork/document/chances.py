"""A node's probability table, and how its numbers survive changes of structure."""

import hashlib
import math
from typing import Self, TypeVar

import numpy as np
from numpy.typing import NDArray
from pydantic import ConfigDict, SkipValidation

from hunchwork.bayes.network import Floats
from hunchwork.bayes.rows import bad_rows
from hunchwork.document.records import ConflictError, Id, Model, Record

Flags = NDArray[np.bool_]
Scalar = TypeVar("Scalar", bound=np.generic)
Axis = tuple[Id, tuple[Id, ...]]  # A node's id, and the ids of its states in order.


class ChancesSummary(Model):
    rows: int
    unfilled: int
    bad: int


class Chances(Record):
    """The table of the node with the same id.

    `axes` lists the parents and then the node itself. Because they say by id what every number
    means, a table can follow any change to the nodes, and a stale one cannot pass for current.
    """

    model_config = ConfigDict(arbitrary_types_allowed=True)

    axes: tuple[Axis, ...]
    values: SkipValidation[Floats]  # One row per combination of parent states, first slowest.
    unfilled: SkipValidation[Flags]  # Rows that hold a placeholder, not the designer's numbers.
    totals: SkipValidation[Floats]  # How many cases each row was counted from, or 0 if it was not.

    @classmethod
    def even(cls, axes: tuple[Axis, ...]) -> Self:
        *parents, states = shape_of(axes)
        rows = math.prod(parents)
        values = np.full((rows, states), 1 / states)
        return cls.of(axes, values).but(unfilled=np.ones(rows, bool))

    @classmethod
    def of(cls, axes: tuple[Axis, ...], values: Floats) -> Self:
        unfilled, totals = np.zeros(len(values), bool), np.zeros(len(values))
        return cls(id=axes[-1][0], axes=axes, values=values, unfilled=unfilled, totals=totals)

    @property
    def layout(self) -> str:
        """Changes whenever row and column numbers come to mean something else."""
        return hashlib.blake2s(repr(self.axes).encode(), digest_size=6).hexdigest()

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Chances)
            and self.axes == other.axes
            and not self._rows_unlike(other).any()
        )

    def _rows_unlike(self, other: "Chances") -> Flags:
        return np.asarray(
            (self.values != other.values).any(axis=1)
            | (self.unfilled != other.unfilled)
            | (self.totals != other.totals)
        )

    def summary(self) -> ChancesSummary:
        return ChancesSummary(
            rows=len(self.values), unfilled=int(self.unfilled.sum()), bad=len(bad_rows(self.values))
        )

    def revert(self, before: Self, after: Self) -> Self:
        if not self.axes == before.axes == after.axes:
            raise ConflictError
        mine = before._rows_unlike(after)
        if (mine & self._rows_unlike(after)).any():
            raise ConflictError
        return self.but(
            values=np.where(mine[:, None], before.values, self.values),
            unfilled=np.where(mine, before.unfilled, self.unfilled),
            totals=np.where(mine, before.totals, self.totals),
        )

    def refit(self, axes: tuple[Axis, ...]) -> Self:
        """The same numbers under other parents or states."""
        wanted = dict(axes[:-1])
        held = list(self.axes[:-1])
        values = self.values.reshape(shape_of(self.axes))
        unfilled = self.unfilled.reshape(values.shape[:-1])
        totals = self.totals.reshape(values.shape[:-1])

        for position in reversed(range(len(held))):
            parent, states = held[position]
            if parent not in wanted:
                values, unfilled = _average_over(values, unfilled, position)
                totals = np.zeros(unfilled.shape)  # An average was counted from no cases.
                del held[position]
            elif states != wanted[parent]:
                placeholder = 1 / values.shape[-1]
                values = _follow_states(values, position, states, wanted[parent], placeholder)
                unfilled = _follow_states(unfilled, position, states, wanted[parent], True)
                totals = _follow_states(totals, position, states, wanted[parent], 0)
        if self.axes[-1] != axes[-1]:
            stays = [state in axes[-1][1] for state in self.axes[-1][1]]
            if not all(stays):
                totals = (totals * values[..., stays].sum(axis=-1)).round(9)
            values, unfilled = _follow_own_states(values, unfilled, self.axes[-1][1], axes[-1][1])

        # A new parent is an axis of length one, which broadcasting turns into copied rows.
        order = [parent for parent, _ in held]
        added = [parent for parent in wanted if parent not in order]
        order = [*added, *order]
        turn = [order.index(parent) for parent in wanted]
        spread = (None,) * len(added)
        shape = shape_of(axes)
        values = np.broadcast_to(values[spread].transpose([*turn, len(turn)]), shape)
        flags, counted = (
            np.broadcast_to(np.asarray(by_row)[spread].transpose(turn), shape[:-1]).flatten()
            for by_row in (unfilled, totals)
        )
        values = values.copy().reshape(-1, shape[-1])
        return self.but(axes=axes, values=values, unfilled=flags, totals=counted)


def shape_of(axes: tuple[Axis, ...]) -> list[int]:
    return [len(states) for _, states in axes]


def tidy(values: Floats) -> Floats:
    """Drop the last-digit noise of arithmetic, so that 1 - 0.7 is saved as 0.3."""
    rounded = values.round(12)
    return np.where((np.abs(rounded - values) < 4e-16) & (values > 1e-4), rounded, values)


def scale_to(values: Floats, totals: Floats) -> Floats:
    """Scale each row to its total. A row of zeros shares its total evenly."""
    shares = np.where(values.any(axis=-1, keepdims=True), values, 1.0)
    return tidy(shares / shares.sum(axis=-1, keepdims=True) * totals[..., None])


def _average_over(values: Floats, unfilled: Flags, axis: int) -> tuple[Floats, Flags]:
    # Placeholders must not dilute the numbers that the designer did give.
    none_filled = unfilled.all(axis=axis, keepdims=True)
    counted = (~unfilled | none_filled)[..., None]
    return tidy(values.mean(axis=axis, where=counted)), np.asarray(unfilled.all(axis=axis))


def _follow_states(
    array: NDArray[Scalar], axis: int, old: tuple[str, ...], new: tuple[str, ...], fresh: float
) -> NDArray[Scalar]:
    """Rearrange one axis from the old states to the new. New states hold `fresh`."""
    positions = {state: position for position, state in enumerate(old)}
    sources = np.array([positions.get(state, -1) for state in new])
    result = array.take(sources, axis=axis)
    np.moveaxis(result, axis, 0)[sources < 0] = fresh
    return result


def _follow_own_states(
    values: Floats, unfilled: Flags, old: tuple[str, ...], new: tuple[str, ...]
) -> tuple[Floats, Flags]:
    kept = _follow_states(values, -1, old, new, 0.0)
    lost = values[..., [state not in new for state in old]].any(axis=-1)
    shared_out = scale_to(kept, np.asarray(values.sum(axis=-1)))
    return np.where(np.asarray(lost)[..., None], shared_out, kept), unfilled | ~kept.any(axis=-1)
