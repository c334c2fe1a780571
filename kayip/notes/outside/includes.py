"""The files that a page includes, and the pages that its comments name."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...command.endings import format_of
from ..reading.text import CODE_BLOT
from .comments import Comment

LATEX_INCLUDE = re.compile(
    r"""
    \\ (?: input | include | subfile ) \s* \{ (?P<braced> [^{}]{1,500} ) \}
  | \\input [ ]+ (?P<bare> [^\s{}\\]{1,500} )               # \input tablo
    """,
    re.VERBOSE,
)
QUARTO_INCLUDE = re.compile(
    r"""
    (?<! \{ ) \{\{< \s* include \s+                         # {{{< is only an example
    ["']? (?P<name> [^<>"\s] [^<>"\n]{,500}? ) ["']? \s* >\}\}
    """,
    re.VERBOSE,
)


class Include(NamedTuple):
    addresses: tuple[str, ...]  # of which the first that leads to a file counts
    is_latex: bool = False  # whatever that file's ending is


def includes_in(visible: str) -> Iterator[Include]:
    for command in LATEX_INCLUDE.finditer(visible):
        name = (command["braced"] or command["bare"]).replace('"', "").strip()
        yield Include((f"{name}.tex", name), is_latex=True)
    for shortcode in QUARTO_INCLUDE.finditer(visible):
        yield Include((shortcode["name"],))


def pages_in_comments(comments: Iterable[Comment], visible: str) -> Iterator[Comment]:
    """A page's path must be all that the comment holds, and not in an example of code."""
    for comment in comments:
        is_a_page = format_of(comment.words) in ("markdown", "latex", "tikz")
        if is_a_page and visible[comment.start] != CODE_BLOT:
            yield comment
