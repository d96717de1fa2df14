"""Options and output that several commands share."""

import json
from typing import TYPE_CHECKING

import click

from hunchwork.errors import HunchworkError

if TYPE_CHECKING:
    from hunchwork.document.model import Document

BAR_WIDTH = 24

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
given_option = click.option(
    "--given", multiple=True, metavar="NODE=STATE", help="An observation. Repeat for more."
)


def open_document(source: str, *, as_saved: bool = False) -> "Document":
    """Unless `as_saved`, any linked examples are counted into the network's tables."""
    from hunchwork.document.fitting.linked import fitted
    from hunchwork.library import open_source

    opened = open_source(source)
    for remark in opened.remarks:
        click.echo(f"Note: {remark}", err=True)
    return opened.document if as_saved else fitted(opened.document)


def parse_given(pairs: tuple[str, ...]) -> dict[str, str]:
    """Observations by name, in the order given."""
    given: dict[str, str] = {}
    for pair in pairs:
        name, equals, value = (part.strip() for part in pair.partition("="))
        if not (name and equals):
            raise HunchworkError(f'--given takes NODE=STATE, such as Locked=yes, not "{pair}".')
        if given.pop(name, value) != value:
            raise HunchworkError(f"{name} is given twice, with different values.")
        given[name] = value
    return given


def echo_json(value: object) -> None:
    click.echo(json.dumps(value, allow_nan=False))


def bar(share: float) -> str:
    filled = round(share * BAR_WIDTH)
    return "█" * filled + "·" * (BAR_WIDTH - filled)
