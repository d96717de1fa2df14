"""Running the editor on this machine."""

import errno
import gc
import logging
import socket
import webbrowser
from pathlib import Path
from threading import Thread

from werkzeug.serving import WSGIRequestHandler, make_server, select_address_family

from hunchwork.bayes import inference
from hunchwork.errors import HunchworkError
from hunchwork.trees import learning
from hunchwork.web.app import create_site

USUAL_PORT = 8642


class _Handler(WSGIRequestHandler):
    # Otherwise the second of two pushes in a row waits 40 ms for the first to be acknowledged.
    disable_nagle_algorithm = True

    def run_wsgi(self) -> None:
        super().run_wsgi()
        # Once a websocket has ended, what is left on its connection is not another request.
        self.close_connection |= "Upgrade" in self.headers


class LocalServer:
    def __init__(self, data: Path, host: str, port: int | None) -> None:
        with listen(host, port) as listener:
            site = create_site(data, host)
            self.shelf, self._secret = site.shelf, site.secret
            self._port = listener.getsockname()[1]
            self._server = make_server(
                host, self._port, site.app, True, request_handler=_Handler, fd=listener.fileno()
            )
        self._host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)

    def address(self, path: str) -> str:
        host = f"[{self._host}]" if ":" in self._host else self._host
        return f"http://{host}:{self._port}{path}?token={self._secret}"

    def open_browser(self, path: str) -> None:
        # In a thread, because opening a text-mode browser does not return until it is closed.
        Thread(target=webbrowser.open, args=[self.address(path)], daemon=True).start()

    def run(self) -> None:
        # The request log would fill the terminal, and would repeat the secret.
        logging.getLogger("werkzeug").setLevel(logging.ERROR)
        Thread(target=_warm_up, daemon=True).start()
        self._server.serve_forever()


def _warm_up() -> None:
    inference.warm_up()
    learning.warm_up()
    # Otherwise every full collection walks numba's objects too, and holds up a click for 100 ms.
    gc.collect()
    gc.freeze()


def listen(host: str, port: int | None) -> socket.socket:
    """Listen on the port asked for, or else on the first free one from the usual port on."""
    for candidate in range(USUAL_PORT, USUAL_PORT + 100) if port is None else [port]:
        try:
            family = select_address_family(host, candidate)
            return socket.create_server((host, candidate), family=family, backlog=512)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise HunchworkError(f"Cannot listen on {host}: {error.strerror}.") from None
    raise HunchworkError(f"Port {port or USUAL_PORT} is in use. Choose another with --port.")
