"""A page as it should be, with every block and value computed afresh."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple, Optional

from ..command import files
from ..command.messages import UsageError, located
from ..library.exceptions import DivergenceError
from ..report.document import PartError
from .blocks import filling, refuse_teachers_work
from .captions import ends_with_table, misplaced_caption
from .lookalikes import Lookalike, Resembles
from .markers import Block, Value
from .pages import Page, parse_page
from .renderer import Renderer
from .sameness import reads_the_same
from .svg_files import record_in, svg_file
from .values import Source, Sources


class Edit(NamedTuple):
    start: int
    end: int
    new: str


def refreshed(page: Page, renderer: Renderer) -> Page:
    sources = Sources(page.blocks(), renderer.sheets)
    edits: list[Edit] = []
    errors: list[str] = []
    size = len(page.whole().encode())
    for mark in page.marks:
        where = f"{page.path}:{mark.line}"
        old = new = page.content(mark)
        try:
            if isinstance(mark, Value):
                # If a block below it has diverged, that block will say so in its turn.
                with located(where), suppress(DivergenceError):
                    new = fresh_value(page, mark, sources)
            else:
                new = fresh_block(page, mark, renderer.output(mark.request))
        except UsageError as error:
            errors += error.args
        except PartError as error:
            errors.append(f"{where}: {error}")
        except DivergenceError as error:
            raise UsageError(*errors, f"{where}: {error}") from None
        edits.append(Edit(mark.start, mark.end, new))
        size += len(new.encode()) - len(old.encode())
        if isinstance(mark, Block) and mark.caption and not mark.caption.has_gap_below:
            gap = empty_line(page, mark)
            edits.append(Edit(mark.caption.end, mark.caption.end, gap))
            size += len(gap)
        if size > files.LIMIT:
            raise UsageError(*errors, f"{where}: this takes the file {files.OVER_LIMIT}")
    if errors:
        raise UsageError(*errors)
    return with_text(page, edited(page.text, edits))


def edited(text: str, edits: Sequence[Edit]) -> str:
    pieces, done = [], 0
    for edit in sorted(edits):
        pieces += [text[done : edit.start], edit.new]
        done = edit.end
    return "".join([*pieces, text[done:]])


def fresh_block(page: Page, block: Block, output: str) -> str:
    if block.caption and not ends_with_table(output):
        raise misplaced_caption(f"{page.path}:{block.caption.line}")
    old = page.content(block)
    if block.style == "svg":
        output = svg_file(output, record_in(old))
    new = filling(block, output, line_end(page, block))
    if not reads_the_same(block, old, new):
        refuse_teachers_work(page.path, block, old)
        return new
    if block.caption and not block.caption.has_gap_above:
        return old + empty_line(page, block)
    return old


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


def fresh_value(page: Page, value: Value, sources: Sources) -> str:
    old = page.content(value)
    new, source = sources.number(value, old)
    if new != old and (dead := dead_marker_before(source, value, page)):
        verb = "ends" if dead.kind is Resembles.CLOSING else "starts"
        raise UsageError(
            f"the block that {verb} on line {dead.line} is commented out or mistyped, "
            f"and the one on line {source.line} would make this value {new}: "
            "restore that block, or remove it or this mark"
        )
    return new


def dead_marker_before(source: Source, value: Value, page: Page) -> Optional[Lookalike]:
    """That of a block which, if it were live, would be asked before this source.

    The value may be that block's, and then it must not change.
    """
    if source.line < value.line:
        lines, kinds = range(source.line, value.line), [Resembles.CLOSING]
    else:  # every block above has been asked, and those below as far as the source
        lines, kinds = range(source.line), [Resembles.CLOSING, Resembles.OPENING]
    for found in reversed(page.passed_over):
        if found.kind in kinds and found.line in lines and not found.is_example:
            return found
    return None


def with_text(page: Page, text: str) -> Page:
    """The page with its new text, which must have the same marks."""
    if text == page.text:
        return page
    with suppress(UsageError):
        fresh = parse_page(page.path, page.bom + text)
        if len(fresh.marks) == len(page.marks):
            return fresh
    raise UsageError(  # as when a block's empty lines end the raw HTML around it
        f"{page.path}:{page.marks[0].line}: filling the blocks would change "
        "which parts of the page are code: put empty lines around them"
    )
