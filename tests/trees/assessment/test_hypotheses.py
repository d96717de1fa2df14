import numpy as np
import pytest

from hunchwork.trees.assessment.examples import Examples
from hunchwork.trees.assessment.hypotheses import hypothesis_space, write_power
from tests.support.assessed import categories, numbers, ruled_table, table_of

TIMES = "\N{MULTIPLICATION SIGN}"


def test_six_booleans_allow_two_to_the_sixty_four_functions():
    table = ruled_table(12)
    space = hypothesis_space(Examples.of(table))
    distinct = set(zip(*(column.codes for column in table.columns[:6]), strict=True))
    assert (space.situations, space.covered) == (64, len(distinct))
    assert space.hypotheses == f"1.8 {TIMES} 10^19"


def test_numbers_count_as_the_values_seen_and_incomplete_rows_cover_nothing():
    table = table_of(
        categories("a", [0, 0, 1, -1]),
        numbers("x", [0.0, -0.0, 2.5, 7]),
        numbers("empty", [np.nan] * 4),
        categories("y", [0, 0, 1, 2]),
    )
    space = hypothesis_space(Examples.of(table))
    assert (space.situations, space.covered) == (6, 2)
    assert (space.hypotheses, space.remaining) == ("729", "81")
    assert "x" in space.numeric


@pytest.mark.parametrize(
    ("base", "exponent", "written"),
    [
        (2, 0, "1"),
        (1, 10**400, "1"),
        (2, 16, "65,536"),
        (10, 12, f"1.0 {TIMES} 10^12"),
        (2, 2**20, "a number with 315,653 digits"),
        (10, 10**5000, f"a number with 1.0 {TIMES} 10^5000 digits"),
    ],
    ids=range(6),
)
def test_powers_of_any_size_are_written_without_being_worked_out(base, exponent, written):
    assert write_power(base, exponent) == written
