"""A real Hunchwork server in a process of its own."""

import re
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

STARTUP_SECONDS = 60


class Server:
    """Runs `hunchwork serve` and keeps its data and its output under `folder`.

    `address` is the address it says to open; `origin`, `port` and `token` are parts of it.
    Other keywords, such as `env`, go to `subprocess.Popen`.
    """

    def __init__(self, folder, file=None, *, port=0, python=sys.executable, **process_options):
        self.folder = Path(folder)
        self.data = self.folder / "data"
        self.data.mkdir(parents=True, exist_ok=True)
        self.port = port
        self._python = python
        self._process_options = process_options
        self._start(file)

    @property
    def log(self):
        """Everything written to standard error so far."""
        return (self.folder / "stderr").read_text("utf-8", errors="replace")

    def kill(self):
        """Stop it as a power cut would, with no chance to save anything."""
        self.process.kill()
        self.process.wait()

    def restart(self):
        """Start again on the same port and data, without importing the file a second time."""
        self.kill()
        self._start(None)

    def _start(self, file):
        command = [self._python, "-m", "hunchwork", "serve", *([file] if file else [])]
        command += ["--port", str(self.port), "--data", self.data, "--no-browser"]
        # Files, because a pipe that nobody reads fills up and blocks the server.
        output = self.folder / "stdout"
        with output.open("wb") as stdout, (self.folder / "stderr").open("ab") as stderr:
            self.process = subprocess.Popen(
                command, stdout=stdout, stderr=stderr, **self._process_options
            )
        try:
            self.address = self._announced_address(output)
        except BaseException:
            self.kill()
            raise
        parts = urlsplit(self.address)
        self.origin = f"{parts.scheme}://{parts.netloc}"
        self.port = parts.port
        self.token = parse_qs(parts.query)["token"][0]

    def _announced_address(self, output):
        deadline = time.monotonic() + STARTUP_SECONDS
        while b"\n" not in (printed := output.read_bytes()):
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"The server did not start:\n{self.log}")
            time.sleep(0.02)
        first_line = printed.splitlines()[0].decode(errors="replace")
        if not (address := re.search(r"http://\S+", first_line)):
            raise RuntimeError(f"The server's first line holds no address: {first_line}")
        return address[0]
