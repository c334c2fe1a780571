"""What differs between a page and its fresh self, in lines for the teacher."""

import re
from collections.abc import Iterator
from difflib import unified_diff
from typing import NamedTuple, Optional

from ..report.request import DRAWINGS
from .blocks.ownership import lines_of
from .blocks.sameness import reads_the_same
from .course import copies_beside
from .reading.marks import Block, Mark, Value
from .reading.pages import Page
from .reading.text import clean_lines, one_line_end, with_line_numbers
from .refresh import NewLines, Revision

FOUR_DECIMALS = re.compile(r"(?<!\d)(\d+)(?:[.,]|\{,\})(\d{4})(?!\d)")


class Change(NamedTuple):
    """A mark in the old page and in the new one, and what it holds in each."""

    old: Mark
    new: Mark
    was: str
    now: str
    is_replaced: bool  # and not only given a checksum, or a gap beside its caption

    def is_stale(self) -> bool:
        return self.is_replaced or has_tight_caption(self.old)


def changes(old: Page, new: Page) -> Iterator[Change]:
    """Each mark that `update` touches."""
    for mark, fresh in zip(old.marks, new.marks):
        was, now = old.content(mark), new.content(fresh)
        is_same = (
            was == now if isinstance(mark, Value) else reads_the_same(mark, was, now)
        )
        change = Change(mark, fresh, was, now, is_replaced=not is_same)
        if change.is_stale() or stored_checksum(mark) != stored_checksum(fresh):
            yield change


def stale_marks(old: Page, new: Page) -> list[Change]:
    return [change for change in changes(old, new) if change.is_stale()]


def stored_checksum(mark: Mark) -> Optional[str]:
    return mark.checksum if isinstance(mark, Block) else None


def has_tight_caption(mark: Mark) -> bool:
    caption = mark.caption if isinstance(mark, Block) else None
    return caption is not None and not caption.is_spaced()


def stale_report(old: Page, new: Page) -> Iterator[str]:
    for mark, _, was, now, _ in stale_marks(old, new):
        where = f"{old.path}:{mark.line}"
        if isinstance(mark, Value):
            yield f"{where}: stale value {value_change(mark, was, now)}"
        elif mark.request.format in DRAWINGS:
            yield f"{where}: stale figure"
        else:
            yield f"{where}: stale block"
            if has_tight_caption(mark):
                yield f"{where}: its caption needs an empty line on each side"
            sides = diff_lines(was), diff_lines(now)
            yield from unified_diff(*sides, "notes", "kayip", lineterm="")
    yield from lost_quotes(old, quotable(old) - quotable(new))


def update_report(revision: Revision, new_lines: NewLines) -> Iterator[str]:
    """By the lines of the file as it now stands."""
    old, new = revision.old, revision.new
    for change in changes(old, new):
        mark, fresh, was, now, is_replaced = change
        where = f"{new.path}:{fresh.line}"
        if isinstance(mark, Value):
            source = revision.sources[mark.start]
            origin = source.path or new_lines.moved(source)
            yield f"{where}: updated {value_change(mark, was, now)}, from {origin}"
        elif change.is_stale():
            yield f"{where}: updated"
            if is_replaced and mark.checksum is None:  # a line may be the teacher's
                for line in lines_of(mark, was):
                    yield f"{where}: removed: {line.text}"
            if mark.style == "svg" and (copies := copies_beside(new.path)):
                names = " and ".join(copies)
                yield f"{where}: convert it again: {names} may show the old figure"
        else:
            yield f"{where}: {'mended' if mark.checksum else 'added'} its checksum"
    yield from lost_quotes(new, quotable(old) - quotable(new))


def value_change(value: Value, was: str, now: str) -> str:
    return f"{value.name}: {was or '(empty)'} -> {now}"


def diff_lines(content: str) -> list[str]:
    return re.sub(r"\n{3,}", "\n\n", "\n".join(clean_lines(content))).splitlines()


def quotable(page: Page) -> set[tuple[str, str]]:
    """The four-decimal numbers in the page's blocks."""
    contents = map(page.content, page.blocks())
    return {number for content in contents for number in FOUR_DECIMALS.findall(content)}


def lost_quotes(page: Page, lost: set[tuple[str, str]]) -> Iterator[str]:
    """The lines of prose that still have one of these numbers, unmarked."""
    starts = [0, *(mark.end for mark in page.marks)]
    ends = [*(mark.start for mark in page.marks), len(page.text)]
    quotes = (
        match
        for start, end in zip(starts, ends)
        for match in FOUR_DECIMALS.finditer(page.text, start, end)
        if match.groups() in lost
    )
    by_line: dict[int, list[str]] = {}
    for line, match in with_line_numbers(one_line_end(page.text), quotes):
        by_line.setdefault(line, []).append(match[0])
    for line, numbers in by_line.items():
        quoted = " and ".join(dict.fromkeys(numbers))
        yield f"{page.path}:{line}: quotes {quoted}, which no fresh block has"
