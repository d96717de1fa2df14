"""A document that tabs have open: it takes their edits and pushes the results."""

from collections import OrderedDict
from threading import RLock

from hunchwork.document.changes import Changes
from hunchwork.document.edits.base import Edit
from hunchwork.document.history import History
from hunchwork.document.model import Document
from hunchwork.views.base import View, Workspace
from hunchwork.web.lane import Lane, Send
from hunchwork.web.messages import Patch, Refusal, Travel, Undoable
from hunchwork.web.remote.session import Remote
from hunchwork.web.store import MissingDocumentError, Store

HISTORIES_KEPT = 200


class LiveDocument:
    def __init__(self, id: str, store: Store, send: Send) -> None:
        self.id = id
        self.newest = store.read(id)
        self.sockets: set[str] = set()
        self._store, self._send = store, send
        # Patches are queued for sending while this is held, so every tab gets them in order.
        self._lock = RLock()
        self._histories: OrderedDict[str, History] = OrderedDict()
        self._lanes: dict[str, Lane] = {}
        self._shared: dict[type, object] = {}
        self.remote = Remote(
            Workspace(self._shared), lambda text: send("sightings", text, list(self.sockets))
        )

    def join(self, socket: str) -> None:
        with self._lock:
            self.catch_up()
            self.sockets.add(socket)
            self._send("patch", Patch.of_document(*self.newest).model_dump_json(), [socket])

    def leave(self, socket: str) -> None:
        with self._lock:
            self.sockets.discard(socket)
            self.unwatch(socket)

    def watch(self, socket: str, key: str, view: View) -> None:
        with self._lock:
            leader = self._lane(view.follows) if view.follows else None
            self._lane(view.lane).watch(socket, key, view, leader)

    def unwatch(self, socket: str, key: str | None = None) -> None:
        with self._lock:
            for lane in self._lanes.values():
                lane.unwatch(socket, key)

    def act(self, tab: str, id: str, action: Edit | Travel, gesture: str | None = None) -> None:
        """Apply an edit, an undo or a redo once, however often it is sent with this `id`."""

        def commit(document: Document, changes: Changes) -> None:
            number = self.newest.number + 1
            patch = Patch.of_changes(number, changes)
            self._store.commit(self.id, number, id, changes)
            self.newest = self.newest._replace(number=number, document=document)
            self._push(patch)

        with self._lock:
            self.catch_up()
            if self._store.has_applied(self.id, id):
                return
            history = self._histories.setdefault(tab, History())
            self._histories.move_to_end(tab)
            if len(self._histories) > HISTORIES_KEPT:
                self._histories.popitem(last=False)
            if isinstance(action, Travel):
                history.travel(self.newest.document, action.kind, commit)
            else:
                history.perform(self.newest.document, action, commit, gesture)

    def undoable(self, tab: str) -> Undoable:
        with self._lock:
            history = self._histories.get(tab) or History()
            return Undoable(undo=history.label("undo"), redo=history.label("redo"))

    def announce_deleted(self, deleted: bool) -> None:
        with self._lock:
            if deleted:
                notice = Refusal.of(MissingDocumentError())
                self._send("closed", notice.model_dump_json(), list(self.sockets))
            else:
                self._push(Patch.of_document(*self.newest))

    def catch_up(self) -> None:
        """Take in what another Hunchwork on the same data folder has written."""
        with self._lock:
            if self._store.revision(self.id) != self.newest.number:
                self.newest = self._store.read(self.id)
                self._push(Patch.of_document(*self.newest))

    def _lane(self, name: str) -> Lane:
        if name not in self._lanes:
            self._lanes[name] = Lane(lambda: self.newest, self._send, self._shared)
        return self._lanes[name]

    def _push(self, patch: Patch) -> None:
        self._send("patch", patch.model_dump_json(), list(self.sockets))
        for lane in self._lanes.values():
            lane.wake()
