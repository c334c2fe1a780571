"""Where the files of a LaTeX picture are, and the SVG file that it was made from."""

from collections import ChainMap
from collections.abc import Iterator
from typing import NamedTuple

from .file_search import File, FileSearch
from .latex_pictures import ENDINGS, Picture, split_ending
from .named_files import Mention
from .page_files import PageFile
from .places import Place
from .svg_addresses import Address

MAY_BE_FROM_SVG = (".png", ".pdf", ".svg")  # the endings of b that stand for b.svg
ANY_ENDING = (*ENDINGS, *(ending.upper() for ending in ENDINGS))

InComments = dict[str, list[str]]  # the paths of files with no ending, under their name


class MissingPicture(NamedTuple):
    place: Place
    picture: Picture

    def name(self) -> str:
        """Of the SVG file that it may have been made from."""
        return f"{self.picture.name()}.svg"

    def __str__(self) -> str:
        return f"the picture '{self.picture.typed}' on {self.place} cannot be found"


class PictureSearch:
    """For the pictures of one file. Its own comments count, and so do the page's."""

    def __init__(
        self, file: PageFile, in_pages_comments: InComments, search: FileSearch
    ) -> None:
        self.file, self.search = file, search
        self.in_comments = ChainMap(pictures_in_comments(file, search), in_pages_comments)

    def originals(self) -> Iterator[Mention]:
        """They are only named, since most pictures were never SVG files."""
        for picture in self.file.references.pictures:
            stem, ending = picture.stem_and_ending()
            found = self.find(picture, f"{ending}.svg")  # any name may be a stem
            if ending.lower() in MAY_BE_FROM_SVG:
                found += self.find(picture, ".svg")
            address = Address(picture.line, f"{stem}.svg")
            yield Mention(self.file.place(picture.line), address, found)

    def missing(self) -> Iterator[MissingPicture]:
        for picture in self.file.references.pictures:
            if (
                picture.is_shown
                and picture.could_be_a_figure()
                and not self.is_found(picture)
            ):
                yield MissingPicture(self.file.place(picture.line), picture)

    def is_found(self, picture: Picture) -> bool:
        _, its_ending = picture.stem_and_ending()
        return any(self.find(picture, ending) for ending in (its_ending, *ANY_ENDING))

    def find(self, picture: Picture, ending: str) -> list[File]:
        """The files that have its name, and this ending."""
        stem, _ = picture.stem_and_ending()
        prefixes = "", *self.file.graphics_path
        found = self.search.find_behind(prefixes, stem + ending, self.file.starts())
        for path in self.in_comments.get(picture.name(), []):
            found += self.search.find(path + ending)
        return found


def pictures_in_comments(file: PageFile, search: FileSearch) -> InComments:
    """Those that exist, and whose path is all that a comment holds."""
    found: InComments = {}
    for comment in file.references.comments:
        _, ending = split_ending(comment.words)
        if ending:
            for picture_file in search.find(comment.words, file.starts()):
                name, _ = split_ending(picture_file.name())
                found.setdefault(name, []).append(picture_file.path.removesuffix(ending))
    return found
