"""Opening documents from Python and the command line."""

import warnings
from os import PathLike
from pathlib import Path

from hunchwork.document.model import Document
from hunchwork.examples import example
from hunchwork.formats.registry import Opened, open_path


def open_source(source: str | PathLike[str]) -> Opened:
    if isinstance(source, str) and source.startswith("example:"):
        return Opened(example(source.removeprefix("example:")))
    return open_path(Path(source))


def load(source: str | PathLike[str]) -> Document:
    """Open a document, a file in any supported format, or "example:NAME" from the gallery.

    Whatever had to be left out or assumed is reported as a warning.
    """
    opened = open_source(source)
    for remark in opened.remarks:
        warnings.warn(remark, stacklevel=2)
    return opened.document
