"""A page's text: its lines, and parts of it blotted out so that no position moves."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from unicodedata import normalize

from ...command.messages import UsageError
from ...report.formats import ASCII
from .syntax import START_OF_MARK

CODE_BLOT, COMMENT_BLOT = "\0", "\1"  # one for each character that is hidden
# The LaTeX environments that show their lines as they are, or not at all.
VERBATIM_NAMES = "[BL]?Verbatim|(sp|semi)?verbatim|(lst|tcb)listing|minted|comment|alltt"


class Edit(NamedTuple):
    start: int
    end: int
    new: str


def one_line_end(text: str) -> str:
    """The text at the same length, with \\n for every kind of line end."""
    return text.replace("\r\n", " \n").replace("\r", "\n")


def clean_lines(text: str) -> list[str]:
    """Without what editors change unseen: line ends, end spaces, how ş is composed."""
    return [line.rstrip() for line in one_line_end(normalize("NFC", text)).split("\n")]


def as_in_text(words: str) -> str:
    """As the text format has them, with _ for a space."""
    return re.sub(r"\\_|\s", "_", normalize("NFC", words).translate(ASCII))


def with_line_numbers(
    text: str, matches: Iterable[re.Match[str]]
) -> Iterator[tuple[int, re.Match[str]]]:
    line, counted = 1, 0
    for match in matches:
        line += text.count("\n", counted, match.start())
        counted = match.start()
        yield line, match


def blotted(text: str, ink: str = CODE_BLOT) -> str:
    """A last line end stays, so that what follows still starts a line."""
    return ink * (len(text) - 1) + "\n" if text.endswith("\n") else ink * len(text)


def with_blots(text: str, parts: Iterable[range], ink: str = CODE_BLOT) -> str:
    edits = (Edit(p.start, p.stop, blotted(text[p.start : p.stop], ink)) for p in parts)
    return edited(text, edits)


def edited(text: str, edits: Iterable[Edit]) -> str:
    """They may come in any order, but must not overlap."""
    pieces, done = [], 0
    for edit in sorted(edits):
        pieces += [text[done : edit.start], edit.new]
        done = edit.end
    return "".join([*pieces, text[done:]])


def refuse_hidden_marks(path: str, text: str, start: int) -> None:
    """Code that starts here is never closed: a check must not pass by skipping it."""
    if START_OF_MARK.search(text, start):
        line = text.count("\n", 0, start) + 1
        raise UsageError(f"{path}:{line}: code that is never closed hides a marker")
