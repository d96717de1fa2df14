"""Who may come in. It wraps the whole application, because Flask never sees socket requests."""

import hashlib
import hmac
import ipaddress
import os
import re
import secrets
import socket
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug import Request, Response
from werkzeug.http import dump_cookie

_YEAR = 365 * 24 * 3600
_HOW_TO_GET_IN = (
    "Hunchwork needs its secret. Open the full address that the `hunchwork` command printed "
    "when it started: it ends in ?token=..."
)
_HOW_TO_LINK = "Send the header `Authorization: Bearer KEY`, with the key shown under Live link."
_HEADERS = [
    (
        "Content-Security-Policy",
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    ("Referrer-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
]


def owner_secret(folder: Path) -> str:
    """The folder's secret, made on first use and readable by its owner alone."""
    path = folder / "secret"
    if not path.exists() or not path.read_text().strip():
        descriptor, draft = tempfile.mkstemp(dir=folder)
        with os.fdopen(descriptor, "w") as file:
            file.write(secrets.token_urlsafe(24))
        Path(draft).replace(path)
    return path.read_text().strip()


def live_key(secret: str, document: str) -> str:
    """Opens one document's live link. The secret cannot be worked out from it."""
    return hmac.new(secret.encode(), f"live/{document}".encode(), "sha256").hexdigest()[:32]


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


class Gate:
    """Refuses other sites and other accounts: loopback alone keeps neither of them out."""

    def __init__(self, app: WSGIApplication, secret: str, host: str) -> None:
        self._app, self._secret, self._host = app, secret, host.lower()
        # Cookies ignore ports, so two data folders on one machine need different names.
        self._cookie = "hunchwork-" + hashlib.sha256(secret.encode()).hexdigest()[:8]

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        request = Request(environ, shallow=True)
        extra = list(_HEADERS)

        def start(status: str, headers: list[tuple[str, str]], error: Any = None) -> Any:
            return start_response(status, [*headers, *extra], error)

        if not self._is_our_host(request.host):
            return Response("This is not an address of this server.", 403)(environ, start)
        if request.origin is not None and request.origin.partition("://")[2] != request.host:
            return Response("Requests from other sites are refused.", 403)(environ, start)
        bearer = request.authorization.token if request.authorization else None
        if self._matches(request.args.get("token")):
            cookie = dump_cookie(self._cookie, self._secret, _YEAR, httponly=True, samesite="Lax")
            extra.append(("Set-Cookie", cookie))
        elif live := re.fullmatch(r"/api/live/([^/]+)/\w+", request.path):
            key = live_key(self._secret, live[1])
            if not (
                secrets.compare_digest((bearer or "").encode(), key.encode())
                or self._matches(bearer)
            ):
                return Response(_HOW_TO_LINK, 401)(environ, start)
        elif not (self._matches(request.cookies.get(self._cookie)) or self._matches(bearer)):
            return Response(_HOW_TO_GET_IN, 401)(environ, start)
        return self._app(environ, start)

    def _matches(self, offered: str | None) -> bool:
        return secrets.compare_digest((offered or "").encode(), self._secret.encode())

    def _is_our_host(self, authority: str) -> bool:
        try:
            name = urlsplit(f"//{authority}").hostname or ""
        except ValueError:
            return False
        if is_loopback(name) or name == self._host:
            return True
        if is_loopback(self._host):
            return False
        with suppress(ValueError):
            return bool(ipaddress.ip_address(name))  # Only a name can be rebound.
        return name.removesuffix(".local") == socket.gethostname().lower().removesuffix(".local")
