"""What belongs between a block's markers, and whether what is there may be replaced."""

import re
from unicodedata import normalize

from ..command.errors import UsageError
from .markers import Block, one_line_end
from .scanner import MARKED

WRAPPERS = {
    "markdown": "```text\n{}```\n",
    "latex": "\\begin{{verbatim}}\n{}\\end{{verbatim}}\n",
}
WRAPPED = {
    "markdown": r"( {,3})(`{3,9}|~{3,9})[^\n]*\n(?P<body>.*)\n {,3}\2",
    "latex": r" *()\\begin\{verbatim\}\n(?P<body>.*)\n *\\end\{verbatim\}",
}
HEADING = re.compile(
    r"^[\s>]*(#{1,6}(\s|$)|(=+|-+)\s*$)|<h[1-6]\b|\\(begin|end) *\{(document|frame)\}"
    r"|\\(part|chapter|(sub)*section|(sub)?paragraph|frametitle)\b"
)


def filling(block: Block, output: str, end: str) -> str:
    """The output as it stands in the page, with this line end."""
    if block.request.format == "text":
        output = WRAPPERS[block.style].format(output)
    lines = output.splitlines()
    if block.style == "markdown":  # LaTeX is not indented: `verbatim` would print it
        # Without the empty lines, Markdown would take a marker for part of the table.
        lines = [(block.indent + line).rstrip() for line in ["", *lines, ""]]
    return "".join(line + end for line in lines)


def bare(content: str) -> str:
    """Without what editors change unseen: line ends, end spaces, how ş is composed."""
    lines = one_line_end(normalize("NFC", content)).split("\n")
    return "\n".join(map(str.rstrip, lines))


def seen(block: Block, content: str) -> object:
    """What a reader sees of it. A formatter changes the content, but not this."""
    text = bare(content).expandtabs(4)
    if block.style == "markdown":
        *quotes, spaces = block.indent.expandtabs(4).split(">")
        text = re.sub(rf"(?m)^( *>){{{len(quotes)}}} {{,{len(spaces)}}}", "", text)
    text, form = text.strip("\n"), block.request.format
    if form == "text":
        code = re.fullmatch(WRAPPED[block.style], text, re.DOTALL)
        return code and re.sub(rf"(?m)^ {{,{len(code[1])}}}", "", code["body"])
    if form == "markdown":
        return list(map(paragraph, re.split(r"\n\n+", re.sub(r"\\(\W|_)", r"\1", text))))
    if form == "svg":
        return text
    text = re.sub(r"(\\.)|%.*\n? *", r"\1", text)
    return re.findall(r"\\[a-zA-Z]+|\\.|[^\s\\{}&;]+|\S", text)


def paragraph(text: str) -> object:
    """Its words, or for a table each row's cells, and the side of each column."""
    if text.startswith("    "):  # now code
        return text
    if "|" not in text:
        return text.split()
    rows = [row.strip().strip("|").split("|") for row in text.split("\n")]
    return [
        [re.sub("^:?-+(?=:?$)", "-", " ".join(c.split())) for c in row] for row in rows
    ]


def refuse_prose(path: str, block: Block, content: str) -> None:
    """Raise at the first line that shows that the two markers are not one pair."""
    content, least = one_line_end(content), block.indent.expandtabs(4)
    for line in re.finditer(r"(?m)^([ \t>]*)[^ \t>\n].*", content):
        indent, cause = line[1].expandtabs(4), ""
        if block.style == "markdown" and (
            len(indent) < len(least) or indent.count(">") < least.count(">")
        ):
            cause = "is indented less than its marker"
        elif HEADING.search(line[0]) or MARKED.search(line[0]):
            cause = "is nothing that kayip writes"
        if cause:
            number = block.line + 1 + content.count("\n", 0, line.start())
            raise UsageError(
                f"{path}:{number}: this line {cause}, and may be prose: move it out of "
                f"the block from line {block.line}, or put example markers in a fence"
            )
