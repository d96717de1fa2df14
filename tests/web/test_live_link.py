import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.live import Game
from tests.support.tab import create_document, http

CLIENT = Path(__file__).parents[2] / "docs" / "live_client.py"


@pytest.fixture
def guard(server):
    return Game(server, create_document(server, example="guard"))


def saved(game):
    path = game.path.replace("/live/", "/documents/") + "/file"
    return json.loads(http(game.server, "GET", path)[2])


def test_each_character_keeps_what_it_was_told(guard):
    before = saved(guard)
    assert guard.decide(character="a", observe={"Noise": True})["action"] == "search"
    assert guard.decide(character="b", world={"Enemy visible": True})["action"] == "chase"
    assert guard.decide(character="b", world={"Health": 25})["action"] == "flee"
    again = guard.decide(character="a", personality="Lazy")
    assert (again["action"], again["tick"], again["bands"]) == (
        "shoo the cat",
        1,
        {"Suspicion": "calm"},
    )
    assert guard.decide(character="a", observe={"Noise": None})["beliefs"]["Cat"][
        "yes"
    ] == pytest.approx(0.3)
    assert guard.decide(character="b", reset=True)["tick"] == 0
    assert saved(guard) == before


def test_a_random_choice_is_held_until_its_time_out(guard):
    actions = [guard.decide(seed=1)["action"] for _ in range(60)]
    assert set(actions) == {"patrol", "stand still"}
    assert all(len(set(actions[start : start + 5])) == 1 for start in range(0, 60, 5))


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"observe": {"Cat": "yes", "Nois": "yes"}}, 'observe.Nois: There is no node named "Nois"'),
        ({"observe": {"Cat": "maybe"}}, "observe.Cat: There is no state"),
        ({"observe": {"Cat": True}, "world": {"Health": 101}}, "world.Health: Health is a number"),
        ({"observe": {"Cat": True}, "personality": "Brave"}, "personality: There is no"),
        ({"observe": []}, "observe: "),
        ({"evidence": {}}, "evidence: "),
    ],
)
def test_a_bad_request_names_its_field_and_changes_nothing(guard, body, message):
    status, answer = guard.call("decide", **body)
    assert (status, answer["message"][: len(message)]) == (400, message)
    after = guard.decide()
    assert (after["tick"], after["beliefs"]["Cat"]["yes"]) == (0, pytest.approx(0.3))


def test_a_batch_is_added_whole_or_not_at_all(server):
    game = Game(server, create_document(server, example="creature"))
    status, answer = game.call("examples", rows=[{"Tribe": "Maya"}, {"Feedback": "lots"}])
    assert (status, answer["message"]) == (
        400,
        'rows[1].Feedback: Feedback takes a number, not "lots".',
    )
    assert game.call("examples", rows=[{"tribe": "Maya", "Feedback": 0.5}]) == (
        201,
        {"added": 1, "rows": 10},
    )
    assert saved(game)["tables"][0]["rows"][-1] == ["", "", "", "Maya", "0.5"]


def test_a_key_opens_its_own_documents_link_and_nothing_else(server, guard):
    other, document = Game(server, create_document(server)), guard.path.rpartition("/")[2]
    for method, path in [
        ("POST", f"{other.path}/decide"),
        ("GET", f"/api/documents/{document}/file"),
        ("GET", "/api/home"),
        ("GET", "/socket.io/?EIO=4&transport=polling"),
    ]:
        assert http(server, method, path, headers=guard.headers)[0] == 401
    assert http(server, "POST", f"{guard.path}/decide", headers={})[0] == 401


def test_the_example_client_plays(server):
    game = Game(server, create_document(server, example="box-game"))
    command = [sys.executable, CLIENT, server.origin + game.path, game.key]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert printed.splitlines() == ["Trap 62.3%: open", "Trap 15.4%: open", "Added 2 examples"]
