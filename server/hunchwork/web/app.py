"""The application factory."""

import sys
from dataclasses import dataclass
from pathlib import Path

from flask import Flask
from flask_socketio import SocketIO

from hunchwork.errors import HunchworkError
from hunchwork.limits import MAX_FILE_BYTES, MAX_MESSAGE_BYTES
from hunchwork.web.events import Events
from hunchwork.web.gate import Gate, owner_secret
from hunchwork.web.pages import BUILT, TEMPLATES, pages
from hunchwork.web.remote.routes import create_live_link
from hunchwork.web.routes import create_api
from hunchwork.web.shelf import Shelf
from hunchwork.web.store import Store


@dataclass(frozen=True)
class Site:
    app: Flask
    shelf: Shelf
    secret: str


def create_site(data: Path, host: str = "127.0.0.1") -> Site:
    try:
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        secret = owner_secret(data)
        database = data / "hunchwork.sqlite"
        if not database.exists():
            database.touch(mode=0o600)
    except OSError as error:
        raise HunchworkError(f"Cannot use {data} as the data folder: {error.strerror}.") from None

    app = Flask(__name__, "/static", BUILT, template_folder=TEMPLATES)
    app.config.update(MAX_CONTENT_LENGTH=MAX_FILE_BYTES, SEND_FILE_MAX_AGE_DEFAULT=None)
    socketio = SocketIO(
        app,
        async_mode="threading",  # Under gevent, one long computation would freeze every tab.
        async_handlers=False,  # Otherwise a tab's edits could overtake each other.
        manage_session=False,
        max_http_buffer_size=MAX_MESSAGE_BYTES,
    )
    # A busy worker then holds up other threads for 1 ms at a time instead of 5.
    sys.setswitchinterval(0.001)

    def send(event: str, payload: str, sockets: list[str]) -> None:
        if sockets:  # To nobody in particular would mean to everybody.
            socketio.emit(event, payload, to=sockets)  # type: ignore[arg-type]

    shelf = Shelf(Store(database), send)
    Events(socketio, shelf)
    app.register_blueprint(pages)
    app.register_blueprint(create_api(shelf))
    app.register_blueprint(create_live_link(shelf, secret))
    app.wsgi_app = Gate(app.wsgi_app, secret, host)  # type: ignore[method-assign]
    return Site(app, shelf, secret)
