"""What belongs between a block's markers, and whether what is there may be replaced."""

import re

from ..command.messages import LineError
from .captions import TURKISH_CAPTION, refuse_caption
from .markers import Block
from .syntax import INDENT, START_OF_MARK
from .text import one_line_end, with_line_numbers

TEXT_WRAPPERS = {
    "markdown": "```text\n{}```\n",
    "latex": "\\begin{{verbatim}}\n{}\\end{{verbatim}}\n",
}
NOT_OURS = re.compile(
    r"""
    ^ [\s>]* ( (?P<hash> \#{1,6} ) (\s|$) | (=+|-+) \s* $ )  # a heading or its underline
  | < (h[1-6] | img | image | (fig)?caption) \b
  | !\[                                                       # ![an image](a.png)
  | ^ [\s>]* :{3,} [ ]* \{ [^#]* \#                           # ::: {#tbl-label}
  | \\ (begin|end) [ ]* \{ (document|frame) \}
  | \\ (part | chapter | (sub)*section | (sub)?paragraph | frametitle) \b
  | \\ ((sub)?caption(of)? | label | include(graphics|svg)) \b
    """,
    re.VERBOSE,
)
QUOTED_CODE = re.compile(  # in which a # starts a comment, and not a heading
    rf"^{INDENT}(```|~~~).*?^{INDENT}\1"
    r"|\\begin\{verbatim\}.*?\\end\{verbatim\}",
    re.MULTILINE | re.DOTALL,
)


def filling(block: Block, output: str, line_end: str) -> str:
    """The output as it stands in the page."""
    if block.request.format == "text":
        output = TEXT_WRAPPERS[block.style].format(output)
    lines = output.splitlines()
    if block.style == "markdown":  # LaTeX is not indented: `verbatim` would print it
        # To pandoc, a % starts a comment only inside an environment.
        output = re.sub(r"(?m)((?:^% needs .*\n)+)(\\begin.*\n)", r"\2\1", output)
        # Without the empty lines, Markdown would take a marker for part of the table.
        lines = [
            (block.indent + line).rstrip() for line in ["", *output.splitlines(), ""]
        ]
    return "".join(line + line_end for line in lines)


def refuse_teachers_work(block: Block, content: str) -> None:
    """Raise at the first line that is plainly the teacher's, or not of this block."""
    content = one_line_end(content)
    if block.style == "svg":
        if image := re.search(r"<image\b", content):
            number = 1 + content.count("\n", 0, image.start())
            raise LineError(number, "redrawing would remove this image")
        return
    code, least = QUOTED_CODE.search(content), block.indent.expandtabs(4)
    lines = re.finditer(rf"(?m)^(?P<indent>{INDENT})[^\s>].*", content)
    for number, line in with_line_numbers(content, lines):
        indent, foreign = line["indent"].expandtabs(4), NOT_OURS.search(line[0])
        is_outside = len(indent) < len(least) or indent.count(">") < least.count(">")
        if (
            foreign
            and foreign["hash"]
            and code
            and code.start() < line.start() < code.end()
        ):
            foreign = None
        if block.style == "markdown":
            refuse_caption(block.line + number, line[0])
        if block.style == "markdown" and is_outside:
            cause = "is indented less than its marker"
        elif foreign or TURKISH_CAPTION.match(line[0]) or START_OF_MARK.search(line[0]):
            cause = "is nothing that kayip writes"
        else:
            continue
        raise LineError(
            block.line + number,
            f"this line {cause}, and may be prose: move it "
            f"out of the block from line {block.line}, or put example markers in a fence",
        )
