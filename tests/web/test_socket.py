import json

import pytest

from tests.support.server import Server
from tests.support.tab import create_document, http

BELIEFS = {"kind": "beliefs"}


def test_an_edit_in_one_tab_brings_a_patch_and_beliefs_to_another(server, open_tab):
    document = create_document(server, example="explaining-away")
    mine, theirs = open_tab(server, document), open_tab(server, document)
    theirs.call("watch", BELIEFS)
    assert mine.edit("observe", node="locked", state="yes") is None
    touched = {name: list(ids) for name, ids in theirs.patch(1)["records"].items() if ids}
    assert touched == {"findings": ["locked"]}
    trap = theirs.answer(1)["result"]["nodes"]["trap"]
    assert trap["yes"] == pytest.approx(0.623370, abs=1e-6)


def test_moving_a_node_sends_no_beliefs_but_a_late_watcher_gets_them(server, open_tab):
    document = create_document(server, example="locked-box")
    tab = open_tab(server, document)
    tab.call("watch", BELIEFS)
    first = tab.answer(0)["result"]
    tab.edit("move", places=[{"id": "trap", "x": 9, "y": 9}])
    assert tab.answer(1)["result"] is None
    late = open_tab(server, document)
    late.call("watch", BELIEFS)
    assert late.answer(1)["result"] == first


def test_an_acknowledged_edit_survives_a_kill_and_is_not_applied_twice(start_server, open_tab):
    server = start_server()
    document = create_document(server, example="locked-box")
    toggle = {"edit_id": "once", "node": "trap", "state": "yes", "toggle": True}
    open_tab(server, document).edit("observe", **toggle)
    server.restart()
    tab = open_tab(server, document)
    assert tab.edit("observe", **toggle) is None
    saved = json.loads(http(server, "GET", f"/api/documents/{document}/file")[2])
    assert [finding["id"] for finding in saved["findings"]] == ["trap"]


def test_two_servers_on_one_folder_keep_each_others_edits(start_server, open_tab):
    first = start_server()
    document = create_document(first)
    second = Server(first.folder)
    try:
        here, there = open_tab(first, document), open_tab(second, document)
        assert here.edit("add_node", id="a", x=0, y=0) is None
        assert there.edit("add_node", id="b", x=0, y=0, parents=["a"]) is None
        assert here.edit("add_arc", parent="b", child="a")["kind"] == "cycle"
        assert here.patch(2)["records"]["nodes"].keys() == {"a", "b"}
    finally:
        second.kill()


def test_impossible_evidence_names_its_nodes_and_recovers(server, open_tab):
    tab = open_tab(server, create_document(server, example="locked-box"))
    tab.call("watch", BELIEFS)
    tab.edit("add_state", node="trap", state="never")
    tab.edit("observe", node="locked", state="yes")
    tab.edit("observe", node="trap", state="never")
    refusal = tab.answer(3)["refusal"]
    assert (refusal["kind"], refusal["ids"]) == ("impossible", ["trap"])
    tab.edit("undo")
    assert tab.answer(4)["result"]["nodes"]["trap"]["yes"] == pytest.approx(29 / 47)


@pytest.mark.parametrize(
    ("event", "message", "cause"),
    [
        ("edit", [], "object"),
        ("edit", {"id": "a", "action": {"kind": "explode"}}, "explode"),
        ("edit", {"id": "a", "action": {"kind": "rename_node", "node": "trap"}}, "name"),
        ("edit", {"id": "a", "action": {"kind": "observe", "node": "x", "state": "y"}}, '"x"'),
        (
            "edit",
            {"id": "a", "action": {"kind": "add_note", "id": "n", "x": float("nan"), "y": 0}},
            "x",
        ),
        ("watch", {"kind": "nothing"}, "nothing"),
        ("join", {"document": "missing", "tab": "a"}, "does not exist"),
    ],
)
def test_a_malformed_message_is_answered_and_changes_nothing(
    server, open_tab, event, message, cause
):
    document = create_document(server, example="locked-box")
    assert cause in open_tab(server, document).call(event, message)["refusal"]["message"]
    assert open_tab(server, document).patch(0)["whole"]
