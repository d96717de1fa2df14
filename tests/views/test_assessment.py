import pytest

from hunchwork.document.edits.sheet_cells import DeleteRows, EnterCells
from hunchwork.document.model import Document
from hunchwork.document.sheets.building import add_raw_table
from hunchwork.tables.raw import RawTable
from hunchwork.views.assessment import slow
from hunchwork.views.assessment.curve import CurveView
from hunchwork.views.assessment.validation import AssessmentView
from hunchwork.views.base import Workspace
from hunchwork.views.sheets.rows import SheetRowsView

ASSESSMENT = AssessmentView(kind="assessment", sheet="s", plan={})
CURVE = CurveView(kind="learning_curve", sheet="s")


@pytest.fixture
def document():
    """Row 12 alone breaks the rule."""
    columns = {
        "#": [str(number) for number in range(1, 21)],
        "Range": ["near"] * 10 + ["far"] * 2 + ["near"] + ["far"] * 7,
        "Move": ["hit"] * 10 + ["run"] * 10,
    }
    return add_raw_table(Document(), "s", "Moves", RawTable([*columns], [*columns.values()]))


@pytest.fixture
def trees(monkeypatch):
    """Every tree learned."""
    learned, learn = [], slow.learn_tree

    def counted(table, **options):
        learned.append(learn(table, **options))
        return learned[-1]

    monkeypatch.setattr(slow, "learn_tree", counted)
    return learned


def enter(document, row, column, text):
    edit = EnterCells(kind="enter_cells", sheet="s", rows=[row], columns=[column], texts=[[text]])
    return edit.apply(document)


def mistaken_rows(document, found, workspace):
    cell = {"kind": "confusion", "actual": "run", "predicted": "hit"}
    filters = [cell | {"run": found.run, "plan": found.plan}]
    view = SheetRowsView(kind="sheet_rows", sheet="s", start=0, stop=99, filters=filters)
    return view.compute(document, workspace).ids


def test_a_cell_finds_its_rows_from_another_lane_without_learning_again(document, trees):
    shared = {}
    found = ASSESSMENT.compute(document, Workspace(shared)).found
    shorter = DeleteRows(kind="delete_rows", sheet="s", rows=[0, 1]).apply(document)
    assert mistaken_rows(shorter, found, Workspace(shared)) == [12]
    assert len(trees) == 10


def test_a_cell_still_finds_its_rows_after_a_restart(document):
    found = ASSESSMENT.compute(document, Workspace()).found
    assert mistaken_rows(document, found, Workspace()) == [12]


def test_only_an_edit_that_could_change_the_answer_starts_the_work_again(document, trees):
    workspace = Workspace()
    assert ASSESSMENT.compute(document, workspace).found.test.value == 0.95
    ASSESSMENT.compute(enter(document, 3, "c0", "99"), workspace)
    assert len(trees) == 10
    assert ASSESSMENT.compute(enter(document, 12, "c1", "far"), workspace).found.test.value == 1


def test_the_curve_fills_in_point_by_point_and_stops_when_abandoned(document, trees, monkeypatch):
    monkeypatch.setattr(slow, "PREVIEW_SECONDS", -1)
    workspace = Workspace()
    previews = CURVE.previews(document, workspace)
    assert [len(next(previews).found.points) for _ in range(3)] == [1, 2, 3]
    previews.close()
    assert len(trees) == 3
    assert CURVE.compute(document, workspace).progress == 1


def test_a_large_table_is_marked_old_and_left_alone_while_edits_arrive(
    document, trees, monkeypatch
):
    monkeypatch.setattr(slow, "LARGE_CELLS", 10)
    workspace = Workspace()
    ASSESSMENT.compute(document, workspace)
    assert next(ASSESSMENT.previews(enter(document, 12, "c1", "far"), workspace)).found is None
    assert len(trees) == 10
