"""Socket events. Payloads travel as JSON text, which pydantic reads and writes in one pass."""

from collections.abc import Callable
from typing import NamedTuple

from flask import request
from flask_socketio import SocketIO

from hunchwork.errors import HunchworkError
from hunchwork.web.live import LiveDocument
from hunchwork.web.messages import ACTIONS, VIEWS, EditRequest, Join, Refusal, Reply
from hunchwork.web.shelf import Shelf


class _Seat(NamedTuple):
    live: LiveDocument
    tab: str


class Events:
    def __init__(self, socketio: SocketIO, shelf: Shelf) -> None:
        self._shelf = shelf
        self._seats: dict[str, _Seat] = {}
        for handler in (self.join, self.edit, self.watch, self.unwatch):
            socketio.on_event(handler.__name__, self._replying(handler))
        socketio.on_event("disconnect", lambda _reason: self._leave(_socket()))

    def join(self, socket: str, payload: str) -> None:
        message = Join.model_validate_json(payload)
        self._leave(socket)
        live = self._shelf.open(message.document)
        live.join(socket)
        self._seats[socket] = _Seat(live, message.tab)

    def edit(self, socket: str, payload: str) -> None:
        live, tab = self._seat(socket)
        message = EditRequest.model_validate_json(payload)
        live.act(tab, message.id, ACTIONS.validate_python(message.action), message.gesture)

    def watch(self, socket: str, key: str) -> None:
        """A view's JSON is also its key."""
        self._seat(socket).live.watch(socket, key, VIEWS.validate_json(key))

    def unwatch(self, socket: str, key: str) -> None:
        self._seat(socket).live.unwatch(socket, key)

    def _leave(self, socket: str) -> None:
        if seat := self._seats.pop(socket, None):
            seat.live.leave(socket)

    def _seat(self, socket: str) -> _Seat:
        if socket not in self._seats:
            raise HunchworkError("Join a document first.")
        return self._seats[socket]

    def _replying(self, handler: Callable[[str, str], None]) -> Callable[..., str]:
        """Whatever happens, the sender gets a reply: an exception alone would send none."""

        def reply(*payload: object) -> str:
            socket, refusal = _socket(), None
            try:
                if len(payload) != 1 or not isinstance(payload[0], str):
                    raise HunchworkError("A message is one string of JSON.")
                handler(socket, payload[0])
            except Exception as error:
                refusal = Refusal.of(error)
            seat = self._seats.get(socket)
            undoable = seat.live.undoable(seat.tab) if seat else None
            return Reply(refusal=refusal, undoable=undoable).model_dump_json()

        return reply


def _socket() -> str:
    return str(request.sid)  # type: ignore[attr-defined]
