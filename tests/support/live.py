"""A game on the live link of a real server."""

import json

from tests.support.tab import http


class Game:
    def __init__(self, server, document):
        self.server, self.path = server, f"/api/live/{document}"
        self.key = json.loads(http(server, "GET", f"/api/documents/{document}/key")[2])["key"]
        self.headers = {"Authorization": f"Bearer {self.key}"}

    def call(self, what, **body):
        status, _, data = http(self.server, "POST", f"{self.path}/{what}", body, self.headers)
        return status, json.loads(data)

    def decide(self, **body):
        status, answer = self.call("decide", **body)
        assert status == 200, answer
        return answer
