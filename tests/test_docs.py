"""The manual's examples run, and print what the manual says."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from tests.support.command import run

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    return [
        pytest.param(block, id=f"{page.name}:{block.splitlines()[0]}")
        for page in PAGES
        for block in re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    ]


@pytest.mark.parametrize("block", blocks("console"))
def test_commands_print_what_is_shown(block):
    command, _, shown = block.partition("\n")
    assert run(*shlex.split(command.removeprefix("$ hunchwork"))).stdout == shown


@pytest.mark.parametrize("block", blocks("pycon"))
def test_python_examples_give_what_is_shown(block):
    example = doctest.DocTestParser().get_doctest(block, {}, "manual", None, 0)
    assert doctest.DocTestRunner().run(example).failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
