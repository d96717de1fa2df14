"""`hunchwork learn`."""

from typing import Any

import click

from hunchwork.cli.common import json_option
from hunchwork.cli.tables import open_examples, table_options
from hunchwork.wording import count


@click.command()
@table_options
@json_option
def learn(as_json: bool, **options: Any) -> None:
    """Learn a decision tree from examples.

    TABLE is a CSV, TSV, xlsx or ARFF file, a document or example:NAME.
    """
    from hunchwork.trees.learning import learn_tree
    from hunchwork.trees.outline import dump_nested

    table, learning = open_examples(**options)
    tree = learn_tree(table, **learning)
    if tree.left_out:
        rows = count(tree.left_out, "row")
        click.echo(f'Note: Left out {rows} with no value for "{tree.target.name}".', err=True)
    if as_json:
        ignored = [column.name for column in table.columns if column.role == "ignored"]
        click.echo("".join(dump_nested({"tree": tree.as_json(), "ignored": ignored})))
    else:
        click.echo(f"{click.style(tree.target.name, bold=True)}\n{tree}")
