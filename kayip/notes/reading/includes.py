"""The files that a page includes, as it names them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .scan_latex import without_comments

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
    ["']? (?P<name> [^<>"\n]{1,500}? ) ["']? \s* >\}\}
    """,
    re.VERBOSE,
)
RAW_LATEX = re.compile(  # in Markdown: it looks like code, but LaTeX gets it as it is
    r"""
    (?P<fence> ``` | ~~~ ) [ ]* \{= (?:la)?tex \} (?P<lines> .*? ) (?: (?P=fence) | \Z )
  | ` (?P<words> [^`\n]+ ) ` \{= (?:la)?tex \}
    """,
    re.VERBOSE | re.DOTALL,
)


class Include(NamedTuple):
    addresses: tuple[str, ...]  # of which the first that leads to a file counts
    is_latex: bool  # whatever that file's ending is


def includes_in(visible: str) -> Iterator[Include]:
    for command in LATEX_INCLUDE.finditer(visible):
        name = (command["braced"] or command["bare"]).replace('"', "").strip()
        yield Include((f"{name}.tex", name), is_latex=True)
    for shortcode in QUARTO_INCLUDE.finditer(visible):
        yield Include((shortcode["name"],), is_latex=False)


def includes_in_raw_latex(markdown: str) -> Iterator[Include]:
    for raw in RAW_LATEX.finditer(markdown):
        yield from includes_in(without_comments(raw["lines"] or raw["words"] or ""))
