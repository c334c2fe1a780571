"""What a page's values depend on, outside the page's own file."""

from collections.abc import Sequence
from typing import NamedTuple, Union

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
from .picture_search import MissingPicture, PictureSearch
from .references import references_in

Missing = Union[MissingFile, MissingPicture]


class Surroundings(NamedTuple):
    figures: Sequence[NamedFigure] = ()
    missing: Sequence[Missing] = ()  # each of which could be a figure


def surroundings_of(page: Page) -> Surroundings:
    """A page with no values needs none, so no fault in another file can stop it."""
    if not page.values():
        return Surroundings()
    search, file = FileSearch(page.path), PageFile(page, references_in(page))
    pictures = PictureSearch(file, search)
    mentions = [*mentions_in(file, search), *pictures.originals()]
    missing: list[Missing] = [*missing_files(mentions), *pictures.missing()]
    return Surroundings(named_figures(mentions), missing)
