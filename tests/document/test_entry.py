import numpy as np
import pytest

from hunchwork import HunchworkError
from hunchwork.document.entry import enter, parse_chance
from hunchwork.examples import example
from tests.support.documents import Desk


@pytest.mark.parametrize("text", ["0.37", "0,37", " .37 ", "37%", "37,0 %", "37 / 100", "3.7E-01"])
def test_a_chance_is_read_however_it_is_written(text):
    assert parse_chance(text) == 0.37


@pytest.mark.parametrize("text", ["", "nan", "-0.1", "37", "101%", "1/0", "1e999/1e999", "0.1.2"])
def test_what_is_not_a_chance_is_refused(text):
    with pytest.raises(HunchworkError):
        parse_chance(text)


@pytest.mark.parametrize("seed", range(20))
def test_typing_a_row_in_any_order_leaves_exactly_what_was_typed(seed):
    random = np.random.default_rng(seed)
    states = random.integers(2, 7)
    wanted = random.multinomial(100, np.ones(states) / states) / 100
    rows = random.dirichlet(np.ones(states), 1)
    order = random.permutation(states).tolist()
    for typed, column in enumerate(order):
        rows = enter(rows, column, wanted[None, column : column + 1], order[:typed])
        assert rows.sum() == pytest.approx(1)
    assert rows.tolist() == [wanted.tolist()]


def test_rounding_is_normalised_and_anything_more_is_left_to_be_flagged():
    rows = enter(np.zeros((2, 3)), 0, np.array([[0.333, 0.333, 0.333], [0.3, 0.3, 0.3]]))
    assert rows[0] == pytest.approx([1 / 3] * 3)
    assert rows[1].tolist() == [0.3, 0.3, 0.3]


def test_an_entry_made_before_the_table_changed_shape_is_refused():
    desk = Desk(example("locked-box"))
    stale = desk.document.chances["locked"].layout
    desk.do("move_state", node="trap", state="no", index=0, tab="theirs")
    with pytest.raises(HunchworkError, match="has just changed shape"):
        desk.do("enter_chances", node="locked", layout=stale, row=0, column=0, texts=[["1"]])
