"""Running the command line in this process."""

import json

from click.testing import CliRunner

from hunchwork.cli import main


def run(*arguments):
    return CliRunner().invoke(
        main, [str(argument) for argument in arguments], catch_exceptions=False
    )


def run_json(*arguments):
    result = run(*arguments, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def refusal(*arguments):
    """The one message of a command that has to fail."""
    result = run(*arguments)
    assert result.exit_code != 0
    assert result.stdout == ""
    return result.stderr


def given(*pairs):
    return [part for pair in pairs for part in ("--given", pair)]
