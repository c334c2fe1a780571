"""Which parts of a Markdown page are code or comments, and which code is raw LaTeX."""

import re
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from ...command.messages import UsageError
from .commonmark import ONE_LINE, PARAGRAPH, RAW_TAGS, Nesting
from .scan_latex import visible_latex
from .syntax import MARKER_LINE
from .text import CODE_BLOT, COMMENT_BLOT, Edit, blotted, edited, refuse_hidden_marks

LINE = re.compile(  # for speed, lines that can change nothing are taken as one
    r"""[ \t\n]* \n                                       # empty lines
      | (?: [^\W\d_] (?![.)][ ]) [^<>\\\n]* \n ){1,999}   # lines of nothing but words
      | .+ \n?""",
    re.VERBOSE,
)
SPAN_EDGE = re.compile(  # of code or a comment within prose
    rf"""(?<!\\) (?P<backslashes> \\* )
    (?P<sign> `+ | <!-- | --> | </? (?:code|{RAW_TAGS}) \b )""",
    re.VERBOSE | re.IGNORECASE,
)
# Raw LaTeX looks like code, but LaTeX gets it as it is.
RAW_FENCE = re.compile(r" *(```+|~~~+) *\{=(la)?tex\}")
RAW_WORDS = re.compile(
    rf"(?<!{CODE_BLOT}){CODE_BLOT}+(?=\{{=(la)?tex\}})"
)  # once blotted


class Scan(NamedTuple):
    """Two texts, each as long as the page."""

    visible: str  # without its code or any comment but a marker
    latex: str  # the same, but with its raw LaTeX


class Stretch(Enum):
    MARKER = auto()
    CODE = auto()
    RAW_LATEX = auto()
    PROSE = auto()
    RAW_HTML = auto()  # like prose, but a backtick is only a backtick


def scan_markdown(path: str, text: str) -> Scan:
    pieces, raw_parts, start = [], [], 0
    for kind, stretch in stretches(path, text):
        if kind is Stretch.MARKER:
            pieces.append(stretch)
        elif kind in (Stretch.CODE, Stretch.RAW_LATEX):
            pieces.append(blotted(stretch))
        else:
            pieces.append(visible_prose(stretch, kind))
        if kind is Stretch.RAW_LATEX:
            raw_parts.append((start, start + len(stretch)))
        start += len(stretch)
    visible = "".join(pieces)
    if "{=" in visible:  # for speed
        raw_parts += [words.span() for words in RAW_WORDS.finditer(visible)]
    return Scan(visible, edited(visible, as_latex_sees(raw_parts, path, text)))


def as_latex_sees(parts: list[tuple[int, int]], path: str, text: str) -> Iterator[Edit]:
    """Each without its backticks, and without LaTeX's own code and comments."""
    for start, end in parts:
        with suppress(UsageError):  # at a `verbatim` that is never closed: it stays code
            yield Edit(start, end, visible_latex(path, text[start:end]).replace("`", " "))


def stretches(path: str, text: str) -> Iterator[tuple[Stretch, str]]:
    """The page, cut where a leaf starts and around each marker."""
    nesting = Nesting()
    kind, start = Stretch.CODE, 0  # of the stretch that is being read
    for line in LINE.finditer(text):
        is_below_words = nesting.leaf is PARAGRAPH and not nesting.in_indented_code()
        content, starts_leaf = nesting.begin_line(line[0].rstrip().expandtabs(4))
        is_marker = not nesting.leaf.is_code and MARKER_LINE.match(line[0])
        if starts_leaf or is_marker or kind is Stretch.MARKER:
            yield kind, text[start : line.start()]
            start = line.start()
            kind = (
                Stretch.MARKER
                if is_marker
                else kind_of_leaf(nesting, content, is_below_words)
            )
        if is_marker:
            nesting.take_indent_for_an_item()
        nesting.end_line(content, starts_leaf)
    if nesting.leaf_is_open and nesting.leaf.is_code and not nesting.containers:
        refuse_hidden_marks(path, text, start)
    yield kind, text[start:]


def kind_of_leaf(nesting: Nesting, first_line: str, is_below_words: bool) -> Stretch:
    """An indent makes an example of raw LaTeX, but not right below `header-includes:`."""
    if RAW_FENCE.match(first_line) and (is_below_words or not nesting.in_indented_code()):
        return Stretch.RAW_LATEX
    if nesting.leaf.is_fenced or nesting.in_indented_code():
        return Stretch.CODE
    return Stretch.PROSE if nesting.leaf in (PARAGRAPH, ONE_LINE) else Stretch.RAW_HTML


def visible_prose(prose: str, kind: Stretch) -> str:
    """Without its inline code and comments, or a quotation's `>`."""
    if not re.search("[`<>]", prose):  # for speed: it has none of them
        return prose
    blots = (
        Edit(start, end, blotted(prose[start:end], ink))
        for start, end, ink in hidden_spans(prose, kind)
    )
    visible = edited(prose, blots)
    return re.sub(r"(?m)^[ \t>]+", lambda prefix: " " * len(prefix[0]), visible)


def hidden_spans(prose: str, kind: Stretch) -> Iterator[tuple[int, int, str]]:
    """Where each starts and ends, and what to blot it out with."""
    edges = list(SPAN_EDGE.finditer(prose))
    if kind is Stretch.RAW_HTML:
        edges = [edge for edge in edges if "`" not in edge["sign"]]
    last_place = {edge["sign"].lower(): edge.start() for edge in edges}
    start, awaited = 0, ""  # of the open span: its place, and the sign that will end it
    for edge in edges:
        sign = edge["sign"].lower()
        if awaited:
            if sign == awaited:
                yield start, edge.end(), COMMENT_BLOT if sign == "-->" else CODE_BLOT
                awaited = ""
            continue
        if len(edge["backslashes"]) % 2:  # one of them takes the first character
            sign = sign[1:]
        if re.match("<[a-z]", sign):  # a tag hides the rest, even if it is never closed
            start, awaited = edge.start(), sign.replace("<", "</")
        elif sign == "<!--" or sign.startswith("`"):
            closer = "-->" if sign == "<!--" else sign
            if last_place.get(closer, 0) > edge.start():
                start, awaited = edge.start(), closer
    if awaited:
        yield start, len(prose), CODE_BLOT
