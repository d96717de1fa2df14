from contextlib import suppress
from random import Random

import pytest

from hunchwork import HunchworkError
from hunchwork.document.rules import check
from hunchwork.examples import example
from tests.support.documents import Desk, random_document, random_edit


@pytest.mark.parametrize("seed", range(20))
def test_undo_and_redo_restore_every_document_exactly(seed):
    random = Random(seed)
    desk = Desk(random_document(random))
    trail = [desk.document]
    for _ in range(30):
        kind, fields = random_edit(random, desk.document)
        with suppress(HunchworkError):
            desk.do(kind, **fields)
        if desk.document is not trail[-1]:
            trail.append(desk.document)
    assert len(trail) > 10
    assert [desk.do("undo") for _ in trail[1:]] == trail[-2::-1]
    assert [desk.do("redo") for _ in trail[1:]] == trail[1:]


@pytest.mark.parametrize("seed", range(10))
def test_tabs_that_edit_and_undo_at_random_never_break_a_rule(seed):
    random = Random(seed)
    desk = Desk(random_document(random))
    for _ in range(200):
        travel = (random.choice(["undo", "undo", "redo"]), {})
        kind, fields = travel if random.random() < 0.4 else random_edit(random, desk.document)
        with suppress(HunchworkError):
            desk.do(kind, tab=random.choice("abc"), **fields)
        check(desk.document)
        assert desk.document.chances.keys() == desk.document.nodes.keys()


def test_undo_keeps_what_another_tab_did_to_the_same_table_and_node():
    desk = Desk(example("explaining-away"))
    desk.type("locked", 0, 0, "0.1")
    desk.do("rename_node", node="locked", name="Shut")
    desk.type("locked", 1, 0, "0.2", tab="theirs")
    desk.do("describe_node", node="locked", note="Theirs", tab="theirs")
    desk.do("undo")
    desk.do("undo")
    assert desk.rows("locked")[:2] == [[0.95, 0.05], [0.2, 0.8]]
    node = desk.document.nodes["locked"]
    assert (node.name, node.note) == ("Locked", "Theirs")


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("add_arc", {"parent": "new", "child": "trap"}),
        ("observe", {"node": "new", "state": "yes"}),
        ("rename_node", {"node": "new", "name": "Theirs"}),
    ],
)
def test_undo_never_removes_what_another_tab_has_built_on(kind, fields):
    desk = Desk(example("locked-box"))
    desk.do("rename_document", name="Renamed")
    desk.do("add_node", id="new", x=0, y=0)
    theirs = desk.do(kind, tab="theirs", **fields)
    with pytest.raises(HunchworkError, match='Cannot undo "add node": another tab'):
        desk.do("undo")
    assert desk.document is theirs
    assert desk.do("undo").name == "The locked box"


def test_undo_does_not_put_numbers_back_under_reordered_states():
    desk = Desk(example("locked-box"))
    desk.type("trap", 0, 0, "0.5")
    desk.do("move_state", node="trap", state="no", index=0, tab="theirs")
    with pytest.raises(HunchworkError, match="Cannot undo"):
        desk.do("undo")


def test_one_gesture_is_one_step():
    desk = Desk(example("locked-box"))
    for text in ("0.4", "0.5", "0.6"):
        desk.type("trap", 0, 0, text, gesture="drag")
    assert desk.do("undo") == example("locked-box")
    desk.do("redo")
    assert desk.rows("trap") == [[0.6, 0.4]]


@pytest.mark.parametrize(
    ("kind", "fields"), [("copy_learned_tree", {"tree": "copy"}), ("nodes_from_sheet", {})]
)
def test_what_the_page_has_laid_out_since_is_undone_and_redone_with_its_places(kind, fields):
    desk = Desk(example("attack"))
    added = desk.do(kind, sheet="examples", **fields)
    places = [{"id": id, "x": 1, "y": 2} for id in (*added.nodes, *added.steps)]
    laid_out = desk.do("settle", places=places)
    assert desk.do("undo") == example("attack")
    assert desk.do("redo") == laid_out
