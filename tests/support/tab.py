"""A browser tab without the browser: a socket client for a real server."""

import json
import threading
from urllib.error import HTTPError
from urllib.request import Request, urlopen
from uuid import uuid4

import pytest
import socketio


def http(server, method, path, body=None, headers=None):
    """(status, headers, bytes) of one request, by default signed in."""
    data = json.dumps(body).encode() if isinstance(body, dict) else body
    signed_in = {"Authorization": f"Bearer {server.token}"}
    request = Request(server.origin + path, data, signed_in if headers is None else headers)
    request.method = method
    try:
        response = urlopen(request, timeout=30)
    except HTTPError as refusal:
        response = refusal
    with response:
        return response.status, response.headers, response.read()


def create_document(server, **wanted):
    return json.loads(http(server, "POST", "/api/documents", wanted)[2])["id"]


class Tab:
    def __init__(self, server, document):
        self.patches, self.answers = [], []
        self._arrived = threading.Condition()
        self.client = socketio.Client(reconnection=False)
        self.client.on("patch", lambda text: self._note(self.patches, text))
        self.client.on("answer", lambda text: self._note(self.answers, text))
        headers = {"Authorization": f"Bearer {server.token}"}
        self.client.connect(server.origin, headers, transports=["websocket"], wait_timeout=30)
        self.joined = self.call("join", {"document": document, "tab": uuid4().hex})

    def call(self, event, message):
        return json.loads(self.client.call(event, json.dumps(message), timeout=30))

    def edit(self, kind, /, *, edit_id=None, **fields):
        """The refusal, if any."""
        message = {"id": edit_id or uuid4().hex, "action": {"kind": kind, **fields}}
        return self.call("edit", message)["refusal"]

    def wait_for(self, found):
        with self._arrived:
            return self._arrived.wait_for(found, 60) or pytest.fail("It never arrived.")

    def answer(self, revision):
        def finished():
            return [a for a in self.answers if a["revision"] == revision and a["done"]]

        return self.wait_for(finished)[-1]

    def patch(self, revision):
        return self.wait_for(lambda: [p for p in self.patches if p["revision"] == revision])[-1]

    def close(self):
        websocket = self.client.eio.ws
        self.client.disconnect()
        websocket.shutdown()

    def _note(self, messages, text):
        with self._arrived:
            messages.append(json.loads(text))
            self._arrived.notify_all()
