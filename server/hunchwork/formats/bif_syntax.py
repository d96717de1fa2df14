"""The grammar of BIF: text in, blocks out. What the blocks mean is in `bif` and `bif_table`.

Every repetition in these patterns is possessive, so malformed text is refused in linear time.
"""

import re
from dataclasses import dataclass, field

from hunchwork.errors import HunchworkError

_STRING = r'"[^"\n]*+"'
_NAME = rf'({_STRING}|[^\s"{{}}(),;|]++)'
_NUMBERS = r"([^;(){}]*+)(?=[;}])"
_LABEL = rf'\(([^"();{{}}]*+(?:{_STRING}[^"();{{}}]*+)*+)\)'
_LIST = rf'((?:[^"{{}};]++|{_STRING})*+)'
# The semicolon after a property is optional, so the end of the line ends one too.
_PROPERTY_TEXT = rf'((?:[^";{{}}\n]++|{_STRING}|"[^"]*+"(?=\s*+;)|\{{[^{{}}\n]*+\}}|")*+)'


def _token(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"{pattern}[\s;]*+")


_BLANK = _token("")
_NETWORK = _token(rf'(?i:network)\b\s*+((?:[^"{{}};\n]++|{_STRING})*+)\s*+\{{')
_VARIABLE = _token(rf"(?i:variable)\b\s*+{_NAME}\s*+\{{")
_PROBABILITY = _token(rf"(?i:probability)\s*+{_LABEL}\s*+\{{")
_TYPE = _token(rf"(?i:type\s++discrete)\s*+(?:\[\s*+(\d{{1,9}}+)\s*+\]\s*+)?\{{{_LIST}\}}")
_PROPERTY = _token(rf"(?i:property)\b{_PROPERTY_TEXT}")
_KEYWORD_ROW = _token(rf"(?i:(table|default))\b{_NUMBERS}")
_ROW = _token(f"{_LABEL}{_NUMBERS}")
_CLOSE = _token(r"\}")
_COMMENT = re.compile(rf"{_STRING}|//[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)")
_FAMILY_MEMBER = re.compile(_NAME)
_WORD = re.compile(rf'{_STRING}|[^\s,"]++')


@dataclass(slots=True)
class VariableBlock:
    name: str
    offset: int
    states: tuple[str, ...] = ()
    properties: list[str] = field(default_factory=list)


@dataclass(slots=True)
class ProbabilityBlock:
    """A row's groups are its label (or keyword: `table` or `default`) and its numbers."""

    name: str
    parents: tuple[str, ...]
    offset: int
    rows: list[re.Match[str]] = field(default_factory=list)
    keyword_rows: list[re.Match[str]] = field(default_factory=list)
    properties: list[str] = field(default_factory=list)


def split_names(text: str, expected: int | None = None) -> list[str]:
    """Names between commas or spaces. A bare name may hold spaces if the count says so."""
    if '"' in text:
        return [word.strip('"') for word in _WORD.findall(text)]
    words = text.replace(",", " ").split()
    if expected is None or len(words) == expected:
        return words
    phrases = [" ".join(phrase.split()) for phrase in text.split(",")]
    return phrases if len(phrases) == expected and all(phrases) else words


class BifFile:
    """The blocks of one file, in the order they were written."""

    def __init__(self, text: str) -> None:
        self.text = text.removeprefix("\ufeff")
        if "\r" in text:
            self.text = self.text.replace("\r\n", "\n").replace("\r", "\n")
        if "/" in text:
            self.text = _COMMENT.sub(self._blank_comment, self.text)
        self.name = ""
        self.variables: list[VariableBlock] = []
        self.probabilities: list[ProbabilityBlock] = []
        self._offset = 0
        self._take(_BLANK)
        while self._offset < len(self.text):
            self._read_block()

    def error(self, offset: int, message: str) -> HunchworkError:
        return HunchworkError(f"Line {self.line(offset)}: {message}")

    def line(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1

    def _read_block(self) -> None:
        if match := self._take(_VARIABLE):
            self._read_variable(VariableBlock(match[1].strip('"'), match.start()))
        elif match := self._take(_PROBABILITY):
            names = [name.strip('"') for name in _FAMILY_MEMBER.findall(match[1])]
            if not names:
                raise self._syntax_error(match.start(1), "expected the name of a variable")
            self._read_probability(ProbabilityBlock(names[0], tuple(names[1:]), match.start()))
        elif match := self._take(_NETWORK):
            self.name = match[1].strip().strip('"')
            while not self._take(_CLOSE):
                self._expect(_PROPERTY, '"property" or "}"')
        else:
            raise self._unexpected('"variable NAME {", "probability (NAME) {" or "network NAME {"')

    def _read_variable(self, block: VariableBlock) -> None:
        while True:
            if not block.states and (match := self._take(_TYPE)):
                count = int(match[1]) if match[1] else None
                block.states = tuple(split_names(match[2], count))
                if count is not None and count != len(block.states):
                    listed = len(block.states)
                    message = f"{block.name} declares {count} states but lists {listed}."
                    raise self.error(match.start(), message)
            elif self._take(_CLOSE):
                break
            else:
                also = "" if block.states else '"type discrete [2] { yes, no };", '
                match = self._expect(_PROPERTY, f'{also}"property" or "}}" in {block.name}')
                block.properties.append(match[1])
        self.variables.append(block)

    def _read_probability(self, block: ProbabilityBlock) -> None:
        while True:
            # Nearly all of a file is rows, so this loop does without `_take`.
            text, offset = self.text, self._offset
            while match := _ROW.match(text, offset):
                block.rows.append(match)
                offset = match.end()
            self._offset = offset
            if self._take(_CLOSE):
                break
            if match := self._take(_KEYWORD_ROW):
                block.keyword_rows.append(match)
            else:
                wanted = f'a row that ends in ";", or "}}", in the table of {block.name}'
                block.properties.append(self._expect(_PROPERTY, wanted)[1])
        self.probabilities.append(block)

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self.text, self._offset):
            self._offset = match.end()
        return match

    def _expect(self, pattern: re.Pattern[str], wanted: str) -> re.Match[str]:
        if match := self._take(pattern):
            return match
        raise self._unexpected(wanted)

    def _unexpected(self, wanted: str) -> HunchworkError:
        excerpt = self.text[self._offset : self._offset + 40].partition("\n")[0].strip()
        found = f'"{excerpt}"' if excerpt else "the end of the file"
        return self._syntax_error(self._offset, f"expected {wanted}, but found {found}")

    def _syntax_error(self, offset: int, message: str) -> HunchworkError:
        column = offset - self.text.rfind("\n", 0, offset)
        return HunchworkError(f"Line {self.line(offset)}, column {column}: {message}.")

    def _blank_comment(self, match: re.Match[str]) -> str:
        """Spaces in place of a comment, so that everything else keeps its line and column."""
        found = match[0]
        if found.startswith('"'):
            return found
        if found.startswith("/*") and not found.endswith("*/", 2):
            raise self._syntax_error(match.start(), 'this comment is never closed with "*/"')
        return "\n".join(" " * len(line) for line in found.split("\n"))
