"""Whether a reader would see a difference. What only a formatter changed is not stale."""

import re
from typing import Optional

from ..report.excerpt import Excerpt
from .markers import Block
from .svg_files import drawing_in
from .syntax import SPACE
from .text import clean_lines

FENCED = re.compile(
    r"(?P<indent> {,3})(?P<fence>`{3,9}|~{3,9})[^\n]*\n(?P<code>.*)\n {,3}(?P=fence)",
    re.DOTALL,
)
TABLE_RULE = re.compile(r"(?m)^[ :-]*\|[ |:-]*$")  # the line under the headings
VERBATIM_BLOCK = re.compile(
    r" *\\begin\{verbatim\}\n(.*)\n *\\end\{verbatim\}", re.DOTALL
)


def reads_the_same(block: Block, old: str, new: str) -> bool:
    if old == new:
        return True
    pieces = as_read(block, old)
    return pieces is not None and pieces == as_read(block, new)


def has_the_same_numbers(block: Block, old: str, new: str) -> bool:
    was, now = (" ".join(as_read(block, content) or []) for content in (old, new))
    return re.findall(r"\d+", was) == re.findall(r"\d+", now)


def as_read(block: Block, content: str) -> Optional[list[str]]:
    """The pieces that a reader can tell apart, or None if the content is unreadable."""
    text = without_indent(block, content)
    form, is_code = block.request.format, isinstance(block.request, Excerpt)
    if form == "svg":
        return [drawing_in(text)]
    if form == "text":
        return fenced_code(text) if block.style == "markdown" else verbatim_code(text)
    if form == "markdown":
        return fenced_code(text) if is_code else markdown_paragraphs(text)
    return latex_around_code(text) if is_code else latex_tokens(text)


def without_indent(block: Block, content: str) -> str:
    text = "\n".join(clean_lines(content)).expandtabs(4)
    if block.style == "markdown":
        *quotes, spaces = block.indent.expandtabs(4).split(">")
        indent = rf"({SPACE}*>){{{len(quotes)}}}{SPACE}{{,{len(spaces)}}}"
        text = re.sub(f"(?m)^{indent}", "", text)
    return text.strip("\n")


def fenced_code(text: str) -> Optional[list[str]]:
    """Spacing counts, but not the kind of fence."""
    fenced = FENCED.fullmatch(text)
    if not fenced:
        return None
    return [re.sub(rf"(?m)^ {{,{len(fenced['indent'])}}}", "", fenced["code"])]


def verbatim_code(text: str) -> Optional[list[str]]:
    verbatim = VERBATIM_BLOCK.fullmatch(text)
    return [verbatim[1]] if verbatim else None


def latex_around_code(text: str) -> Optional[list[str]]:
    """In the code, spacing counts and a % starts no comment."""
    code = VERBATIM_BLOCK.search(text)
    if not code:
        return None
    before, after = text[: code.start()], text[code.end() :]
    return [*latex_tokens(before), code[1], *latex_tokens(after)]


def markdown_paragraphs(text: str) -> list[str]:
    unescaped = re.sub(r"\\(\W|_)", r"\1", text)
    found = []
    for paragraph in re.split(r"\n\n+", unescaped):
        if paragraph.startswith("    "):  # it has become code
            found.append(paragraph)
        elif TABLE_RULE.search(paragraph):
            found.append("\n".join(map(unpadded_row, paragraph.split("\n"))))
        else:  # stored blocks have a real minus sign where kayip now writes a hyphen
            found.append(" ".join(paragraph.replace("−", "-").split()))
    return found


def unpadded_row(row: str) -> str:
    """Its cells unpadded. Of the rule under the headings, only each column's side."""
    cells = (" ".join(cell.split()) for cell in row.strip().strip("|").split("|"))
    return "".join("|" + re.sub("^:?-+(?=:?$)", "-", cell) for cell in cells)


def latex_tokens(text: str) -> list[str]:
    """Commands, words and signs, without the comments and the spacing."""
    uncommented = re.sub(r"(\\.)|%.*\n? *", r"\1", text)  # \% is no comment
    return re.findall(r"\\[a-zA-Z]+|\\.|[^\s\\{}&;]+|\S", uncommented)
