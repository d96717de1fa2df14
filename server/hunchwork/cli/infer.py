"""`hunchwork infer`."""

import math

import click

from hunchwork.cli.common import (
    bar,
    echo_json,
    given_option,
    json_option,
    open_document,
    parse_given,
)
from hunchwork.errors import HunchworkError
from hunchwork.wording import percent


@click.command()
@click.argument("file")
@given_option
@json_option
def infer(file: str, given: tuple[str, ...], as_json: bool) -> None:
    """Print every belief of a network.

    FILE is a document, a network file or example:NAME. Only the --given observations count, not
    those saved in a document.
    """
    from hunchwork.bayes.inference import Inference

    observations = parse_given(given)
    network = open_document(file).network
    if not len(network):
        raise HunchworkError(f"{file} has no network.")
    inference = Inference(network)
    for node, state in observations.items():
        inference.observe(node, state)
    answer = inference.beliefs()
    beliefs = {v.name: dict(zip(v.states, answer[v.name], strict=True)) for v in network}
    log_evidence = inference.log_evidence()

    if as_json:
        echo_json({"beliefs": beliefs, "log_evidence": log_evidence})
        return
    width = max(len(state) for variable in network for state in variable.states)
    for node, chances in beliefs.items():
        click.echo(click.style(node, bold=True) + (" (observed)" if node in observations else ""))
        for state, chance in chances.items():
            click.echo(f"  {state:<{width}}  {bar(chance)} {percent(chance):>6}")
    if observations:
        chance = math.exp(log_evidence)
        written = f"{chance:.6g}" if chance > 1e-300 else f"10^{log_evidence / math.log(10):.1f}"
        click.echo(f"\nChance of the observations: {written}")
