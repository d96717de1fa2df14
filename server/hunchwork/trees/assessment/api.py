"""Assessment in one call, for scripts and notebooks."""

from collections import deque
from collections.abc import Iterable
from functools import partial
from typing import Any, TypeVar

from hunchwork.errors import check_type
from hunchwork.tables.table import Table
from hunchwork.tables.typed import retarget
from hunchwork.trees.assessment.curve import Curve, trace_curve
from hunchwork.trees.assessment.examples import Examples
from hunchwork.trees.assessment.report import Assessment, assess
from hunchwork.trees.assessment.splits import Plan
from hunchwork.trees.learning import learn_tree

T = TypeVar("T")


def last(steps: Iterable[T]) -> T:
    return deque(steps, maxlen=1)[0]


def cross_validate(
    table: Table,
    target: str | None = None,
    *,
    folds: int = 10,
    test_share: float | None = None,
    seed: int = 0,
    **options: Any,
) -> Assessment:
    """Stratified cross-validation, or one split if `test_share` is given.

    `options`, such as `method`, are those of `learn_tree`.
    """
    plan = Plan(folds, test_share, seed)
    return last(assess(_examples(table, target), partial(learn_tree, **options), plan))


def learning_curve(
    table: Table,
    target: str | None = None,
    *,
    repeats: int | None = None,
    seed: int = 0,
    **options: Any,
) -> Curve:
    """Scores against training size, over random splits. `options` are those of `learn_tree`."""
    learn = partial(learn_tree, **options)
    return last(trace_curve(_examples(table, target), learn, repeats, seed))


def _examples(table: Table, target: str | None) -> Examples:
    check_type(table, Table, "read_table(file)")
    return Examples.of(table if target is None else retarget(table, target))
