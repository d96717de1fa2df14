"""The checkout's own environment, .venv, kept up to date with the standard library alone."""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PAGE = ROOT / "static"
OLDEST_PYTHON = (3, 11)
# Wanted only for the public networks among its data files. Its dependencies run to gigabytes.
DATA_PACKAGE = "pgmpy==1.1.2"

# Keeps the browser from calling home.
CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def install(*, dev: bool = False) -> None:
    """Install the project into .venv and build the page, unless nothing they depend on changed."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Hunchwork needs Python {}.{} or newer.".format(*OLDEST_PYTHON))
    stamps = [VENV / "installed-run", *([VENV / "installed-dev"] if dev else [])]
    fingerprint = _fingerprint()
    present = all(path.exists() for path in (PYTHON, PAGE / "dist/manifest.json", *stamps))
    if present and all(stamp.read_text() == fingerprint for stamp in stamps):
        return

    print("Installing into .venv and building the page. This takes a minute.", file=sys.stderr)
    if not PYTHON.exists() or not any(PYTHON.parent.glob("pip*")):
        venv.create(VENV, clear=True, symlinks=os.name != "nt", with_pip=True)
    _pip_install("--constraint", "constraints.txt", "--editable", ".[dev]" if dev else ".")
    if dev:
        _pip_install("--no-deps", DATA_PACKAGE)
    for stamp in stamps:
        stamp.write_text(fingerprint)


def find_chromium() -> "str | None":
    """A Chromium on PATH, which saves Playwright from downloading its own."""
    names = ("chromium", "chromium-browser", "google-chrome", "chrome")
    return next(filter(None, map(shutil.which, names)), None)


def _fingerprint() -> str:
    """Changes when a dependency or a source of the page does, or when the checkout moves."""
    inputs = [ROOT / "pyproject.toml", ROOT / "constraints.txt", *PAGE.glob("*.*")]
    for folder in ("src", "public"):
        inputs.extend((PAGE / folder).rglob("*"))
    digest = hashlib.sha256()
    for path in sorted(filter(Path.is_file, inputs)):
        digest.update(bytes(path) + path.read_bytes())
    return digest.hexdigest()


def _pip_install(*arguments: str) -> None:
    command = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    # Standard output is kept for the command that follows, such as `infer --json`.
    if subprocess.call([*command, *arguments], cwd=ROOT, stdout=sys.stderr):
        sys.exit("Installing failed. The messages above say why.")
