"""The errors a user can cause. Their messages are written to be shown as they are."""

from collections.abc import Iterable
from difflib import get_close_matches


class HunchworkError(ValueError):
    """Bad input. The message names the cause and the place."""


def join_words(words: Iterable[str], conjunction: str = "and", most: int = 8) -> str:
    """Write a list as prose: "a, b and c", or "a, b and 5 more" when it is long."""
    items = list(words)
    if len(items) > most:
        items = [*items[: most - 1], f"{len(items) - most + 1:,} more"]
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"


def suggest(wrong: object, choices: Iterable[str]) -> str:
    """A sentence that leads from a mistyped name to the right one."""
    by_folded = {choice.casefold(): choice for choice in choices}
    if close := get_close_matches(str(wrong).casefold(), by_folded, n=1):
        return f'Did you mean "{by_folded[close[0]]}"?'
    if not by_folded:
        return "There are none to choose from."
    return f"Choose from {join_words(by_folded.values(), 'or')}."


def check_type(given: object, kind: type, source: str) -> None:
    """For scripts that pass a file's name, or a whole document, in place of what it holds."""
    if not isinstance(given, kind):
        raise HunchworkError(
            f"This takes a {kind.__name__}, not a {type(given).__name__}. Get one with {source}."
        )
