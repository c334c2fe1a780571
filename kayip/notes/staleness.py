"""Whether the numbers that a source shows are still those that its settings give."""

import re
from functools import cache

from ..command import files
from .blocks.content import filling
from .blocks.ownership import is_edited_block
from .blocks.sameness import numbers_in
from .outside.surroundings import Surroundings
from .reading.pages import Page
from .reading.places import Place
from .reading.svg_record import drawing_in, is_edited
from .renderer import Renderer
from .values.sources import Source, State


class Staleness:
    """For one page. A source is compared only once a value asks about it."""

    def __init__(
        self, page: Page, surroundings: Surroundings, renderer: Renderer
    ) -> None:
        self.renderer = renderer
        self.figures = {figure.path: figure for figure in surroundings.figures}
        self.blocks = {
            Place(page.path, block.line): (page, block) for block in page.blocks()
        }
        for file in surroundings.included:
            for block in file.page.blocks():
                self.blocks[file.place(block.line)] = file.page, block
        self.state_of = cache(self.find_state)

    def find_state(self, source: Source) -> State:
        if source.path:
            return self.state_of_a_file(source)
        return self.state_of_a_block(source)

    def state_of_a_block(self, source: Source) -> State:
        page, block = self.blocks[source.place]
        old = page.content(block)
        new = filling(block, self.renderer.output(source.request), "\n")
        # An edit to one of the page's own blocks is an error, and needs no second one.
        edited = bool(source.place.included) and is_edited_block(block, old)
        return state(numbers_in(block, old), numbers_in(block, new), edited)

    def state_of_a_file(self, source: Source) -> State:
        content = files.read(self.figures[source.path].real_path)
        old = content.decode("utf-8-sig", errors="replace")
        new = self.renderer.output(source.request)
        return state(numbers_drawn(old), numbers_drawn(new), is_edited(old))


def state(old_numbers: list[str], new_numbers: list[str], edited: bool) -> State:
    if old_numbers == new_numbers:
        return State.CURRENT
    if edited or not old_numbers:
        return State.EMPTY_OR_EDITED
    return State.CHANGED


def numbers_drawn(svg: str) -> list[str]:
    """Those after the first tag, which even a file with nothing drawn in it has."""
    _, _, shapes = drawing_in(svg).partition(">")
    return re.findall(r"\d+", shapes)
