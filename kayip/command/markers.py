"""Finding the marked blocks in a notes file.

The format is stored in people's notes, so what it accepts must stay accepted.
"""

import re
import shlex
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, Optional

from ..report.request import Request
from ..settings import LOSSES
from .errors import UsageError
from .options import parse, request

LONGEST = 2000  # characters in a marker's arguments
STYLES = {"<": "markdown", "%": "latex"}  # by a comment's first character
# "% kayıp ..." may be a Turkish comment. "/kayıp" cannot, so it is never passed over.
MARKER = re.compile(r"([\s>]*)(<!--|%+)\s*(?:kayip|(/(?i:kay[iı]p)))(?=\s|-->|$)(.*)")
FENCE = re.compile(r"[\s>]*(?:[-*+] +|\d+[.)] +)?(`{3,}(?=[^`]*$)|~{3,})")
VERBATIM = re.compile(r"\s*\\begin\{([Vv]erbatim\*?|lstlisting|minted|comment)\}")


class Block(NamedTuple):
    opening: int  # the markers' line numbers, from 1
    closing: int
    style: str
    indent: str
    request: Request


def blocks(path: str, lines: list[str]) -> list[Block]:
    """Every block, or an error with the line of the first marker that is wrong."""
    found: list[Block] = []
    current: Optional[Block] = None
    for number, marker in markers(path, lines):
        indent, comment, closes, rest = marker.groups()
        style = STYLES[comment[0]]
        try:
            arguments = inside(style, rest)
            if not closes and current:
                raise UsageError(f"nested marker: line {current.opening}'s is still open")
            if not closes:
                current = Block(number, 0, style, indent, read(style, arguments))
            elif not current or current.style != style:
                raise UsageError(
                    f"this closing marker has no '{comment} kayip' before it"
                )
            elif arguments:
                raise UsageError("a closing marker takes no arguments")
            else:
                found.append(current._replace(closing=number))
                current = None
        except UsageError as error:
            raise UsageError(f"{path}:{number}: {error}") from None
    if current:
        raise UsageError(f"{path}:{current.opening}: this marker is never closed")
    if not found:
        raise UsageError(f"{path}: no kayip marker in the file, outside code fences")
    return found


def markers(path: str, lines: list[str]) -> Iterator[tuple[int, re.Match[str]]]:
    """The lines that start as a marker does, except for examples in code."""
    end, opened, hidden = None, 0, 0
    for number, line in enumerate(lines, 1):
        marker = MARKER.match(line)
        if end:
            hidden = number if marker else hidden
            end = None if end.match(line) else end
        elif marker:
            yield number, marker
        else:
            end, opened = end_of_code(line, latex=path.endswith(".tex")), number
    if end and hidden > opened:  # a check must not pass by skipping the rest of the file
        raise UsageError(f"{path}:{opened}: code that is never closed hides a marker")


def end_of_code(line: str, latex: bool) -> Optional[re.Pattern[str]]:
    """If the line opens a code fence or the like, the line that will close it."""
    if not latex and (fence := FENCE.match(line)):
        return re.compile(rf"[\s>]*{fence[1][0]}{{{len(fence[1])},}}\s*$")
    if (verbatim := VERBATIM.match(line)) and (
        end := rf"\end{{{verbatim[1]}}}"
    ) not in line:
        return re.compile(".*" + re.escape(end))
    return None


def inside(style: str, rest: str) -> str:
    """The arguments, given what follows the word `kayip`."""
    if style == "markdown":
        rest, end, after = rest.partition("-->")
        if not end or after.strip():
            raise UsageError("a marker must end with -->, and have its line to itself")
    return rest.strip()


@lru_cache(maxsize=1000)
def read(style: str, arguments: str) -> Request:
    """A marker is data: it can choose sections, settings and a format, and no more."""
    if len(arguments) > LONGEST:
        raise UsageError(f"a marker's limit is {LONGEST} characters")
    try:
        options = parse(shlex.split(arguments))
    except ValueError as error:
        raise UsageError(f"cannot split the marker into words: {error}") from None
    if options.output is not None or options.help or options.version:
        raise UsageError("a marker cannot have -o, --help or --version")
    if not set(options.loss or []) <= LOSSES.keys():
        raise UsageError(f"a marker names no file: its losses are {', '.join(LOSSES)}")
    if options.words[:1] in (["update"], ["check"]):
        raise UsageError(f"a marker names sections, and cannot run {options.words[0]}")
    if options.format not in (None, "text", *STYLES.values()):
        raise UsageError("a marker's format must be text, markdown or latex")
    return request(options, default_format=style)
