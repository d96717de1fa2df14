"""The editor in a real browser, on a server of its own."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from tools.workspace import CHROMIUM_FLAGS, find_chromium


@contextmanager
def editor(file: str | Path, scale: float = 1) -> Iterator[Page]:
    with TemporaryDirectory() as data, sync_playwright() as playwright:
        command = [sys.executable, "-m", "hunchwork", "serve", str(file), "--data", data]
        command += ["--port", "0", "--no-browser"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                browser = playwright.chromium.launch(
                    executable_path=find_chromium(), args=CHROMIUM_FLAGS
                )
                page = browser.new_page(
                    viewport={"width": 1280, "height": 720}, device_scale_factor=scale
                )
                page.set_default_timeout(120_000)
                page.goto(server.stdout.readline().strip())
                yield page
            finally:
                server.kill()
