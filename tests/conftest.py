"""Fixtures for tests that drive a real server with a real browser."""

import json
import os
from pathlib import Path
from urllib.parse import quote

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import expect, sync_playwright

from hunchwork.document.model import Document
from hunchwork.examples import example
from hunchwork.formats.hunch import write_hunch
from tests.support.server import Server
from tests.support.tab import http
from tools.workspace import CHROMIUM_FLAGS, find_chromium

# The same examples on every run, and no failures that come from a busy machine.
settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")

# Long enough for the first answer of a fresh checkout, which waits for numba to compile.
PATIENCE_MS = int(os.environ.get("PATIENCE_MS", 30_000))
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server shared by the tests that need neither to stop it nor to find it empty."""
    shared = Server(tmp_path_factory.mktemp("server"))
    yield shared
    shared.kill()


@pytest.fixture
def start_server(tmp_path_factory):
    """`start_server(file=None)` gives the test a server of its own, with no documents yet."""
    started = []

    def start(file=None, **options):
        started.append(Server(tmp_path_factory.mktemp("server"), file, **options))
        return started[-1]

    yield start
    for each in started:
        each.kill()
        print(each.log, end="")  # pytest shows it when the test has failed


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture
def page_errors():
    """Errors in any page fail the test. A test that provokes one checks it and removes it."""
    errors = []
    yield errors
    assert not errors, "The page reported errors:\n" + "\n".join(errors)


@pytest.fixture
def new_page(request, browser, page_errors):
    """`new_page(address=None)` opens an address, by default the shared server's home page.

    Each page has its own cookies and storage; `page.context.new_page()` is a second tab that
    shares them. Keywords, such as `color_scheme` or `has_touch`, go to `browser.new_context`.
    """
    contexts = []

    def note_console_error(message):
        report = f"{message.text} ({message.location['url']})"
        is_dropped_socket = "/socket.io/" in report and "Content Security Policy" not in report
        if message.type == "error" and not is_dropped_socket:
            page_errors.append(report)

    def open_page(address=None, **options):
        defaults = {
            "viewport": {"width": 1280, "height": 720},
            "permissions": ["clipboard-read", "clipboard-write"],
            "locale": "en-US",
        }
        context = browser.new_context(**defaults | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", note_console_error)
        context.on("weberror", lambda event: page_errors.append(str(event.error)))
        page = context.new_page()
        page.goto(address or request.getfixturevalue("server").address)
        return page

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    """The shared server's home page, signed in."""
    return new_page()


@pytest.fixture
def open_document(server, new_page):
    """`open_document(source=None)` opens the editor on a new document of the shared server.

    The source is a Document, a gallery name or a file's path. Keywords go to `new_page`.
    """

    def open_editor(source=None, **options):
        if isinstance(source, Path):
            name, data = source.name, source.read_bytes()
        else:
            document = example(source) if isinstance(source, str) else source or Document()
            name, data = "test.hunch.json", write_hunch(document).encode()
        status, _, body = http(server, "POST", f"/api/files?name={quote(name)}", data)
        assert status == 201, body
        page = new_page(
            f"{server.origin}/d/{json.loads(body)['id']}?token={server.token}", **options
        )
        page.get_by_role("main").wait_for()
        return page

    return open_editor
