"""What a page's values depend on, outside the page's own file."""

from collections.abc import Sequence
from typing import NamedTuple, Union

from ...report.request import Request
from .file_search import FileSearch
from .named_files import (
    Mention,
    MissingFile,
    NamedFigure,
    mentions_in,
    missing_files,
    named_figures,
)
from .page_files import PageFile, Reader
from .pages import Page
from .picture_search import MissingPicture, PictureSearch, pictures_in_comments

Missing = Union[MissingFile, MissingPicture]


class Surroundings(NamedTuple):
    included: Sequence[PageFile] = ()
    figures: Sequence[NamedFigure] = ()
    missing: Sequence[Missing] = ()  # each of which could be a figure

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
    missing_pictures: list[MissingPicture] = []
    for file in own, *included:
        pictures = PictureSearch(file, in_pages_comments, search)
        mentions += [*mentions_in(file, search), *pictures.originals()]
        missing_pictures += pictures.missing()
    missing: list[Missing] = [*missing_files(mentions), *missing_pictures]
    return Surroundings(included, named_figures(mentions), missing)
