"""`hunchwork assess`."""

import sys
import time
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

import click

from hunchwork.cli.common import bar, echo_json, json_option
from hunchwork.cli.tables import open_examples, table_options

if TYPE_CHECKING:
    from hunchwork.trees.assessment.report import Assessment
    from hunchwork.trees.assessment.validation import Validation

PATIENCE_SECONDS = 0.5
MATRIX_WIDTH = 100


@click.command()
@table_options
@click.option(
    "--folds", default=10, show_default=True, help="How many folds to deal the rows into."
)
@click.option(
    "--test-share", type=float, metavar="SHARE", help="Split once instead, testing on this share."
)
@click.option("--seed", default=0, show_default=True, help="The same seed gives the same folds.")
@json_option
def assess(
    folds: int,
    test_share: float | None,
    seed: int,
    as_json: bool,
    **options: Any,
) -> None:
    """Measure how a learned tree does on new rows, by stratified cross-validation."""
    from hunchwork.trees.assessment import report, verdict
    from hunchwork.trees.assessment.examples import Examples
    from hunchwork.trees.assessment.splits import Plan
    from hunchwork.trees.learning import learn_tree

    plan = Plan(folds, test_share, seed)
    opened, learning = open_examples(**options)
    examples = Examples.of(opened)
    found = _with_progress(report.assess(examples, partial(learn_tree, **learning), plan))
    if as_json:
        echo_json(_summary(found, examples.skipped))
        return
    measure = "Error" if found.test.is_numeric else "Accuracy"
    title = click.style(f"{measure} for {examples.target.name}", bold=True)
    click.echo(f"{title} ({verdict.describe_method(found, examples.skipped)})")
    click.echo("\n".join(_score_lines(found)))
    if not found.test.is_numeric:
        click.echo("\n" + "\n".join(_confusion_lines(found)))
    if sentences := verdict.explain_overfitting(found):
        click.echo("\n" + click.wrap_text(" ".join(["Overfitting.", *sentences])))


def _with_progress(steps: Iterator["Assessment"]) -> "Assessment":
    """The last step. On a terminal, slow work shows a bar, which is cleared at the end."""
    started, shown = time.monotonic(), ""
    for step in steps:
        if sys.stderr.isatty() and time.monotonic() - started > PATIENCE_SECONDS:
            doing = "Looking for the cause of overfitting" if step.checking else "Testing"
            shown = f"{doing}  {bar(step.progress)} {step.progress:4.0%}".ljust(len(shown))
            click.echo(f"\r{shown}", nl=False, err=True)
    if shown:
        click.echo(f"\r{' ' * len(shown)}\r", nl=False, err=True)
    return step


def _scores(validation: "Validation") -> dict[str, float]:
    scores = {"": validation.test, "training_": validation.training}
    scores["baseline_"] = validation.baseline
    if not validation.test.is_numeric:
        return {f"{which}accuracy": score.value for which, score in scores.items()}
    return {f"{which}rmse": score.value for which, score in scores.items()} | {
        f"{which}mae": score.mae for which, score in scores.items()
    }


def _summary(assessment: "Assessment", skipped: int) -> dict[str, object]:
    culprit = assessment.culprit
    confusion: dict[str, dict[str, int]] = {}
    for (actual, predicted), count in assessment.confusion().items():
        confusion.setdefault(actual, {})[predicted] = count
    return {
        **_scores(assessment),
        "folds": assessment.planned,
        "tested": len(assessment.rows),
        "skipped": skipped,
        "confusion": confusion or None,
        "overfitting": assessment.overfitting,
        "culprit": culprit and {"column": culprit.column, "without": _scores(culprit.without)},
    }


def _score_lines(assessment: "Assessment") -> Iterator[str]:
    from hunchwork.trees.assessment.verdict import write_amount, write_guess, write_score

    rows = {
        "New rows": assessment.test,
        "Learned rows": assessment.training,
        f'Always "{write_guess(assessment)}"': assessment.baseline,
    }
    width = max(map(len, rows))
    for name, score in rows.items():
        if score.is_numeric:
            yield f"  {name:<{width}}  RMSE {write_score(score):<9} MAE {write_amount(score.mae)}"
        else:
            yield f"  {name:<{width}}  {bar(score.value)} {write_score(score):>6}"


def _confusion_lines(assessment: "Assessment") -> Iterator[str]:
    if not assessment.fits_a_matrix:
        yield click.style("Commonest mistakes", bold=True)
        for (actual, predicted), count in assessment.commonest_mistakes().items():
            yield f"  {count:>7,}  {actual} taken for {predicted}"
        return
    classes, counts = assessment.classes or (), assessment.confusion()
    names, heads = list(classes), list(classes)
    if sum(len(name) + 2 for name in classes) + max(map(len, classes)) > MATRIX_WIDTH:
        heads = [str(number) for number, _ in enumerate(classes, 1)]
        names = [f"{head:>2} {name}" for head, name in zip(heads, classes, strict=True)]
    rows = [["", *heads]]
    for name, actual in zip(names, classes, strict=True):
        rows.append([name, *(str(counts.get((actual, said), ".")) for said in classes)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    yield click.style("Confusion", bold=True) + " (rows: really; columns: the tree said)"
    for name, *cells in rows:
        yield f"  {name:<{widths[0]}}  " + "  ".join(map(str.rjust, cells, widths[1:]))
