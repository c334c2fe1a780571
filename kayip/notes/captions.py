"""pandoc's caption, `Table: ...` or `: ...`, which it reads only right beside a table.

So it has to stand inside the markers. As the last paragraph there, it is the teacher's:
the block ends before it.
"""

import re
from typing import Optional

from ..command.messages import UsageError
from .syntax import INDENT

CAPTION = re.compile(rf"{INDENT}(?:[Tt]able:|:[\s\w])")  # but not ::: or :--
EMPTY_LINE = re.compile(rf"{INDENT}\n")
TABLE_LINE = re.compile(rf"{INDENT}(?:\||:?--)")  # a row, or the rule under the headings


def last_caption(content: str) -> Optional[int]:
    """Where the last paragraph starts, if it is a caption."""
    lines = re.findall(".*\n", content)
    while lines and EMPTY_LINE.match(lines[-1]):
        lines.pop()
    paragraph: list[str] = []
    while lines and not EMPTY_LINE.match(lines[-1]):
        paragraph.append(lines.pop())
    paragraph.reverse()
    if not paragraph or any(map(TABLE_LINE.match, paragraph)):
        return None
    return len("".join(lines)) if CAPTION.match(paragraph[0]) else None


def ends_with_table(markdown: str) -> bool:
    return bool(TABLE_LINE.match(markdown.splitlines()[-1]))


def misplaced_caption(where: str) -> UsageError:
    return UsageError(
        f"{where}: this line is a caption, and may be prose: make it the block's last "
        "paragraph, right after a Markdown table (--bare leaves out the sentences), "
        "or move it out of the block"
    )
