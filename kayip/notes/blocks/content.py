"""What belongs between a block's markers, and where its checksum goes."""

import re

from ..reading.captions import ends_with_table, misplaced_caption
from ..reading.checksums import CHECKSUM_PATTERN
from ..reading.marks import Block
from ..reading.pages import Page
from ..reading.svg_record import record_in
from ..reading.syntax import SPACE
from .svg_writer import svg_file

TEXT_WRAPPERS = {
    "markdown": "```text\n{}```\n",
    "latex": "\\begin{{verbatim}}\n{}\\end{{verbatim}}\n",
}


def fresh_content(page: Page, block: Block, output: str) -> str:
    if block.caption and not ends_with_table(output):
        raise misplaced_caption(block.caption.line, block.request)
    if block.style == "svg":
        output = svg_file(output, record_in(page.text))
    return filling(block, output, line_end(page, block))


def filling(block: Block, output: str, end: str) -> str:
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
    return "".join(line + end for line in lines)


def place_for_checksum(page: Page, block: Block) -> tuple[int, int]:
    """In the closing marker, after its word. An old checksum stands there."""
    place = re.compile(rf"/\w+({SPACE}+{CHECKSUM_PATTERN}|)").search(
        page.text, block.extents[1].start
    )
    assert place
    return place.span(1)


def empty_line(page: Page, block: Block) -> str:
    """With the signs of the quotation, if the block is in one."""
    return block.indent.rstrip() + line_end(page, block)


def line_end(page: Page, block: Block) -> str:
    """That of its opening marker, or of an SVG file's first line."""
    ends = re.compile(r"\r\n|\r|\n")
    if block.style == "svg":
        first = ends.search(page.text)
        return first[0] if first else "\n"
    return str(ends.findall(page.text, block.start - 2, block.start)[-1])
