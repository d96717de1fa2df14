"""The HTML page, and the built files that it loads."""

import json
import mimetypes
from pathlib import Path

from flask import Blueprint, render_template

from hunchwork.errors import HunchworkError

_PACKAGE = Path(__file__).parents[1]
# A wheel carries these folders inside the package; a checkout has them at its top level.
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parents[1]
TEMPLATES, BUILT = _ROOT / "templates", _ROOT / "static" / "dist"

# The Windows registry may claim that .js is plain text, which browsers refuse to run.
mimetypes.add_type("text/javascript", ".js")

pages = Blueprint("pages", __name__)


@pages.get("/")
@pages.get("/d/<_document>")
def page(_document: str = "") -> str:
    try:
        manifest = json.loads((BUILT / "manifest.json").read_bytes())
    except FileNotFoundError:
        raise HunchworkError("The page is not built. Run `python tools/run.py`.") from None
    return render_template(
        "page.html", script=manifest["src/main.tsx"], style=manifest["style.css"]
    )
