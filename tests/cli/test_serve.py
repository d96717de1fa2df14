import socket
from contextlib import closing

from hunchwork.web import server as serving
from tests.support.command import refusal


def test_the_next_port_is_taken_when_the_usual_one_is_in_use(monkeypatch):
    with closing(socket.create_server(("127.0.0.1", 0))) as occupant:
        usual = occupant.getsockname()[1]
        monkeypatch.setattr(serving, "USUAL_PORT", usual)
        with closing(serving.listen("127.0.0.1", None)) as listener:
            assert usual < listener.getsockname()[1] < usual + 100


def test_a_port_that_was_asked_for_is_never_swapped(tmp_path):
    with closing(socket.create_server(("127.0.0.1", 0))) as occupant:
        port = occupant.getsockname()[1]
        message = refusal("serve", "--port", port, "--data", tmp_path, "--no-browser")
    assert f"Port {port} is in use" in message
