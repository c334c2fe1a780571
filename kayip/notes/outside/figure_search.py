"""The kayip figures in the SVG files that a page names. Only their records are read."""

import posixpath
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Optional

from ...command import files
from ...command.messages import located
from ...report.request import Request
from ..reading.arguments import read_arguments
from ..reading.places import Place
from ..reading.svg_record import record_in
from ..reading.text import as_in_text
from .file_search import File, FileSearch
from .included_files import PageFile
from .svg_addresses import Address, Markup

THE_PAGE = ""  # as a `Place.included`


class NamedFigure(NamedTuple):
    place: Place  # where it is named
    request: Request
    id: Optional[str]  # its name, unless that belongs to another file that is shown
    path: str  # from the page's folder
    real_path: str


class MissingFigure(NamedTuple):
    """A picture that is shown and could be a figure, but whose file is not there."""

    place: Place
    typed: str
    above: str = ""  # the path of a file of that name in a folder above, if any


class Mention(NamedTuple):
    """An address, and the files that it leads to."""

    place: Place
    address: Address
    found: list[File]
    behind_prefixes: Sequence[File] = ()  # of a \graphicspath or an \svgpath

    def name(self) -> str:
        return posixpath.basename(self.address.path)

    def is_shown_but_not_at_its_address(self) -> bool:
        if not self.address.shown_by:
            return False
        if self.address.may_climb:
            return not self.found
        return all(file.is_above for file in self.found)

    def is_missing(self) -> bool:
        """LaTeX looks in more places, so `picture_search` decides for its pictures."""
        is_latex = self.address.shown_by is Markup.LATEX
        return self.is_shown_but_not_at_its_address() and not is_latex

    def keeps_its_id_to_itself(self) -> bool:
        """A file that is shown takes the id from one of its name that is only named.

        An embed's or a template's shares it, since it may not be the figure that is
        meant: a template may be only a link, and either may find a stray file above.
        """
        return self.address.shown_by in (Markup.IMAGE, Markup.LATEX) or self.is_missing()


class Ids:
    """A file's id is its name, unless that belongs to another file that is shown.

    What an included file shows takes no id from the page's figures. Otherwise a value
    would switch to another figure as soon as its page included that file.
    """

    def __init__(self, mentions: Sequence[Mention]) -> None:
        self.taken: set[tuple[str, str]] = set()  # each name after its `Place.included`
        self.elsewhere: set[tuple[str, str]] = set()
        for mention in mentions:
            if mention.keeps_its_id_to_itself():
                self.taken.add((mention.place.included, mention.name()))
            if mention.is_shown_but_not_at_its_address():
                self.elsewhere.add((mention.place.included, mention.name()))

    def of(self, file: File, mention: Mention) -> Optional[str]:
        name, included = file.name(), mention.place.included
        if mention.address.shown_by:
            return name
        if included and (THE_PAGE, name) in self.taken:
            return None
        if mention.address.is_whole_comment and (included, name) in self.elsewhere:
            return name  # it says where the file is
        return None if (included, name) in self.taken else name


def mentions_in(file: PageFile, search: FileSearch) -> Iterator[Mention]:
    starts = file.starts()
    for address in file.references.addresses:
        found = search.find(address.path, starts)
        mention = Mention(file.place(address.line), address, found)
        if address.shown_by is Markup.LATEX:
            prefixes = file.svg_path + file.graphics_path
            found = search.find_behind(prefixes, address.path, starts)
            mention = mention._replace(behind_prefixes=found)
        yield mention


def named_figures(mentions: Sequence[Mention]) -> list[NamedFigure]:
    """A file counts once for each name that it has, so a link to it has an id too."""
    figures, seen, ids = [], set(), Ids(mentions)
    for mention in mentions:
        for file in *mention.found, *mention.behind_prefixes:
            file_and_name = file.real_path, as_in_text(file.name())
            if file_and_name in seen:
                continue
            seen.add(file_and_name)
            with located(f"{mention.place.before_an_error()}: {file.path}"):
                request = recorded_request(file.real_path)
            if request:
                its_id = ids.of(file, mention)
                figures.append(
                    NamedFigure(mention.place, request, its_id, file.path, file.real_path)
                )
    return figures


def missing_among(mentions: Sequence[Mention]) -> Iterator[MissingFigure]:
    for mention in mentions:
        if mention.is_missing():
            above = mention.found[0].path if mention.found else ""
            yield MissingFigure(mention.place, mention.address.path, above)


def recorded_request(path: str) -> Optional[Request]:
    record = record_in(files.read(path).decode(errors="replace"))
    if record is None:
        return None
    request = read_arguments("svg", record).request
    assert isinstance(request, Request)  # code cannot be drawn
    return request
