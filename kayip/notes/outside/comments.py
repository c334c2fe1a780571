"""All that each of a page's comments holds, since that may be the path of a file."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..reading.text import with_line_numbers

COMMENTS = (  # each is sought apart, since the % of `width=50%` starts none in Markdown
    re.compile(r"<!---?(?P<words>[^<>]*?)-?-->"),
    re.compile(r"(?<!\\)(?:\\\\)?%+(?P<words>.*)"),  # LaTeX's, but \% starts none
    re.compile(r"(?s)%%(?=(?P<words>.{,500}?)%%)"),  # Obsidian's
)


class Comment(NamedTuple):
    line: int
    start: int  # of its words
    words: str


def comments_in(text: str) -> Iterator[Comment]:
    for pattern in COMMENTS:
        for line, comment in with_line_numbers(text, pattern.finditer(text)):
            yield Comment(line, comment.start("words"), comment["words"].strip())
