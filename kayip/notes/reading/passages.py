"""A page cut into passages: each is a paragraph, or a whole table with its caption."""

import re
from collections.abc import Iterator

from .captions import CAPTION, TABLE_RULE

EMPTY_LINES = re.compile(r"\n[\s>]*\n")
TABLE_NAME = r"\{ [a-z]* (?: table | tabular | tblr ) [a-z]* \*? \}"
PASSAGE_EDGE = re.compile(
    rf"""(?P<opens>  \\begin [ ]* {TABLE_NAME} | <table\b )
       | (?P<closes> \\end   [ ]* {TABLE_NAME} | </table\b )
       | {EMPTY_LINES.pattern}""",
    re.VERBOSE | re.IGNORECASE,
)


def passage_starts(text: str, visible: str) -> list[int]:
    """Where each begins, but for the first."""
    cuts = list(ends_of_empty_lines(text, visible))
    parts = [visible[start:end] for start, end in zip([0, *cuts], [*cuts, len(text)])]
    return [
        cut
        for cut, above, below in zip(cuts, parts, parts[1:])
        if not is_caption_of(above, below) and not is_caption_of(below, above)
    ]


def ends_of_empty_lines(text: str, visible: str) -> Iterator[int]:
    """Those outside any table of LaTeX or HTML."""
    open_tables = 0
    for edge in PASSAGE_EDGE.finditer(visible):
        if edge["opens"]:
            open_tables += 1
        elif edge["closes"]:
            open_tables = max(open_tables - 1, 0)
        # The line of a LaTeX comment is empty only in the visible page.
        elif open_tables == 0 and EMPTY_LINES.search(text, *edge.span()):
            yield edge.end()


def is_caption_of(caption: str, table: str) -> bool:
    if not CAPTION.match(caption):
        return False
    return any(map(TABLE_RULE.match, table.splitlines(keepends=True)))
