"""The blocks, values and figures that are marked in a file.

The format is stored in people's notes, so what it accepts must stay accepted.
"""

import re
import shlex
from collections.abc import Iterator
from functools import lru_cache
from html import unescape
from typing import NamedTuple, Optional, Union

from ..command.errors import UsageError, located
from ..command.options import parse, request
from ..report.drawing.svg import OPENING, RECORD
from ..report.request import Request
from ..report.sections import SECTIONS
from ..settings import LOSSES
from .scanner import MARKER, visible
from .values import NUMBER

LONGEST = 2000  # characters in a marker's arguments
STYLES = {"<": "markdown", "%": "latex"}  # by a comment's first character
SPAN = '<span data-kayip="NAME">0,5</span>'
GROUP = r"(?:[^{}]|\{,\})*"
MARK = re.compile(
    r"(?=[^\w\n])(?:"  # which passes quickly over words and empty lines
    rf"{MARKER}|\\kayip\s*\{{(?P<latex>{GROUP})\}}(?:\s*\{{(?P<second>{GROUP})\}})?"
    r"|(?<!\\)<(?i:span)\s[^<>]{,500}?data-kayip\s*=\s*(?P<quote>[\"'])(?P<html>[^<>]{,2000}?)"
    r"(?P=quote)[^<>]{,500}>(?P<inner>[^<]*)</(?i:span)\s*>"
    r"|(?P<broken>(?<!\\)<\w+\s[^<>]*data-kayip(?!-)|\]\{[^{}]*kayip=))",
    re.MULTILINE,
)


class Block(NamedTuple):
    line: int
    start: int  # of what lies between the markers
    end: int
    request: Request
    style: str
    indent: str = ""


class Value(NamedTuple):
    line: int
    start: int  # of the number
    end: int
    name: str


Mark = Union[Block, Value]
Match = re.Match[str]


def one_line_end(text: str) -> str:
    """The text at the same length, with \\n for every kind of line end."""
    return text.replace("\r\n", " \n").replace("\r", "\n")


def marks(path: str, text: str) -> list[Optional[Mark]]:
    """In order, with None for a block that is commented out. Errors give their lines."""
    text = one_line_end(text)
    if path.lower().endswith(".svg"):
        return list(figure(path, text))
    found: list[Optional[Mark]] = []
    errors: list[str] = []
    for line, mark, closing in paired(path, text):
        try:
            found += [block(line, mark, closing, text)] if closing else value(line, mark)
        except UsageError as error:
            errors.append(f"{path}:{line}: {error}")
    if errors:
        raise UsageError(*errors)
    return found


def paired(path: str, text: str) -> Iterator[tuple[int, Match, Optional[Match]]]:
    """Each value, and each opening marker with its closing one."""
    opening, opened = None, 0
    for line, mark in numbered(text, without_remarks(visible(path, text))):
        comment = mark["comment"]
        if not comment:
            yield from [] if opening else [(line, mark, None)]
            continue
        with located(f"{path}:{line}"):
            given = arguments(mark)
            if not mark["closes"] and opening:
                raise UsageError(f"nested marker: line {opened}'s is still open")
            if mark["closes"] and not (opening and opening["comment"][0] == comment[0]):
                raise UsageError(
                    f"this closing marker has no '{comment} kayip' before it"
                )
            if mark["closes"] and given:
                raise UsageError("a closing marker takes no arguments")
        if opening:
            yield opened, opening, mark
        opening, opened = None if opening else mark, line
    if opening:
        with located(f"{path}:{opened}"):
            read(STYLES[opening["comment"][0]], arguments(opening))  # which may say more
            raise UsageError("this marker is never closed")


def numbered(text: str, found: list[Match]) -> Iterator[tuple[int, Match]]:
    line, done = 1, 0
    for match in found:
        line, done = line + text.count("\n", done, match.start()), match.start()
        yield line, match


def without_remarks(text: str) -> list[Match]:
    """`% kayip fonksiyonu ...`, with no closing marker of its own, is only Turkish."""
    kept, closed = [], ""
    for mark in reversed(list(MARK.finditer(text))):
        if mark["closes"]:
            closed = mark["comment"][0]
        elif mark["comment"]:
            words = mark["rest"].partition("-->")[0].split()
            options = any(re.match("--[a-z]|-o$", word) for word in words)
            prose = not options and not set(words) <= SECTIONS.keys()
            if prose and closed != mark["comment"][0]:
                continue
            closed = ""
        kept.append(mark)
    return kept[::-1]


def arguments(marker: Match) -> str:
    rest = marker["rest"]
    if marker["comment"] == "<!--":
        rest, end, after = rest.partition("-->")
        if not end or after.strip():
            raise UsageError("a marker must end with -->, and have its line to itself")
    return rest.strip()


def block(line: int, opening: Match, closing: Match, text: str) -> Optional[Block]:
    style, start, end = STYLES[opening["comment"][0]], opening.end(), closing.start()
    content = text[start:end].strip()
    if style == "latex" and content and not re.sub("%.*", "", content).strip():
        return None
    wanted = read(style, arguments(opening))
    return Block(line, start, end, wanted, style, opening["indent"])


def value(line: int, mark: Match) -> list[Value]:
    name = " ".join((mark["latex"] or mark["html"] or "").split())
    part = "inner" if mark["latex"] is None else "second"
    number = mark[part] is not None and NUMBER.fullmatch(mark[part].strip())
    ours = re.search("=|^taban", name) or (number and re.match("[a-z]{4}", name))
    if part == "second" and not ours:
        return []  # the teacher's own macro, as in \kayip{\theta}
    if not number:
        form = r"\kayip{NAME}{0,5}" if mark["latex"] else SPAN
        raise UsageError(f"a value holds one number or nothing, as in {form}")
    start = mark.start(part) + mark[part].find(number[0])
    return [Value(line, start, start + len(number[0]), name)]


def figure(path: str, text: str) -> Iterator[Block]:
    """An SVG file is one block, if its outermost element has kayip's record."""
    root = re.search(r"<svg\s[^<>]*", text)
    if root and (record := re.search(rf'\s{RECORD}="([^"]*)"', root[0])):
        with located(f"{path}:1"):
            if not text.startswith(f"{OPENING} {RECORD}="):  # it may hold their own work
                raise UsageError(
                    f"another program has saved it: draw it again, or remove its {RECORD}"
                )
            yield Block(1, 0, len(text), read("svg", unescape(record[1])), "svg")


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
    formats = ["svg"] if style == "svg" else ["text", "markdown", "latex", "tikz"]
    if options.format not in (None, *formats):
        raise UsageError(f"this marker's format must be {' or '.join(formats)}")
    return request(options, default_format=style)
