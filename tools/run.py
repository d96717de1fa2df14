"""Start Hunchwork from a checkout: `python tools/run.py [arguments of the hunchwork command]`."""

import os
import signal
import subprocess
import sys
from pathlib import Path

# Run as a script, this sees only its own folder.
sys.path.insert(0, str(Path(__file__).parents[1]))
from tools.workspace import PYTHON, install


def main() -> None:
    install()
    command = [str(PYTHON), "-m", "hunchwork", *sys.argv[1:]]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows cannot replace a process. Ctrl+C reaches the child too, so just wait for it.
    child = subprocess.Popen(command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(child.wait())


if __name__ == "__main__":
    main()
