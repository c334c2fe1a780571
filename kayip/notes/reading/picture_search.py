"""Where the files of a LaTeX picture are, and the SVG file that it was made from."""

from collections.abc import Iterator

from .file_search import File, FileSearch
from .latex_pictures import Picture
from .named_files import Mention
from .page_files import PageFile
from .svg_addresses import Address

DRAWN_FROM_SVG = ("", ".svg", ".png", ".pdf")  # the endings that b.svg may stand behind


class PictureSearch:
    """For the pictures of one file."""

    def __init__(self, file: PageFile, search: FileSearch) -> None:
        self.file, self.search = file, search

    def originals(self) -> Iterator[Mention]:
        """They are only named, since most pictures were never SVG files."""
        for picture in self.file.references.pictures:
            stem, ending = picture.stem_and_ending()
            if ending.lower() in DRAWN_FROM_SVG:
                place, address = self.file.place(picture.line), f"{stem}.svg"
                found = self.find(picture, ".svg")
                yield Mention(place, Address(picture.line, address), found)

    def find(self, picture: Picture, ending: str) -> list[File]:
        """The files that have its name, and this ending."""
        stem, _ = picture.stem_and_ending()
        prefixes = "", *self.file.references.graphics_path
        return self.search.find_behind(prefixes, stem + ending)
