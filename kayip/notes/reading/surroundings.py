"""What a page's values depend on, outside the page's own file."""

from collections.abc import Sequence
from typing import NamedTuple

from .named_files import (
    MissingFile,
    NamedFigure,
    mentions_in,
    missing_files,
    named_figures,
)
from .pages import Page
from .text import one_line_end


class Surroundings(NamedTuple):
    figures: Sequence[NamedFigure] = ()
    missing_files: Sequence[MissingFile] = ()  # each of which could be a figure


def surroundings_of(page: Page) -> Surroundings:
    """A page with no values needs none, so no fault in another file can stop it."""
    if not page.values():
        return Surroundings()
    mentions = mentions_in(page.path, one_line_end(page.text), page.visible)
    return Surroundings(named_figures(page.path, mentions), missing_files(mentions))
