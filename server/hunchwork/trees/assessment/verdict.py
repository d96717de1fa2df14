"""An assessment in words, for the page and the command line alike."""

from hunchwork.errors import join_words
from hunchwork.trees.assessment.hypotheses import HypothesisSpace
from hunchwork.trees.assessment.overfitting import beats_guessing
from hunchwork.trees.assessment.report import Assessment
from hunchwork.trees.assessment.scores import Score
from hunchwork.wording import count, percent


def write_amount(amount: float) -> str:
    return f"{amount:,.0f}" if 1000 <= abs(amount) < 1e12 else f"{amount:.3g}"


def write_score(score: Score) -> str:
    return write_amount(score.value) if score.is_numeric else percent(score.value)


def explain_overfitting(assessment: Assessment) -> list[str]:
    """The symptom, then the cause or the cure. Empty if the tree does not overfit."""
    if not assessment.overfitting:
        return []
    seen, unseen = write_score(assessment.training), write_score(assessment.test)
    scores = "is off by" if assessment.test.is_numeric else "scores"
    symptom = f"The tree {scores} {seen} on rows it learned from, but {unseen} on new ones."
    if assessment.checking:
        return [symptom]
    if not (culprit := assessment.culprit):
        cure = "Add examples, or limit the tree's depth or leaf size."
        return [symptom, f"No one column stands out as the cause. {cure}"]
    other = culprit.without
    is_chance = not (beats_guessing(assessment) or beats_guessing(other))
    return [
        symptom,
        f'The likely cause is "{culprit.column}": its {culprit.values:,} different values let the '
        f"tree memorise rows. Without it the tree {scores} {write_score(other.training)} on "
        f"learned rows and {write_score(other.test)} on new ones."
        + " Either way it is no better than guessing."
        * is_chance,
    ]


def describe_method(assessment: Assessment, skipped: int) -> str:
    tested = len(assessment.rows)
    if assessment.planned == 1:
        method = f"Tested on {count(tested, 'row')} kept back"
    elif assessment.planned == tested:
        method = f"Each of {tested:,} rows left out in turn"
    else:
        method = f"{tested:,} rows tested in {assessment.planned:,} folds"
    return method + (f"; skipped {skipped:,} with no target" if skipped else "")


def write_guess(assessment: Assessment) -> str:
    guess = assessment.guess
    return guess if isinstance(guess, str) else write_amount(guess)


def explain_numbers(space: HypothesisSpace) -> str | None:
    if not space.numeric:
        return None
    return (
        f"A number can take endless values. For {join_words(space.numeric, most=4)}, only the "
        "values in the table are counted, so the real totals are higher."
    )
