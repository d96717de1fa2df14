"""The argument and options of the commands that learn from a table."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from hunchwork.tables.table import Table

_OPTIONS = [
    click.argument("table"),
    click.option("--target", metavar="COL", help="The column to predict. By default, the last."),
    click.option("--ignore", multiple=True, metavar="COL", help="Leave a column out. Repeatable."),
    click.option("--keep-spellings", is_flag=True, help="Keep Yes and yes apart."),
    click.option(
        "--method", type=click.Choice(["id3", "c45"], case_sensitive=False), default="id3"
    ),
    click.option("--max-depth", type=int, metavar="N", help="The most tests on any path."),
    click.option("--min-leaf", type=int, metavar="N", help="The fewest examples in two branches."),
]


def table_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def open_examples(
    table: str, target: str | None, ignore: tuple[str, ...], keep_spellings: bool, **learning: Any
) -> tuple["Table", dict[str, Any]]:
    """The table, and the keyword arguments for `learn_tree`."""
    from hunchwork.library import open_table

    opened = open_table(table, target=target, ignore=ignore, merge_spellings=not keep_spellings)
    for remark in opened.remarks:
        click.echo(f"Note: {remark}", err=True)
    return opened, learning
