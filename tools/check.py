"""Run every check, as CI does: lint, types, import rules, the page's build and the tests."""

import argparse
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

# Run as a script, this sees only its own folder.
sys.path.insert(0, str(Path(__file__).parents[1]))
from tools.workspace import PYTHON, ROOT, find_chromium, install

NPM_RUN = ["npm", "--prefix", "static", "--silent", "run"]
STEPS = {
    "lint": ["ruff", "check", "."],
    "format": ["ruff", "format", "--check", "."],
    "types": ["mypy"],
    "imports": ["lint-imports", "--no-logo"],
    "protocol": ["python", "tools/protocol.py", "--check"],
    "page-lint": [*NPM_RUN, "lint"],
    "page-types": [*NPM_RUN, "types"],
    "page-build": [*NPM_RUN, "build"],
    "tests": ["pytest", "-n", "2"],
}


def succeeds(command: list[str]) -> bool:
    program = shutil.which(command[0])
    if program is None:
        print(f"{command[0]} is not installed.", flush=True)
        return False
    return subprocess.call([program, *command[1:]], cwd=ROOT) == 0


def install_browser() -> None:
    if find_chromium():
        return
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    can_use_apt = is_root and shutil.which("apt-get") is not None
    # A bare container also lacks the libraries that Playwright's Chromium links to.
    libraries = ["--with-deps"] if can_use_apt else []
    if succeeds(["playwright", "install", "--only-shell", *libraries, "chromium"]):
        return
    apt_install = ["apt-get", "install", "-qq", "--yes", "--no-install-recommends", "chromium"]
    if not (can_use_apt and succeeds(["apt-get", "update", "-qq"]) and succeeds(apt_install)):
        sys.exit("The tests need a browser. Install Chromium, put it on PATH and run this again.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("steps", nargs="*", help=f"only these, from: {', '.join(STEPS)}")
    parser.add_argument(
        "--no-install", action="store_true", help="use this Python's tools instead of .venv"
    )
    options = parser.parse_args()
    if unknown := [name for name in options.steps if name not in STEPS]:
        parser.error(f"there is no step {unknown[0]}; choose from {', '.join(STEPS)}")
    names = options.steps or list(STEPS)

    python = Path(sys.executable) if options.no_install else PYTHON
    os.environ["PATH"] = os.pathsep.join([str(python.parent), os.environ.get("PATH", os.defpath)])
    if not options.no_install:
        install(dev=True)
        if "tests" in names:
            install_browser()

    summary, failed = [], []
    for name in names:
        print(f"\n== {name}: {' '.join(STEPS[name])}", flush=True)
        start = time.monotonic()
        if not succeeds(STEPS[name]):
            failed.append(name)
        verdict = "FAILED" if name in failed else "ok"
        summary.append(f"{name:<12}{verdict:<8}{time.monotonic() - start:6.1f} s")
    print("\n== summary", *summary, sep="\n")
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
