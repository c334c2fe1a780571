"""What belongs between a block's markers."""

import re

from .markers import Block

TEXT_WRAPPERS = {
    "markdown": "```text\n{}```\n",
    "latex": "\\begin{{verbatim}}\n{}\\end{{verbatim}}\n",
}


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
