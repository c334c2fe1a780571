"""What one line of Markdown opens or goes on with, in CommonMark's terms.

A container (a quotation, a list item) holds other blocks, and puts a prefix on their
lines. A leaf (a paragraph, a fence) holds text. Only as much is here as it takes to tell
code from prose.
"""

import re
from enum import Enum, auto
from typing import NamedTuple, Optional

from .text import VERBATIM_NAMES

RAW_TAGS = "pre|script|style|textarea"
BLOCK_TAGS = (
    "address|article|aside|base|basefont|blockquote|body|caption|center|col|colgroup|dd"
    "|details|dialog|dir|div|dl|dt|fieldset|figcaption|figure|footer|form|frame|frameset"
    "|h[1-6]|head|header|hr|html|iframe|legend|li|link|main|menu|nav|menuitem|noframes|ol"
    "|optgroup|option|p|param|search|section|summary|table|tbody|td|tfoot|th|thead|title"
    "|tr|track|ul"
)
DEEPEST = 100  # containers, one inside another


class Kind(Enum):
    QUOTATION = auto()
    ITEM = auto()  # of a list, or whatever else goes on under an indent
    INDENTED_CODE = auto()


class Container(NamedTuple):
    kind: Kind
    indent: int = 0


class Leaf(NamedTuple):
    last_line: str  # a pattern
    is_code: bool = False  # so that a marker in it is an example
    is_fenced: bool = False  # code from its first line to its last, with no prose


class Paragraph(Enum):
    """Whether a line could go on with a paragraph above it. Few things break into one."""

    NONE = auto()
    OPEN = auto()
    LAZY = auto()  # open, though the line lacks the prefix of its containers


PARAGRAPH = Leaf("(?!)")  # never matches: it lasts until another leaf starts
ONE_LINE = Leaf("")
HTML = Leaf(r"^\s*$")
PRE_IN_HTML = Leaf("(?i)</(pre|code)>", is_code=True)

QUOTE = re.compile(" {,3}> ?")
BULLET = re.compile(r" {,3}(?:[-+*]|(?P<number>\d{1,9})[.)])(?:$| {1,4}(?! )| )")
# Each sign is spelt out: on a long line, a repeated group would use too much memory.
RULE = re.compile(r" {,3}(- *- *-[- ]*|\* *\* *\*[* ]*|_ *_ *_[_ ]*)$")  # * * *
FENCE = re.compile(r" *(`{3,}(?!`)(?=[^`]*$)|~{3,})")
BEGIN_VERBATIM = re.compile(rf"\\begin(\{{({VERBATIM_NAMES})\*?\}})(?!.*\\end\1)")
LONE_TAG = re.compile(r"</?[A-Za-z][A-Za-z\d-]*(\s[^<>]*|/)?>$")
UNCLOSED_PRE = re.compile(r"(?i)<(pre|code)\b[^<]*(<(?!/?(pre|code)\b)[^<]*)*$")
ASIDE = re.compile(  # what MkDocs and pandoc go on with under an indent
    r"""[ ]{,3} (
        !!! | \?\?\?\+? | ===   # !!! note
      | \[\^ [^]]* \]:          # [^1]: a footnote
      | :                       # : a definition
      | \(? [a-z\#] [.)]        # (a) an item
    ) [ ]""",
    re.VERBOSE,
)
LEAVES = {  # by their first line
    re.compile(rf"(?i)<({RAW_TAGS})(\s|>|$)"): Leaf(f"(?i)</({RAW_TAGS})>", is_code=True),
    re.compile("<!--"): Leaf("-->"),
    re.compile(r"<\?"): Leaf(r"\?>"),
    re.compile(r"<!\[CDATA\["): Leaf(r"\]\]>"),
    re.compile("<![A-Za-z]"): Leaf(">"),
    re.compile(rf"(?i)</?({BLOCK_TAGS})(\s|/?>|$)"): HTML,
    re.compile(r"#{1,6}(\s|$)|\|"): ONE_LINE,  # a heading, or a table's row
    RULE: ONE_LINE,
}


def strip_prefixes(line: str, containers: list[Container]) -> tuple[str, int]:
    """The rest of the line, and how many of the open containers it stays in."""
    for depth, (kind, indent) in enumerate(containers):
        if kind is Kind.QUOTATION and (quote := QUOTE.match(line)):
            line = line[quote.end() :]
        elif kind is not Kind.QUOTATION and not line[:indent].strip(" "):
            line = line[indent:]
        else:
            return line, depth
    return line, len(containers)


def new_container(line: str, above: Paragraph) -> Optional[tuple[str, Container]]:
    """The rest of the line, and the outermost container that it opens, if any."""
    if quote := QUOTE.match(line):
        return line[quote.end() :], Container(Kind.QUOTATION)
    if line.startswith("    ") and (above is Paragraph.NONE or FENCE.match(line)):
        return line[4:], Container(Kind.INDENTED_CODE, 4)
    bullet = BULLET.match(line)
    if not bullet or RULE.match(line):
        return None
    rest = line[bullet.end() :]
    if above is Paragraph.OPEN and (not rest or int(bullet["number"] or 1) != 1):
        return None  # only a list that has words and starts at 1 breaks a paragraph
    return rest, Container(Kind.ITEM, bullet.end() if rest else bullet.end() + 1)


def new_leaf(line: str, above: Paragraph) -> Optional[Leaf]:
    """The leaf that the line starts, or None if the paragraph above goes on."""
    words, in_paragraph = line.lstrip(" "), above is not Paragraph.NONE
    if not words:
        return ONE_LINE
    if words[:2].isalpha() or (in_paragraph and line.startswith("    ")):
        return None if in_paragraph else PARAGRAPH
    if fence := FENCE.match(line):
        return Leaf(f"^ {{,3}}{fence[1]}+$", is_code=True, is_fenced=True)
    if begin := BEGIN_VERBATIM.match(words):
        return Leaf(re.escape(rf"\end{begin[1]}"), is_code=True, is_fenced=True)
    if above is Paragraph.OPEN and re.fullmatch("=+|-+", words):  # a heading's underline
        return ONE_LINE
    for first_line, leaf in LEAVES.items():
        if first_line.match(words):
            return leaf
    if in_paragraph and not ASIDE.match(line):
        return None
    return HTML if LONE_TAG.match(words) else PARAGRAPH


class Nesting:
    """The containers and the leaf that are open, as a page is read line by line."""

    def __init__(self) -> None:
        self.containers: list[Container] = []
        self.leaf = ONE_LINE
        self.leaf_is_open = False
        self.item_is_empty = False  # the line above was a bullet and no more

    def in_indented_code(self) -> bool:
        return any(kind is Kind.INDENTED_CODE for kind, _ in self.containers)

    def begin_line(self, whole_line: str) -> tuple[str, bool]:
        """The line without its prefixes, and whether it starts a new leaf."""
        line, depth = strip_prefixes(whole_line, self.containers)
        if self.item_is_empty and not line:  # an empty line ends an empty item
            depth = min(depth, len(self.containers) - 1)
        self.item_is_empty = False
        stays_inside = depth == len(self.containers)
        above = Paragraph.NONE
        if self.leaf_is_open and self.leaf is not PARAGRAPH and stays_inside:
            return line, False
        if self.leaf is PARAGRAPH and not self.in_indented_code():
            above = Paragraph.OPEN if stays_inside else Paragraph.LAZY
        opened: list[Container] = []
        while depth + len(opened) < DEEPEST and (found := new_container(line, above)):
            line, container = found
            opened.append(container)
            above = Paragraph.NONE
        leaf = new_leaf(line, above)
        if leaf is None:
            return line, False
        self.item_is_empty = not line and bool(opened) and opened[-1].kind is Kind.ITEM
        if ASIDE.match(line):
            opened.append(Container(Kind.ITEM, 4))
        self.containers[depth:] = opened
        self.leaf, self.leaf_is_open = leaf, True
        return line, True

    def end_line(self, line: str, started_leaf: bool) -> None:
        """Close the leaf, if this is its last line."""
        if self.leaf is HTML and UNCLOSED_PRE.search(line):
            self.leaf = PRE_IN_HTML
        elif started_leaf and self.leaf.is_fenced:
            return  # an opening fence looks like a closing one
        elif re.search(self.leaf.last_line, line):
            if self.leaf is PRE_IN_HTML:
                self.leaf = HTML
            else:
                self.leaf_is_open = False

    def take_indent_for_an_item(self) -> None:
        """An indented marker is live, so what shares its indent is not code."""
        self.containers = [
            Container(Kind.ITEM if kind is Kind.INDENTED_CODE else kind, indent)
            for kind, indent in self.containers
        ]
