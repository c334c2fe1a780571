"""Which parts of a page its reader sees as code, or does not see at all.

Only as much of CommonMark and LaTeX as that takes, in one pass.
"""

import re
from collections.abc import Iterator
from functools import partial
from typing import Callable, NamedTuple, Optional

from ..command.errors import UsageError

# "% kayıp ..." may be a Turkish comment. "/kayıp" cannot, so it is never passed over.
MARKER = (
    r"^(?P<indent>(?:[^\S\n]|>)*)(?P<comment><!--|%+)[^\S\n]*"
    r"(?:kayip|(?P<closes>/(?i:kay[iı]p)))(?=\s|-->|$)(?P<rest>.*)\n?"
)
MARKER_LINE = re.compile(MARKER, re.MULTILINE)
MARKED = re.compile(rf"{MARKER}|data-kayip=|\\kayip\{{[^{{}}]*=", re.MULTILINE)
VERBATIM = "[BL]?Verbatim|(sp|semi)?verbatim|(lst|tcb)listing|minted|comment|alltt"
RAW = "pre|script|style|textarea"


def visible(path: str, text: str) -> str:
    """The text at the same length, but with examples and comments blotted out."""
    return "".join((latex if path.lower().endswith(".tex") else markdown)(path, text))


def blotted(text: str) -> str:
    return "\0" * (len(text) - 1) + text[-1:] if text.endswith("\n") else "\0" * len(text)


def refuse_hidden(path: str, text: str, start: int) -> None:
    """A check must not pass by skipping the rest of the file."""
    if MARKED.search(text, start):
        line = text.count("\n", 0, start) + 1
        raise UsageError(f"{path}:{line}: code that is never closed hides a marker")


TOKEN = re.compile(
    r"(?=[^\w\n])(?:(?P<comment>^(?:[^\S\n]|>)*(?:%.*|<!--)|%.*)"
    r"|\\begin *\{(?P<begins>[\w*]+)\}(?!\})"  # but not as the body of a macro
    r"|\\(?:lstnewenvironment|DefineVerbatimEnvironment|newtcblisting|newminted"
    r"|newenvironment(?=\S{,99}?(?i:\\verbatim))) *[{[](?P<defines>\w+)"
    r"|\\(?:verb\*?|url|href|lstinline(?:\[[^][]*\])?|mintinline\{\w+\})"  # inline code,
    r"(?:\{(?:[^{}\n]|\{[^{}\n]*\})*\}"  # in braces
    r"|(?P<edge>[^a-zA-Z\s{}]).*?(?:(?P=edge)|$))"  # or between two of a kind
    r"|\\[\\%])",  # what starts no comment
    re.MULTILINE,
)


def latex(path: str, text: str) -> Iterator[str]:
    done, own = 0, set()
    while token := TOKEN.search(text, done):
        start, end, name = token.start(), token.end(), token["begins"] or ""
        yield text[done:start]
        if token["defines"]:
            own |= {token["defines"], token["defines"] + "code"}  # minted adds "code"
        if name.rstrip("*") in own or re.fullmatch(rf"({VERBATIM})\*?", name):
            end = text.find(rf"\end{{{name}}}", start)
            if end < 0:
                refuse_hidden(path, text, start)
                end = len(text)
        if token["comment"] and MARKER_LINE.match(text, start):
            yield token[0]
        else:  # a comment may break a value, where it counts as space
            yield " " * (end - start) if token["comment"] else blotted(text[start:end])
        done = end
    yield text[done:]


class Leaf(NamedTuple):
    """A CommonMark block that holds lines."""

    end: str  # a pattern for its last line
    code: bool = False  # whether a marker in it is an example
    prose: bool = True  # whether `inline` should look for words that show


PARAGRAPH, ONE_LINE, TAGS = Leaf("(?!)"), Leaf(""), Leaf(r"^\s*$")
PRE = Leaf("(?i)</(pre|code)>", code=True)  # within other TAGS
RULE = re.compile(r" {,3}([-*_]) *(?:\1 *){2,}$")
LEAVES = {  # by their first line
    re.compile(rf"(?i)<({RAW})(\s|>|$)"): Leaf(f"(?i)</({RAW})>", code=True),
    re.compile("<!--"): Leaf("-->"),
    re.compile(r"<\?"): Leaf(r"\?>"),
    re.compile(r"<!\[CDATA\["): Leaf(r"\]\]>"),
    re.compile("<![A-Za-z]"): Leaf(">"),
    re.compile(
        r"(?i)</?(address|article|aside|base|basefont|blockquote|body|caption|center|col"
        "|colgroup|dd|details|dialog|dir|div|dl|dt|fieldset|figcaption|figure|footer|form"
        "|frame|frameset|h[1-6]|head|header|hr|html|iframe|legend|li|link|main|menu|nav"
        "|menuitem|noframes|ol|optgroup|option|p|param|search|section|summary|table|tbody"
        r"|td|tfoot|th|thead|title|tr|track|ul)(\s|/?>|$)"
    ): TAGS,
    re.compile(r"#{1,6}(\s|$)|\|"): ONE_LINE,  # a heading, or a table's row
    RULE: ONE_LINE,
}
FENCE = re.compile(r" *(`{3,}(?!`)(?=[^`]*$)|~{3,})")
LONE_TAG = re.compile(r"</?[A-Za-z][A-Za-z\d-]*(\s[^<>]*|/)?>$")
OPEN_PRE = re.compile(r"(?i)<(pre|code)\b[^<]*(<(?!/?(pre|code)\b)[^<]*)*$")
ITEM = re.compile(r" {,3}(?:[-+*]|(\d{1,9})[.)])(?:$| {1,4}(?! )| )")
QUOTE = re.compile(" {,3}> ?")
# What MkDocs and pandoc go on with under an indent: admonitions, footnotes and so on.
ASIDE = re.compile(r" {,3}(!!!|\?\?\?\+?|===|\[\^[^]]*\]:|:|\(?[a-z#][.)]) ")
# Blank lines are taken as one line, and so are lines of nothing but words.
LINES = re.compile(r"[ \t\n]*\n|(?:[^\W\d_](?![.)] )[^<>\\\n]*\n){1,999}|.+\n?")
# A container is the indent that it takes, or one of these two.
QUOTED, INDENTED_CODE, DEEPEST = 0, -4, 100


def inside(line: str, containers: list[int]) -> tuple[str, int]:
    """The rest of the line, and how many of the open containers it stays in."""
    for depth, width in enumerate(map(abs, containers)):
        if width == QUOTED and (quote := QUOTE.match(line)):
            line = line[quote.end() :]
        elif width != QUOTED and not line[:width].strip(" "):
            line = line[width:]
        else:
            return line, depth
    return line, len(containers)


def opened(line: str, goes_on: bool, lazily: bool, room: int) -> tuple[str, list[int]]:
    """The rest of the line, and the containers that it opens. Few break a paragraph."""
    new: list[int] = []
    while line and not line[0].isalpha() and len(new) < room:
        item, breaks = ITEM.match(line), goes_on and not new
        if quote := QUOTE.match(line):
            width, taken = QUOTED, quote.end()
        elif line.startswith("    ") and (not breaks or FENCE.match(line)):
            width, taken = INDENTED_CODE, 4
        elif item and not RULE.match(line):
            empty = item.end() == len(line)
            if breaks and not lazily and (empty or int(item[1] or 1) != 1):
                break
            width = taken = item.end() + empty
        else:
            break
        line = line[taken:]
        new.append(width)
    return line, new


def leaf_of(line: str, goes_on: bool, lazily: bool) -> Optional[Leaf]:
    """The leaf that the line starts, or None if the paragraph goes on."""
    words = line.lstrip(" ")
    if not words:
        return ONE_LINE
    if words[:2].isalpha() or (goes_on and line.startswith("    ")):
        return None if goes_on else PARAGRAPH
    if fence := FENCE.match(line):
        return Leaf(f"^ {{,3}}{fence[1]}+$", code=True, prose=False)
    if begin := re.match(rf"\\begin(\{{({VERBATIM})\*?\}})(?!.*\\end\1)", words):
        return Leaf(re.escape(rf"\end{begin[1]}"), code=True, prose=False)
    if goes_on and not lazily and re.fullmatch("=+|-+", words):  # a heading's underline
        return ONE_LINE
    for first, leaf in LEAVES.items():
        if first.match(words):
            return leaf
    if goes_on and not ASIDE.match(line):
        return None
    return TAGS if LONE_TAG.match(words) else PARAGRAPH


def markdown(path: str, text: str) -> Iterator[str]:
    """Piece by piece: a marker as it is, code blotted out, prose through `inline`.

    A line `goes_on` with a paragraph, `lazily` if it lacks the containers' prefix.
    """
    containers: list[int] = []
    leaf: Optional[Leaf] = None
    treat: Callable[[str], str] = blotted  # what the piece since `start` is to get
    start, bare_item = 0, False
    for found in LINES.finditer(text):
        line, depth = inside(found[0].rstrip().expandtabs(4), containers)
        depth = min(depth, len(containers) - (bare_item and not line))
        goes_on = leaf is PARAGRAPH and INDENTED_CODE not in containers
        lazily, first, bare_item = depth < len(containers), None, False
        if leaf in (None, PARAGRAPH) or lazily:
            line, new = opened(line, goes_on, lazily, DEEPEST - depth)
            if first := leaf_of(line, goes_on and not new, lazily):
                leaf, bare_item = first, not line and new[-1:] > [QUOTED]
                containers[depth:] = [*new, 4] if ASIDE.match(line) else new
        assert leaf
        marker = not leaf.code and MARKER_LINE.match(found[0])
        if first or marker or treat is str:
            yield treat(text[start : found.start()])
            start, shows = found.start(), leaf.prose and INDENTED_CODE not in containers
            prose = partial(inline, raw=leaf not in (PARAGRAPH, ONE_LINE))
            treat = str if marker else prose if shows else blotted
        if marker:  # where a marker is live, the indent is not that of code
            containers = list(map(abs, containers))
        if leaf is TAGS and OPEN_PRE.search(line):
            leaf = PRE
        elif (leaf.prose or not first) and re.search(leaf.end, line):
            leaf = TAGS if leaf is PRE else None
    if leaf and leaf.code and not containers:
        refuse_hidden(path, text, start)
    yield treat(text[start:])


EDGE = re.compile(rf"(?i)(?<!\\)(\\*)(`+|<!--|-->|</?(?:code|{RAW})\b)")


def inline(prose: str, raw: bool) -> str:
    """Without its code, its comments and a quotation's `>`. Raw HTML has no `spans`."""
    if "kay" not in prose.lower():
        return prose
    edges = [edge for edge in EDGE.finditer(prose) if not (raw and "`" in edge[2])]
    last = {edge[2].lower(): edge.start() for edge in edges}
    pieces, done, closer = [], 0, ""
    for edge in edges:
        word = edge[2].lower()
        if not closer:
            word = word[len(edge[1]) % 2 :]  # a backslash takes the first character
            end = "-->" if word == "<!--" else word.replace("<", "</")
            tag = word[:1] == "<" and word[1].isalpha()
            if tag or (word[:1] in ("`", "<") and last.get(end, 0) > edge.start()):
                pieces.append(prose[done : edge.start()])
                done, closer = edge.start(), end
        elif word == closer:
            pieces.append(blotted(prose[done : edge.end()]))
            done, closer = edge.end(), ""
    pieces.append(blotted(prose[done:]) if closer else prose[done:])
    return re.sub(r"(?m)^[ \t>]+", lambda m: " " * len(m[0]), "".join(pieces))
