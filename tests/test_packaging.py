import json
import os
import re
import shutil
import subprocess
import sys
import venv
from http.cookiejar import CookieJar
from urllib.parse import urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest

from tools.workspace import PYTHON, ROOT, VENV


def environment_without_node(folder):
    """This environment, less Node and any way to import the checkout."""
    folder.mkdir()
    if os.name != "nt":
        # npm runs scripts with `sh`, which may share a folder with Node.
        (folder / "sh").symlink_to(shutil.which("sh"))
    kept = [entry for entry in os.get_exec_path() if not shutil.which("node", path=entry)]
    return {**os.environ, "PATH": os.pathsep.join([str(folder), *kept]), "PYTHONPATH": ""}


def test_a_wheel_built_without_node_serves_the_page_and_infers(tmp_path, start_server):
    elsewhere = {"cwd": tmp_path, "env": environment_without_node(tmp_path / "path")}

    def run(*command):
        done = subprocess.run(command, capture_output=True, encoding="utf-8", **elsewhere)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    # `build` makes the wheel from an unpacked sdist, so the checkout's page is left alone.
    run(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT)
    [wheel] = tmp_path.glob("*.whl")
    venv.create(tmp_path / "venv", symlinks=os.name != "nt")
    python = tmp_path / "venv" / PYTHON.relative_to(VENV)
    install = ["install", "--no-compile", "--constraint", ROOT / "constraints.txt", wheel]
    run(sys.executable, "-m", "pip", "--python", python, *install)

    server = start_server(python=python, **elsewhere)
    client = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()))
    with client.open(server.address) as page:
        [source] = re.findall(r'<script type="module"[^>]* src="([^"]+)"', page.read().decode())
    with client.open(urljoin(server.origin, source)) as script:
        assert script.headers.get_content_type() == "text/javascript"
        assert b"socket.io" in script.read()

    command = shutil.which("hunchwork", path=python.parent)
    answer = json.loads(run(command, "infer", "example:explaining-away", "--json"))
    assert answer["beliefs"]["Trap"]["yes"] == pytest.approx(0.37, abs=5e-4)
