"""`hunchwork fit`."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from hunchwork.cli.common import open_document
from hunchwork.wording import count

if TYPE_CHECKING:
    from hunchwork.bayes.fitting import Fit


@click.command()
@click.argument("file")
@click.argument("table")
@click.argument("out", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--prior", type=float, metavar="N", help="Imagined cases in each cell.  [default: 1]")
@click.option(
    "--imagined", type=float, metavar="N", help="Instead, count each row's own numbers as N cases."
)
def fit(file: str, table: str, out: Path, prior: float | None, imagined: float | None) -> None:
    """Fill a network's tables from examples, and write it to OUT, a .hunch.json file.

    Columns match nodes by name. Missing cells are handled by EM.
    """
    from hunchwork.document.fitting import fitting
    from hunchwork.library import check_savable, open_table, save

    check_savable(out)
    document, examples = open_document(file, as_saved=True), open_table(table, as_text=True)
    done = fitting.fit(document, examples, prior=prior, imagined=imagined, follow=_with_progress)
    for remark in (*examples.remarks, *done.remarks):
        click.echo(f"Note: {remark}", err=True)
    save(done.document, out)
    method = (
        f", with {count(done.rounds, 'round')} of EM for the missing cells" if done.rounds else ""
    )
    click.echo(f"Counted {count(len(examples), 'row')}{method}, and wrote {out}.")


def _with_progress(fits: Iterator["Fit"]) -> Iterator["Fit"]:
    yield (first := next(fits))
    if first.progress < 1:
        hidden = not sys.stderr.isatty()
        with click.progressbar(length=100, label="EM", file=sys.stderr, hidden=hidden) as bar:
            for latest in fits:
                bar.update(round(100 * latest.progress) - bar.pos)
                yield latest
