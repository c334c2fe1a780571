"""Where the files of a LaTeX picture are, and the SVG file that it was made from."""

from collections import ChainMap
from collections.abc import Iterator

from .figure_search import Mention, MissingFigure
from .file_search import File, FileSearch
from .included_files import PageFile
from .latex_pictures import ENDINGS, Picture, split_ending
from .svg_addresses import Address

MAY_BE_FROM_SVG = (".png", ".pdf", ".svg")  # the endings of b that stand for b.svg
ANY_ENDING = (*ENDINGS, *(ending.upper() for ending in ENDINGS))

InComments = dict[str, list[str]]  # the paths of files with no ending, under their name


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
            stem, ending = split_ending(picture.path())
            endings = [f"{ending}.svg"]  # any name may be a stem
            if ending.lower() in MAY_BE_FROM_SVG:
                endings.append(".svg")
            found = list(self.find(picture, endings))
            address = Address(picture.line, f"{stem}.svg")
            yield Mention(self.file.place(picture.line), address, found)

    def missing(self) -> Iterator[MissingFigure]:
        for picture in self.file.references.pictures:
            could_be_missing = picture.is_shown and picture.could_be_a_figure()
            if could_be_missing and not self.is_found(picture):
                yield MissingFigure(self.file.place(picture.line), picture.typed)

    def is_found(self, picture: Picture) -> bool:
        """A copy does not stand in for an SVG file, since it has no record."""
        _, its_ending = split_ending(picture.path())
        others = () if picture.is_an_svg_file() else ANY_ENDING
        return any(self.find(picture, [its_ending, *others]))

    def find(self, picture: Picture, endings: list[str]) -> Iterator[File]:
        """The files that have its name, and one of these endings."""
        stem, _ = split_ending(picture.path())
        svg_path = self.file.svg_path if picture.is_includesvg else ()
        prefixes, starts = ("", *svg_path, *self.file.graphics_path), self.file.starts()
        in_comments = self.in_comments.get(picture.name(), [])
        for ending in endings:
            yield from self.search.find_behind(prefixes, stem + ending, starts)
            for path in in_comments:
                yield from self.search.find(path + ending)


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
