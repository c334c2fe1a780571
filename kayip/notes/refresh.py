"""A page as it should be, with every block and value computed afresh."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

from ..command import files
from ..command.messages import LineError, UsageError, located
from ..library.exceptions import DivergenceError
from ..report.document import PartError
from ..report.request import Request
from .blocks.boxes import Box, boxes_in
from .blocks.content import empty_line, fresh_content, place_for_checksum
from .blocks.ownership import (
    checksum,
    is_just_as_kayip_writes_it,
    refuse_if_edited,
    refuse_other_words,
    refuse_to_undo_centring,
)
from .blocks.sameness import reads_the_same
from .outside.surroundings import Surroundings
from .reading.aligned_tables import lines_in_aligned_tables
from .reading.marks import Block, Mark, Value
from .reading.pages import Page, is_latex, parse_page
from .reading.places import Place
from .reading.text import Edit, edited, one_line_end
from .renderer import Renderer
from .staleness import Staleness
from .values.doubts import Doubts
from .values.missing_figures import WaitingError, error_for_a_page
from .values.numbers import Undecided, choose_number
from .values.sources import Source, Sources


class Revision(NamedTuple):
    """A page as it stands, and as it should be."""

    old: Page
    new: Page
    sources: dict[int, Source]  # of each value that has one, by its start in the old page
    undecided: list[Undecided]  # the other values


class NewLines:
    """Where the lines of a course stand, once these revisions are written."""

    def __init__(self, revisions: Iterable[Revision]) -> None:
        self.landmarks = {
            revision.old.path: (landmarks(revision.old), landmarks(revision.new))
            for revision in revisions
        }

    def of(self, path: str, line: int) -> int:
        """A line outside the blocks moves as far as the next landmark does."""
        if path not in self.landmarks:
            return line
        old, new = self.landmarks[path]
        next_one = bisect_left(old, line)
        return line + new[next_one] - old[next_one]

    def moved(self, source: Source) -> Source:
        place = source.place._replace(line=self.of(source.place.path, source.place.line))
        if via := place.via:
            place = place._replace(via=via._replace(line=self.of(via.path, via.line)))
        return source._replace(place=place)


def landmarks(page: Page) -> list[int]:
    """The line of each mark, and the last line."""
    last_line = one_line_end(page.text).count("\n") + 1
    return [*(mark.line for mark in page.marks), last_line]


class Refresher:
    """Gathers one page's edits and errors. Its values depend on its blocks."""

    def __init__(
        self, page: Page, surroundings: Surroundings, renderer: Renderer, accept: bool
    ) -> None:
        self.page, self.surroundings, self.renderer = page, surroundings, renderer
        staleness = Staleness(page, surroundings, renderer)
        self.sources = Sources(page, surroundings, staleness.state_of, renderer.sheets)
        self.doubts = Doubts(self.sources, accept)
        self.edits: list[Edit] = []
        self.size = len(page.whole().encode())
        self.errors: list[tuple[Place, str]] = []
        self.chosen: dict[int, Source] = {}
        self.undecided: list[Undecided] = []

    def revision(self) -> Revision:
        for block in self.page.blocks():
            with self.at(self.place(block)):
                self.refresh_block(block)
        self.try_the_surroundings()
        self.refresh_values()
        if self.errors:
            raise self.failure()
        fresh = with_text(self.page, edited(self.page.text, self.edits))
        return Revision(self.page, fresh, self.chosen, self.undecided)

    def place(self, mark: Mark) -> Place:
        return Place(self.page.path, mark.line)

    @contextmanager
    def at(self, place: Place) -> Iterator[None]:
        """Note an error at this place. Go on after it, if the rest can still be done."""
        try:
            yield
        except LineError as error:
            self.errors.append((place._replace(line=error.line), str(error)))
        except (UsageError, PartError) as error:
            self.errors.append((place, str(error)))
        except DivergenceError as error:
            self.errors.append((place, str(error)))
            raise self.failure() from None
        if self.size > files.LIMIT:
            self.errors.append((place, f"this takes the file {files.OVER_LIMIT}"))
            raise self.failure()

    def failure(self) -> UsageError:
        in_order = sorted(self.errors, key=itemgetter(0))
        return UsageError(
            *(f"{place.before_an_error()}: {error}" for place, error in in_order)
        )

    def replace(self, start: int, end: int, new: str) -> None:
        self.edits.append(Edit(start, end, new))
        self.size += len(new.encode()) - len(self.page.text[start:end].encode())

    def refresh_block(self, block: Block) -> None:
        old = self.page.content(block)
        new = fresh_content(self.page, block, self.renderer.output(block.request))
        if r"\begin{longtable}" in new:
            self.refuse_a_box_around(block)
        if reads_the_same(block, old, new):
            self.keep(block, old, new)
        else:
            self.rewrite(block, old, new)
        if block.caption and not block.caption.has_gap_below:
            gap = empty_line(self.page, block)
            self.replace(block.caption.end, block.caption.end, gap)

    def try_the_surroundings(self) -> None:
        """They are left as they are, but a fault such as diverging gets its own line."""
        for file in self.surroundings.included:
            for block in file.page.blocks():
                if isinstance(block.request, Request):
                    with self.at(file.place(block.line)):
                        self.renderer.output(block.request)
        for figure in self.surroundings.figures:
            with self.at(figure.place):
                self.renderer.sheets(figure.request, figure.request.sections)

    def rewrite(self, block: Block, old: str, new: str) -> None:
        refuse_to_undo_centring(block, old)
        refuse_if_edited(block, old, new)
        if block.checksum is None:
            refuse_other_words(block, old, new)
        self.replace(block.start, block.end, new)
        if block.style != "svg":  # whose checksum is in its content
            self.write_checksum(block, new)

    def keep(self, block: Block, old: str, new: str) -> None:
        """A current block may still lack its checksum, or the gap above its caption."""
        if block.checksum != checksum(block, old):
            if not is_just_as_kayip_writes_it(block, old, new):
                refuse_if_edited(block, old, new)
            elif block.style == "svg":
                self.replace(block.start, block.end, new)
            else:
                self.write_checksum(block, new)
        if block.caption and not block.caption.has_gap_above:
            self.replace(block.end, block.end, empty_line(self.page, block))

    def write_checksum(self, block: Block, new: str) -> None:
        start, end = place_for_checksum(self.page, block)
        self.replace(start, end, f" {checksum(block, new)}")

    @cached_property
    def boxes(self) -> list[Box]:
        return boxes_in(self.page.visible)

    def refuse_a_box_around(self, block: Block) -> None:
        for box in self.boxes:
            if block.start in box.extent:
                raise UsageError(
                    f"this table is a longtable, and inside `{box.name}` the PDF would "
                    f"lose its later rows: move the block out of `{box.name}`"
                )

    def refresh_values(self) -> None:
        """A line may hold several values, so an error starts with the value's name."""
        waiting: list[tuple[Value, WaitingError]] = []
        for value in self.page.values():
            with self.at(self.place(value)), located(f"`{value.name}`"):
                try:
                    self.refresh_value(value)
                except WaitingError as error:
                    waiting.append((value, error))
        for value, question in self.doubts.questions:
            self.errors.append((self.place(value), f"`{value.name}`: {question}"))
        if waiting:
            first, _ = waiting[0]
            errors = [error for _, error in waiting]
            message = error_for_a_page(self.page, self.surroundings.missing, errors)
            self.errors.append((self.place(first), f"`{first.name}`: {message}"))

    def refresh_value(self, value: Value) -> None:
        choice = choose_number(self.page, value, self.sources, self.doubts)
        if isinstance(choice, Undecided):
            self.undecided.append(choice)
        else:
            self.refuse_to_shift_a_table(value, choice.number)
            self.chosen[value.start] = choice.source
            self.replace(value.start, value.end, choice.number)

    @cached_property
    def aligned_lines(self) -> set[int]:
        if is_latex(self.page.path):
            return set()
        return lines_in_aligned_tables(one_line_end(self.page.text), self.page.visible)

    def refuse_to_shift_a_table(self, value: Value, new: str) -> None:
        old = self.page.content(value)
        if len(new) != len(old) and value.line in self.aligned_lines:
            raise UsageError(
                f"this value would become {new}, and its new length would shift the "
                "columns of its table: make that a pipe table (| a | b |), "
                f"or type {new} and align the row again"
            )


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
