"""Whether all that stands in a block is kayip's, so that `update` may replace it.

The checksum decides. A block that has none is compared with its new content, by lines.
"""

import re
from collections.abc import Collection, Sequence
from typing import Callable, NamedTuple, Optional

from ...command.messages import LineError
from ...report.excerpt import Excerpt
from ...report.request import DRAWINGS
from ..reading.captions import CAPTION, misplaced_caption
from ..reading.checksums import checksum_of
from ..reading.marks import Block
from ..reading.svg_record import RECORD_ATTRIBUTE, drawing_in
from ..reading.syntax import START_OF_MARK
from ..reading.text import clean_lines
from .sameness import RULE_WITH_BARS, as_written, plain_words, without_indent

CODE_OR_DRAWING = re.compile(
    r"""^ [ ]* (?P<fence> ``` | ~~~ ) .*? ^ [ ]* (?P=fence) [`~]* $
      | \\begin\{ (?P<name> verbatim | tikzpicture ) \} .*? \\end\{ (?P=name) \}""",
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)
MOST_TO_REREAD = 20_000_000  # characters, in the search for one added line
LONGEST_QUOTE = 70


class Line(NamedTuple):
    number: int  # in the file
    text: str


def checksum(block: Block, content: str) -> str:
    return checksum_of(as_written(block, content))


def is_just_as_kayip_writes_it(block: Block, old: str, new: str) -> bool:
    """Then it is kayip's, even if a merge has left another branch's checksum below it."""
    is_alike = as_written(block, old) == as_written(block, new)
    return is_alike and centring_rule(block, old) is None


def centring_rule(block: Block, content: str) -> Optional[Line]:
    """kayip centres no column, but a checksum takes `:-:` for its own `--:`."""
    for line in lines_of(block, content):
        if RULE_WITH_BARS.fullmatch(line.text) and re.search(":-+:", line.text):
            return line
    return None


def refuse_to_undo_centring(block: Block, old: str) -> None:
    if rule := centring_rule(block, old):
        raise LineError(
            rule.number,
            "update would undo the centring of a column: empty the block on line "
            f"{block.line}, or remove its markers to keep the table as it is",
        )


def is_edited_block(block: Block, content: str) -> bool:
    """Whether it has a checksum, and is neither empty nor as it was written."""
    if block.checksum is None or block.checksum == checksum(block, content):
        return False
    return bool(lines_of(block, content))


def refuse_if_edited(block: Block, old: str, new: str) -> None:
    if is_edited_block(block, old):
        raise refusal(block, edited_line(block, old, new))


def refuse_other_words(block: Block, old: str, new: str) -> None:
    """For a stale block with no checksum. Raise if more than its numbers would go."""
    if block.style == "svg":
        return
    lines = lines_of(block, old)
    if may_improve(block):
        inside = lines_of_code_or_drawing(block, old)
        lines = [
            n for n in lines if n.number not in inside or START_OF_MARK.search(n.text)
        ]
    if strangers := lines_not_among(lines_of(block, new), lines, without_numbers):
        raise refusal(block, strangers[0])


def may_improve(block: Block) -> bool:
    """Quoted code and drawings differ between releases."""
    return isinstance(block.request, Excerpt) or block.request.format in DRAWINGS


def first_line(block: Block) -> int:
    return 1 if block.style == "svg" else block.line + 1


def lines_of(block: Block, content: str) -> list[Line]:
    """Those that are not empty."""
    text = without_indent(block, drawing_in(content) if block.style == "svg" else content)
    numbered = enumerate(text.split("\n"), first_line(block))
    return [Line(number, line) for number, line in numbered if line.strip(" >")]


def lines_of_code_or_drawing(block: Block, content: str) -> range:
    text = without_indent(block, content)
    found = CODE_OR_DRAWING.search(text)
    if not found:
        return range(0)
    first = first_line(block) + text.count("\n", 0, found.start())
    return range(first, first + found[0].count("\n") + 1)


def edited_line(block: Block, old: str, new: str) -> Optional[Line]:
    """One that kayip did not write, if that can be told."""
    lines, fresh = lines_of(block, old), lines_of(block, new)
    wrote_the_same = checksum(block, new) == block.checksum
    if wrote_the_same and (strangers := lines_not_among(fresh, lines, without_spacing)):
        return strangers[0]
    if len(lines) * len(old) <= MOST_TO_REREAD:
        for line in lines:
            if is_whole_without([line], block, old):
                return line
    strangers = lines_not_among(fresh, lines, without_numbers)
    if len(strangers) == 1 or is_whole_without(strangers, block, old):
        return strangers[0]
    return None


def is_whole_without(lines: Collection[Line], block: Block, content: str) -> bool:
    left_out = {line.number for line in lines}
    numbered = enumerate(clean_lines(content), first_line(block))
    rest = "\n".join(text for number, text in numbered if number not in left_out)
    return checksum(block, rest) == block.checksum


def lines_not_among(
    known: Sequence[Line], lines: Sequence[Line], form: Callable[[str], str]
) -> list[Line]:
    """A formatter may have broken one known line into several."""
    forms = {"", *(form(line.text) for line in known)}
    longest = max(map(len, forms))
    strangers, start = [], 0
    while start < len(lines):
        joined, end = form(lines[start].text), start + 1
        while joined not in forms and len(joined) < longest and end < len(lines):
            joined, end = joined + form(lines[end].text), end + 1
        if joined not in forms:
            strangers.append(lines[start])
            end = start + 1
        start = end
    return strangers


def without_spacing(line: str) -> str:
    r"""Or the escapes, the outer bars and the empty comments that a formatter adds.

    >>> without_spacing(r"| 25\. tur |  -0,5 |"), without_spacing("| --: | --- |")
    ('25.tur|-0,5', '')
    """
    if RULE_WITH_BARS.fullmatch(line):
        return ""
    line = re.sub(r"^ *(```+|~~~+)", "```", line)
    line = re.sub(r"\\(\W|_)|%$", r"\1", line)
    return plain_words(line).replace(" ", "").strip("|")


def without_numbers(line: str) -> str:
    """Or the padding that goes with their width.

    >>> without_numbers("| a b |  -0,50 |") == without_numbers("| a b | 12.25 |")
    True
    """
    line = re.sub(r"(\$-\$|−|(?<!-)-)?\d+([.,]\d+)?", "0", line)  # -- is no minus
    return without_spacing(line).replace("−", "-")


def refusal(block: Block, line: Optional[Line]) -> LineError:
    advice = advice_for(block)
    if line is None:
        subject = "this figure" if block.style == "svg" else "this block"
        return LineError(
            block.line, f"{subject} was edited after kayip wrote it: {advice}"
        )
    if block.style == "markdown" and CAPTION.match(line.text):
        return misplaced_caption(line.number, block.request)
    words = " ".join(line.text.split())
    if len(words) > LONGEST_QUOTE:
        words = words[:LONGEST_QUOTE] + "..."
    return LineError(line.number, f'update would lose the line "{words}": {advice}')


def advice_for(block: Block) -> str:
    if block.style == "svg":
        return (
            f"to keep it as it is, remove its {RECORD_ATTRIBUTE}; "
            "or delete it and draw it again"
        )
    if block.checksum is None:
        return (
            f"the block on line {block.line} has no checksum, so kayip cannot tell whose "
            "the line is. If you added nothing, it is safe to empty the block. "
            "Otherwise move your own lines out of the block first"
        )
    return f"move your own lines out of the block on line {block.line}, or empty it"
