"""What a page's values depend on, outside the page's own file."""

from collections.abc import Sequence
from typing import NamedTuple

from ...report.request import Request
from ..reading.pages import Page
from .figure_search import (
    Mention,
    MissingFigure,
    NamedFigure,
    mentions_in,
    missing_among,
    named_figures,
)
from .file_search import FileSearch
from .included_files import PageFile, Reader
from .picture_search import PictureSearch, pictures_in_comments


class Surroundings(NamedTuple):
    included: Sequence[PageFile] = ()
    figures: Sequence[NamedFigure] = ()
    missing: Sequence[MissingFigure] = ()

    def requests(self) -> list[Request]:
        of_blocks = [
            block.request for file in self.included for block in file.page.blocks()
        ]
        of_figures = [figure.request for figure in self.figures]
        return [each for each in (*of_blocks, *of_figures) if isinstance(each, Request)]


def surroundings_of(page: Page, reader: Reader) -> Surroundings:
    """A page with no values needs none, so no fault in another file can stop it."""
    if not page.values():
        return Surroundings()
    search = FileSearch(page.path)
    own, *included = reader.files_of(page, search)
    in_pages_comments = pictures_in_comments(own, search)
    mentions: list[Mention] = []
    missing: list[MissingFigure] = []
    for file in own, *included:
        pictures = PictureSearch(file, in_pages_comments, search)
        its_mentions = [*mentions_in(file, search), *pictures.originals()]
        mentions += its_mentions
        missing += sorted([*missing_among(its_mentions), *pictures.missing()])
    return Surroundings(included, named_figures(mentions), missing)
