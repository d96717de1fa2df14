"""The command line. Commands import what they need when they run, so that --help is instant."""

import io
import sys

import click

from hunchwork.cli.assess import assess
from hunchwork.cli.decide import decide
from hunchwork.cli.explain import explain
from hunchwork.cli.fit import fit
from hunchwork.cli.infer import infer
from hunchwork.cli.learn import learn
from hunchwork.cli.serve import serve
from hunchwork.errors import HunchworkError


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        if isinstance(sys.stdout, io.TextIOWrapper):
            # A pipe on Windows cannot take every name or bar character.
            sys.stdout.reconfigure(errors="replace")
        try:
            return super().invoke(ctx)
        except HunchworkError as error:
            raise click.ClickException(str(error)) from error


@click.group(
    cls=_Commands,
    commands=[serve, infer, explain, learn, assess, fit, decide],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="hunchwork")
@click.pass_context
def main(context: click.Context) -> None:
    """Bayesian networks and decision trees for games and classrooms.

    With no command, starts the editor and opens it in your browser.
    """
    if context.invoked_subcommand is None:
        serve.invoke(serve.make_context("serve", [], context))
