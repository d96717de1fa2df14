"""Example tables, checked against plain lists of rows."""

from contextlib import suppress
from random import Random

import numpy as np
import pytest

from hunchwork import HunchworkError
from hunchwork.document.changes import changes_between
from hunchwork.document.model import Document
from hunchwork.document.sheets.building import add_raw_table, raw_table
from hunchwork.document.sheets.records import BLOCK_ROWS
from hunchwork.examples import example
from hunchwork.formats.hunch import read_hunch, write_hunch
from hunchwork.tables.contradictions import contradictory_rows
from hunchwork.tables.raw import RawTable
from hunchwork.tables.table import Categories
from hunchwork.tables.typed import typed_table
from hunchwork.views.base import Workspace
from hunchwork.views.sheets.typed import typed
from hunchwork.web.messages import VIEWS
from hunchwork.web.packing import pack, unpack
from tests.support.documents import Desk

T = "examples"
WORDS = ["yes", "Yes", "no", "", "?", "é", "None"]


def random_text(random, column):
    return str(random.randint(0, 40) / 4) if column == "c1" else random.choice(WORDS)


def random_sheet(random, rows):
    columns = [[random_text(random, f"c{i}") for _ in range(rows)] for i in range(3)]
    return add_raw_table(Document(), T, "Table", RawTable(["A", "B", "C"], columns))


def rows_of(document):
    return [list(row) for row in zip(*raw_table(document, T).columns, strict=True)]


def random_change(random, document):
    """An edit as (kind, fields), and the rows that it should leave."""
    rows, ids = rows_of(document), document.rows[T].order.tolist()
    columns = [column.id for column in document.sheets[T].columns]
    top = random.choice([0, len(rows) - 1, random.randrange(len(rows))])
    stop = min(len(rows), top + random.randint(1, 3))
    chosen, at = {"rows": ids[top:stop]}, random.randrange(len(columns))
    rest = rows[:top] + rows[stop:]
    match random.randrange(8):
        case 0 if rest:
            return "delete_rows", chosen, rest
        case 1:
            copied = rows[:stop] + rows[top:]
            return "insert_rows", {**chosen, "side": "below", "copies": True}, copied
        case 2:
            to = max(0, top - 2)
            return "move_rows", {**chosen, "by": -2}, rest[:to] + rows[top:stop] + rest[to:]
        case 3:
            added = [[*row[:at], "", *row[at:]] for row in rows]
            return "add_column", {"column": f"x{random.getrandbits(30)}", "index": at}, added
        case 4 if len(columns) > 2:
            return "delete_column", {"column": columns[at]}, [r[:at] + r[at + 1 :] for r in rows]
        case 5:
            texts = [random_text(random, column) for column in columns]
            fields = {"rows": [document.rows[T].issued + 1], "columns": columns, "texts": [texts]}
            return "enter_cells", fields, [*rows, [""] * len(columns), texts]
    texts = [[random_text(random, columns[at])] for _ in range(top, stop)]
    for row, (text,) in zip(rows[top:stop], texts, strict=True):
        row[at] = text
    return "enter_cells", {**chosen, "columns": [columns[at]], "texts": texts}, rows


def values(column):
    if isinstance(column, Categories):
        return [(*column.labels, None)[code] for code in column.codes]
    return [None if np.isnan(value) else value for value in column.values]


@pytest.mark.parametrize("seed", range(8))
def test_edits_do_what_they_say_are_read_afresh_and_are_undone_exactly(seed):
    random = Random(seed)
    desk, workspace = Desk(random_sheet(random, 6 if seed % 4 else BLOCK_ROWS - 1)), Workspace()
    trail = [desk.document]
    for _ in range(25):
        kind, fields, expected = random_change(random, desk.document)
        document = desk.do(kind, sheet=T, **fields)
        assert rows_of(document) == expected
        specs = [column.spec for column in document.sheets[T].columns]
        afresh = typed_table(raw_table(document, T), specs)
        for column in typed(document, T, workspace).table.columns:
            assert values(column) == values(afresh[column.name])
        if document is not trail[-1]:
            trail.append(document)
    assert rows_of(read_hunch(write_hunch(desk.document))) == rows_of(desk.document)
    assert all(unpack(name, pack(r)) == r for (name, _), r in desk.document.records().items())
    assert [desk.do("undo") for _ in trail[1:]] == trail[-2::-1]


@pytest.mark.parametrize("seed", range(8))
def test_tabs_that_edit_and_undo_at_random_leave_no_text_without_a_row(seed):
    random = Random(seed)
    desk = Desk(random_sheet(random, 30))
    for _ in range(120):
        kind, fields, _ = random_change(random, desk.document)
        with suppress(HunchworkError):
            if random.random() < 0.5:
                desk.do(random.choice(["undo", "undo", "redo"]), tab=random.choice("abc"))
            else:
                desk.do(kind, tab=random.choice("abc"), sheet=T, **fields)
        order = desk.document.rows[T].order
        assert len(set(order.tolist())) == len(order)
        kept = sum(sum(map(bool, cells.texts())) for cells in desk.document.cells.values())
        assert kept == sum(sum(map(bool, row)) for row in rows_of(desk.document))


def enter(desk, row, column, text, **options):
    return desk.do("enter_cells", sheet=T, rows=[row], columns=[column], texts=[[text]], **options)


def test_undo_keeps_another_tabs_cells_and_rows():
    desk = Desk(example("creature"))
    enter(desk, 0, "c1", "Mine")
    desk.do("delete_rows", sheet=T, rows=[2])
    enter(desk, 1, "c1", "Theirs", tab="theirs")
    enter(desk, 9, "c1", "Added", tab="theirs")
    desk.do("undo")
    desk.do("undo")
    allegiances = [row[1] for row in rows_of(desk.document)]
    assert (allegiances[:3], allegiances[9:]) == (["Friendly", "Theirs", "Friendly"], ["Added"])


def test_a_row_that_another_tab_typed_in_is_not_undone_and_a_deleted_one_takes_no_text():
    desk = Desk(example("creature"))
    enter(desk, 9, "c1", "Mine")
    enter(desk, 9, "c2", "Theirs", tab="theirs")
    with pytest.raises(HunchworkError, match="Cannot undo"):
        desk.do("undo")
    desk.do("delete_rows", sheet=T, rows=[9])
    with pytest.raises(HunchworkError, match="has been deleted"):
        enter(desk, 9, "c2", "Late", tab="theirs")


def test_one_cell_of_a_long_table_touches_one_block():
    before = random_sheet(Random(0), 3 * BLOCK_ROWS)
    after = enter(Desk(before), BLOCK_ROWS + 5, "c0", "new")
    assert list(changes_between(before, after)) == [("cells", f"{T}/c0/1")]


def test_sorting_is_by_value_with_blanks_last_either_way():
    cells = ["X10", "", "9", "x2", "10", "?", "-1.5"]
    desk = Desk(add_raw_table(Document(), T, "Table", RawTable(["A"], [cells])))
    rising = rows_of(desk.do("sort_rows", sheet=T, column="c0"))
    falling = rows_of(desk.do("sort_rows", sheet=T, column="c0", descending=True))
    assert [text for (text,) in rising] == ["-1.5", "9", "10", "x2", "X10", "", "?"]
    assert [text for (text,) in falling] == ["X10", "x2", "10", "9", "-1.5", "", "?"]


def test_a_kind_follows_the_cells_and_the_role_until_it_is_chosen():
    desk = Desk()
    desk.do("add_sheet", sheet=T)
    texts = [[str(n % 3)] for n in range(12)]
    desk.do("enter_cells", sheet=T, rows=list(range(12)), columns=["first"], texts=texts)

    def kind_after(**change):
        return desk.do("set_column", sheet=T, column="first", **change).sheets[T].columns[0].kind

    assert kind_after(name="Level") == "number"
    assert kind_after(role="target") == "category"
    assert [c.role for c in desk.document.sheets[T].columns] == ["target", "attribute", "attribute"]
    assert kind_after(holds="number") == "number"
    assert enter(desk, 0, "first", "1").sheets[T].columns[0].kind == "number"


def test_a_table_past_the_limit_is_refused_before_it_grows():
    with pytest.raises(HunchworkError, match="limits are 2,000,000 rows"):
        enter(Desk(example("creature")), 2_000_000_000, "c1", "x")


@pytest.mark.parametrize("seed", range(10))
def test_contradictions_are_the_rows_that_differ_only_in_their_target(seed):
    table = typed(random_sheet(Random(seed), 200), T, Workspace()).table
    rows = list(zip(*map(values, table.columns), strict=True))
    answers = [{r[-1] for r in rows if r[:-1] == row[:-1]} - {None} for row in rows]
    expected = [row[-1] is not None and len(a) > 1 for row, a in zip(rows, answers, strict=True)]
    assert any(expected)
    assert contradictory_rows(table).tolist() == expected


@pytest.mark.parametrize(
    ("filters", "numbers"),
    [
        ([{"kind": "values", "column": "c3", "values": ["Norse", "Aztec"]}], [3, 4, 8, 9]),
        ([{"kind": "range", "column": "c4", "least": -0.2, "most": 0.2}], [4, 6, 8]),
        ([{"kind": "text", "text": "GREE"}], [5, 6, 7]),
        ([{"kind": "node", "path": [["c1", "Enemy"]]}, {"kind": "text", "text": "greek"}], [6, 7]),
    ],
)
def test_filters_narrow_the_rows(filters, numbers):
    view = {"kind": "sheet_rows", "sheet": T, "start": 0, "stop": 99, "filters": filters}
    assert VIEWS.validate_python(view).compute(example("creature"), Workspace()).numbers == numbers
