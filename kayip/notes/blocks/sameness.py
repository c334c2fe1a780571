"""Whether a reader would see a difference. What only a formatter changed is not stale.

Teachers' notes depend on this file. Each block stores a checksum of what `as_written`
gives, so if that changes for anything that kayip has written, stored blocks pass for
edited ones. `tests/stored-notes/written-by-b17dbdf` has one block of each kind.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from ..reading.marks import Block
from ..reading.svg_record import drawing_in
from ..reading.syntax import SPACE
from ..reading.text import clean_lines

FENCED = re.compile(
    r"""(?P<indent> [ ]{,3} ) (?P<fence> `{3,9} | ~{3,9} ) (?P<language> [^\n]* ) \n
    (?P<code> .* ) \n [ ]{,3} (?P=fence)""",
    re.VERBOSE | re.DOTALL,
)
LATEX_START = re.compile(r"\s*(\\begin|%)")
RULE_WITH_BARS = re.compile(r"(?m)^[ :-]*\|[ |:-]*$")  # the line under the headings
VERBATIM_BLOCK = re.compile(
    r" *\\begin\{verbatim\}\n(.*)\n *\\end\{verbatim\}", re.DOTALL
)


class Reading(NamedTuple):
    seen: list[str]  # the pieces that a reader can tell apart
    unseen: list[str]  # a fence's language, or the words of LaTeX comments


def reads_the_same(block: Block, old: str, new: str) -> bool:
    return old == new or read(block, old).seen == read(block, new).seen


def numbers_in(block: Block, content: str) -> list[str]:
    return re.findall(r"\d+", " ".join(read(block, content).seen))


def as_written(block: Block, content: str) -> list[str]:
    seen, unseen = read(block, content)
    return [*seen, *unseen]


def read(block: Block, content: str) -> Reading:
    if block.style == "svg":
        return Reading(drawing_in(content).split(), [])
    return read_text(without_indent(block, content).strip("\n"), block.style)


@lru_cache(maxsize=2)  # a block's old text and its new one are each asked about often
def read_text(text: str, style: str) -> Reading:
    """The text decides how, since the marker may now ask for another format."""
    if fenced := FENCED.fullmatch(text):  # spacing counts, but not the kind of fence
        code = re.sub(rf"(?m)^ {{,{len(fenced['indent'])}}}", "", fenced["code"])
        return Reading(["```", code], fenced["language"].split())
    if not LATEX_START.match(text):
        return Reading(markdown_paragraphs(text), [])
    pieces = latex_pieces(text)
    if style == "markdown" and text.startswith("%"):
        pieces.insert(0, "%")  # pandoc prints it, outside an environment
    return Reading(pieces, words_of_comments(text))


def words_of_comments(latex: str) -> list[str]:
    comments = re.findall(r"\\.|%(.*)", VERBATIM_BLOCK.sub("", latex))
    return " ".join(comments).replace("%", " ").split()


def without_indent(block: Block, content: str) -> str:
    text = "\n".join(clean_lines(content)).expandtabs(4)
    if block.style == "markdown":
        *quotes, spaces = block.indent.expandtabs(4).split(">")
        indent = rf"({SPACE}*>){{{len(quotes)}}}{SPACE}{{,{len(spaces)}}}"
        text = re.sub(f"(?m)^{indent}", "", text)
    return text


def latex_pieces(text: str) -> list[str]:
    """In code, spacing counts and a % starts no comment."""
    code = VERBATIM_BLOCK.search(text)
    if not code:
        return latex_tokens(text)
    before, after = text[: code.start()], text[code.end() :]
    return [*latex_tokens(before), "verbatim", code[1], *latex_tokens(after)]


def markdown_paragraphs(text: str) -> list[str]:
    unescaped = re.sub(r"\\(\W|_)", r"\1", text)
    found = []
    for paragraph in re.split(r"\n\n+", unescaped):
        if paragraph.startswith("    "):  # it has become code
            found.append(paragraph)
        elif RULE_WITH_BARS.search(paragraph):
            found.append("\n".join(map(unpadded_row, paragraph.split("\n"))))
        else:
            found.append(plain_words(paragraph))
    return found


def unpadded_row(row: str) -> str:
    """Its cells unpadded. Of the rule under the headings, only each column's side."""
    cells = row.strip().strip("|").split("|")
    if RULE_WITH_BARS.fullmatch(row):
        sides = (re.sub("^:?-+(?=:?$)", "-", cell.strip()) for cell in cells)
        return "".join(f"|{side}" for side in sides)
    return "".join(f"|{plain_words(cell)}" for cell in cells)


def plain_words(markdown: str) -> str:
    """With one space between them, and with – where pandoc has written --.

    >>> plain_words(" hata  0--0.1 ")
    'hata 0–0.1'
    """
    return " ".join(markdown.replace("--", "–").split())


def latex_tokens(text: str) -> list[str]:
    """Commands, words and signs, without the comments and the spacing."""
    uncommented = re.sub(r"(\\.)|%.*\n? *", r"\1", text)  # \% is no comment
    return re.findall(r"\\[a-zA-Z]+|\\.|[^\s\\{}&;]+|\S", uncommented)
