"""pandoc's simple, multiline and grid tables, in which a column is a place on the line.

Each line gets one letter for its kind, so that a table is a short pattern of letters.
"""

import re

from .text import CODE_BLOT, COMMENT_BLOT

GAP, HEADING, WORDS = "g", "h", "w"
KINDS = {  # a line has the first that fits, or else it is words
    GAP: re.compile(r"|:::.*|=+|<[^<>]*>|\\[a-z]+"),  # empty, ::: {#tbl}, <div>, \small
    HEADING: re.compile(r"#+ .*"),  # a heading, or a row that starts with #
    "r": re.compile(r"-+|(?!.*--)-[- \t]*"),  # a rule: ------- or - - -
    "c": re.compile(r"-[- \t]*"),  # columns: ---- ----
    "b": re.compile(r"(- +)?\+[-=:][-=:+]*\+"),  # a border: +---+---+
}
PREFIX = re.compile(r"[ \t>]*(([*+:]|\d+[.)])[ \t]+)?")  # of a quotation or an item
TABLE = re.compile(
    """
    (?<! w )                    # Multiline. Dashes under words do not start one.
    (?: [rc] [wh]+ )? c         # Its headings, if it has any, and its columns.
    [wh] [whg]* [rc]            # Its rows, with gaps between them, and its last rule.
  | w c [wh]+ [rc]?             # Simple.
  | b [^g]* b                   # Grid.
    """,
    re.VERBOSE,
)


def lines_in_aligned_tables(text: str, visible: str) -> set[int]:
    """Their numbers, from 1."""
    kinds = "".join(
        kind_of(line[0], visible[line.start() : line.end()])
        for line in re.finditer("(?m)^.*$", text)
    )
    # A line that starts with # may be a heading above a table, or its first line.
    tables = [*TABLE.finditer(kinds), *TABLE.finditer(kinds.replace(HEADING, WORDS))]
    return {index + 1 for table in tables for index in range(*table.span())}


def kind_of(line: str, visible: str) -> str:
    content = PREFIX.sub("", line, count=1).rstrip()
    if content and not visible.strip(f" \t{CODE_BLOT}{COMMENT_BLOT}"):
        # A row that is aligned to the right is hidden, since it looks like indented code.
        return WORDS if "    " in line.expandtabs(4) else GAP
    for letter, pattern in KINDS.items():
        if pattern.fullmatch(content):
            return letter
    return WORDS
