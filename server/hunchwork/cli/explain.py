"""`hunchwork explain`."""

import click

from hunchwork.cli.common import (
    bar,
    echo_json,
    given_option,
    json_option,
    open_document,
    parse_given,
)
from hunchwork.wording import percent


@click.command()
@click.argument("file")
@click.option("--target", required=True, metavar="NODE", help="The belief to explain.")
@given_option
@json_option
def explain(file: str, target: str, given: tuple[str, ...], as_json: bool) -> None:
    """Say what the last --given did to a belief, and why.

    FILE is a document, a network file or example:NAME.
    """
    from hunchwork.bayes.explanation.explain import explain

    observations = parse_given(given)
    why = explain(open_document(file).network, target, observations)
    if as_json:
        echo_json({key: getattr(why, key) for key in ("before", "after", "pattern", "text")})
        return
    click.echo(click.style(why.pattern.replace("-", " ").capitalize(), bold=True))
    click.echo(f"{why.text}\n")
    width = max(map(len, why.after))
    for state, after in why.after.items():
        before = percent(why.before[state])
        click.echo(f"  {state:<{width}}  {bar(after)} {percent(after):>6}  was {before}")
