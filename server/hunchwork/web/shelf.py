"""All of a user's documents, with those in use kept in memory."""

import time
from threading import Lock

from hunchwork.document.model import Document
from hunchwork.web.lane import IDLE_SECONDS, Send
from hunchwork.web.live import LiveDocument
from hunchwork.web.store import Store


class Shelf:
    def __init__(self, store: Store, send: Send) -> None:
        self.store = store
        self._send = send
        self._lock = Lock()
        self._open: dict[str, LiveDocument] = {}
        self._last_used: dict[str, float] = {}

    def add(self, document: Document) -> str:
        return self.store.add(document)

    def open(self, id: str) -> LiveDocument:
        with self._lock:
            self._forget_idle()
            if id not in self._open:
                self._open[id] = LiveDocument(id, self.store, self._send)
            self._last_used[id] = time.monotonic()
            return self._open[id]

    def read(self, id: str) -> Document:
        live = self.open(id)
        live.catch_up()
        return live.newest.document

    def set_deleted(self, id: str, deleted: bool) -> None:
        self.store.set_deleted(id, deleted)
        if live := self._open.get(id):
            live.announce_deleted(deleted)

    def _forget_idle(self) -> None:
        # Not at once when the last tab leaves: a tab that reconnects still has its undo.
        now = time.monotonic()
        for id, live in list(self._open.items()):
            if live.sockets:
                self._last_used[id] = now
            elif now - self._last_used[id] > IDLE_SECONDS:
                del self._open[id], self._last_used[id]
