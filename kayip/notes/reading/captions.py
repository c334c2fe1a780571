"""pandoc's caption, `Table: ...` or `: ...`, which it reads only right beside a table.

So it has to stand inside the markers. As the last paragraph there, it is the teacher's:
the block ends before it.
"""

import re
from itertools import takewhile
from typing import NamedTuple, Optional, Union

from ...command.messages import LineError
from ...report.excerpt import Excerpt
from ...report.request import Request
from .syntax import INDENT

CAPTION = re.compile(rf"{INDENT}(?:[Tt]able:|:[^:-])")  # but not ::: or :--
EMPTY_LINE = re.compile(rf"{INDENT}\n")
TABLE_LINE = re.compile(rf"{INDENT}(?:\||:?--)")  # a row, or the rule under the headings
TABLE_RULE = re.compile(rf"{INDENT}(?:\| *)?:?-[-|: ]*\n")  # | --: | or --- | ---


class Caption(NamedTuple):
    """To be read whole and alone, it needs an empty line on each side."""

    line: int
    start: int
    end: int  # at the closing marker
    has_gap_above: bool
    has_gap_below: bool

    def is_spaced(self) -> bool:
        return self.has_gap_above and self.has_gap_below


def last_caption(page: str, start: int, end: int, first_line: int) -> Optional[Caption]:
    """The caption that ends this part of the page, if one does."""
    lines = re.findall(".*\n", page[start:end])
    for n in last_paragraph(lines):
        if CAPTION.match(lines[n]):
            if continues_a_paragraph(above=lines[:n]):  # as in a definition list
                return None
            return Caption(
                line=first_line + n,
                start=start + len("".join(lines[:n])),
                end=end,
                has_gap_above=n > 0 and is_empty(lines[n - 1]),
                has_gap_below=is_empty(lines[-1]),
            )
    return None


def last_paragraph(lines: list[str]) -> range:
    """The places of its lines. A table that it touches is no part of it."""
    end = len(lines)
    while end > 0 and is_empty(lines[end - 1]):
        end -= 1
    for n in reversed(range(end)):
        if is_empty(lines[n]) or TABLE_LINE.match(lines[n]):
            return range(n + 1, end)
    return range(end)


def continues_a_paragraph(above: list[str]) -> bool:
    """Whether a line below these is in the middle of some text that is no table."""
    if not above or is_empty(above[-1]):
        return False
    rows = takewhile(lambda line: "|" in line, reversed(above))
    return not any(TABLE_RULE.match(row) for row in rows)


def is_empty(line: str) -> bool:
    return bool(EMPTY_LINE.match(line))


def ends_with_table(markdown: str) -> bool:
    return bool(TABLE_LINE.match(markdown.splitlines()[-1]))


def misplaced_caption(line: int, request: Union[Request, Excerpt]) -> LineError:
    if isinstance(request, Request) and request.format == "markdown":
        advice = (
            "If it is one, let it start the block's last paragraph, right after a "
            "Markdown table (--bare leaves out the sentences). If not, move its "
            "paragraph out of the block"
        )
    else:
        cause = "code" if isinstance(request, Excerpt) else f"--format {request.format}"
        advice = (
            f"Only a Markdown table takes one inside the markers, and `{cause}` gives "
            "none: move its paragraph out of the block"
        )
    return LineError(line, f"this line starts like a caption. {advice}")
