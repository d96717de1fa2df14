"""`hunchwork decide`."""

from dataclasses import asdict

import click

from hunchwork.cli.common import echo_json, json_option, open_document, parse_given


@click.command()
@click.argument("file")
@click.option(
    "--given", multiple=True, metavar="NAME=VALUE", help="An observation or a world variable."
)
@click.option("--personality", metavar="NAME", help="Who decides. By default, the first.")
@click.option("--tree", metavar="NAME", help="The tree to run. By default, the first.")
@click.option("--seed", default=0, show_default=True, help="The same seed gives the same rolls.")
@json_option
def decide(
    file: str,
    given: tuple[str, ...],
    personality: str | None,
    tree: str | None,
    seed: int,
    as_json: bool,
) -> None:
    """Run a drawn tree, and print the action that it reaches.

    FILE is a document or example:NAME. A world variable that is not given is as its control
    stands in the document.
    """
    from hunchwork.document.mind.deciding import Mind

    facts, document = parse_given(given), open_document(file)
    mind = Mind(document, personality, tree=tree, seed=seed)
    decision = mind.decide(facts)
    if as_json:
        echo_json(asdict(decision))
        return
    if document.personalities:
        bands = [f"{scale} is {term}" for scale, term in decision.bands.items()]
        click.echo(", ".join([mind.personality.name, *bands]))
    for depth, step in enumerate([*decision.path, click.style(decision.action, bold=True)]):
        click.echo(f"{'   ' * (depth - 1)}└─ {step}" if depth else step)
