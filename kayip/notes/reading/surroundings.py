"""What a page's values depend on, outside the page's own file."""

from collections.abc import Sequence
from typing import NamedTuple

from .file_search import FileSearch
from .named_files import (
    MissingFile,
    NamedFigure,
    mentions_in,
    missing_files,
    named_figures,
)
from .page_files import PageFile
from .pages import Page
from .picture_search import PictureSearch
from .references import references_in


class Surroundings(NamedTuple):
    figures: Sequence[NamedFigure] = ()
    missing_files: Sequence[MissingFile] = ()  # each of which could be a figure


def surroundings_of(page: Page) -> Surroundings:
    """A page with no values needs none, so no fault in another file can stop it."""
    if not page.values():
        return Surroundings()
    search, file = FileSearch(page.path), PageFile(page, references_in(page))
    mentions = [*mentions_in(file, search), *PictureSearch(file, search).originals()]
    return Surroundings(named_figures(mentions), missing_files(mentions))
