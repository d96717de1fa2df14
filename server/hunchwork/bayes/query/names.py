"""Finding the names of nodes and states in a question, however they are typed."""

import re
import unicodedata
from collections.abc import Iterable

from hunchwork.errors import HunchworkError, join_words
from hunchwork.limits import MAX_NAME_LENGTH

_SYMBOLS = r"(),|&=!~∧∨¬≠∩∪"
_BREAK = re.compile(rf"(?<=\S)(?:(?=[\s{_SYMBOLS}])|\Z)")
_QUOTED = re.compile(r""""((?:[^"]|"")*)"|'((?:[^']|'')*)'|[“„]([^“”]*)[”“]""")
_AWKWARD = re.compile(rf"""(?i)[{_SYMBOLS}]|^["'“„]|(?<!\S)(and|or|not|given)(?!\S)""")
QUOTES = "\"'“„"


class QueryError(HunchworkError):
    """A fault in `text[start:end]`. `reason` says what it is, without the place."""

    def __init__(self, reason: str, start: int, end: int) -> None:
        super().__init__(f"At character {start + 1} of the question: {reason}")
        self.reason, self.start, self.end = reason, start, end


def fold(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def quote(name: str, always: bool = False) -> str:
    return '"' + name.replace('"', '""') + '"' if always or _AWKWARD.search(name) else name


class Names:
    """Names, each of which may also have a title. An exact spelling beats a loose one."""

    def __init__(self, names: Iterable[str], titles: Iterable[tuple[str, str]] = ()) -> None:
        self.spellings = [(name, name) for name in names]
        self._exact = dict(self.spellings)
        self._loose: dict[str, list[str]] = {}
        for name in self._exact:
            self._loose.setdefault(fold(name), []).append(name)
        taken = set(self._loose)
        for name, title in titles:
            if 0 < len(title) <= MAX_NAME_LENGTH and fold(title) not in taken:
                self.spellings.append((title, name))
                self._loose.setdefault(fold(title), []).append(name)
        self._most_breaks = max((len(_BREAK.findall(s)) for s, _ in self.spellings), default=0)

    def at(self, text: str, start: int) -> tuple[str | None, int]:
        """The longest name that starts here and its end, or None and the end of what is there."""
        if quoted := _QUOTED.match(text, start):
            mark = text[start]
            spelling = quoted[quoted.lastindex or 0].replace(mark * 2, mark)
            return self._named(spelling, start, quoted.end()), quoted.end()
        breaks = zip(range(self._most_breaks), _BREAK.finditer(text, start + 1), strict=False)
        for end in reversed([found.start() for _, found in breaks]):
            if name := self._named(text[start:end], start, end):
                return name, end
        if text[start] in QUOTES:
            raise QueryError("This quote is not closed.", start, len(text))
        stop = _AWKWARD.search(text, start + 1)
        return None, len(text[: stop.start() if stop else None].rstrip())

    def _named(self, spelling: str, start: int, end: int) -> str | None:
        if spelling in self._exact:
            return spelling
        found = self._loose.get(fold(spelling), [])
        if len(found) > 1:
            choices = join_words((f'"{name}"' for name in found), "or")
            raise QueryError(f'"{spelling}" could mean {choices}. Type one exactly.', start, end)
        return found[0] if found else None
