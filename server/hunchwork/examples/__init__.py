"""The gallery: ordinary document files, in the order in which they are best met."""

from functools import cache
from importlib.resources import files

from hunchwork.document.model import Document
from hunchwork.errors import HunchworkError, suggest
from hunchwork.formats.hunch import EXTENSION, read_hunch

NAMES = (
    "explaining-away",
    "locked-box",
    "common-cause",
    "causal-chain",
    "burglar-alarm",
    "sprinkler",
    "box-game",
    "guard",
    "attack",
    "restaurant",
    "creature",
    "relearn",
    "die-roll",
)


@cache
def example(name: str) -> Document:
    if name not in NAMES:
        raise HunchworkError(f'There is no example named "{name}". {suggest(name, NAMES)}')
    return read_hunch(files(__name__).joinpath(name + EXTENSION).read_text(encoding="utf-8"))
