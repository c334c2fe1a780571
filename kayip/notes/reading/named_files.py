"""The kayip figures in the SVG files that a page names. Only their records are read."""

import os
import posixpath
from functools import cache
from pathlib import Path
from typing import NamedTuple, Optional

from ...command import files
from ...command.messages import located
from ...report.request import Request
from .arguments import read_arguments
from .svg_addresses import Address, Markup, addresses_in
from .svg_files import record_in
from .text import as_in_text


class NamedFigure(NamedTuple):
    line: int  # of the page
    request: Request
    id: Optional[str]  # its name, unless that belongs to another file that is shown
    path: str  # from the page's folder


class File(NamedTuple):
    path: str  # from the page's folder
    real_path: str


class MissingFile(NamedTuple):
    line: int
    address: str
    above: str  # the path of a file of that name in a folder above, if any
    advice: str
    in_comment: str = ""  # the path of a file of that name that a comment gives, if any

    def name(self) -> str:
        return posixpath.basename(self.address)

    def __str__(self) -> str:
        fault = f"is found only as {self.above}" if self.above else "cannot be found"
        return f"the file {self.address!r} on line {self.line} {fault}"


def named_figures(
    page_path: str, text: str, visible: str
) -> tuple[list[NamedFigure], list[MissingFile]]:
    """Kayip's figures, and the local SVG files that are shown but not there.

    A file counts once for each name that it has, so that a link to it has an id too.
    """
    figures, missing, seen = [], [], set()
    taken_ids, missing_ids = set(), set()
    in_comments: dict[str, str] = {}  # a file's path, under the name of a missing one
    find_once = cache(find_files)  # several patterns can give the same address
    for address in addresses_in(text, visible):
        line, name = address.line, posixpath.basename(address.path)
        found = find_once(address.path, page_path)
        if address.shown_by:
            if keeps_its_id_to_itself(address, found):
                taken_ids.add(name)
            nearest = found[0].path if found else ""
            has_climbed = nearest != posixpath.normpath(address.path)
            if not found or (has_climbed and not address.may_climb):
                advice = how_to_mend(address)
                missing.append(MissingFile(line, address.path, nearest, advice))
                missing_ids.add(name)
        says_where_it_is = address.is_whole_comment and name in missing_ids
        if says_where_it_is and found:
            in_comments.setdefault(name, found[0].path)
        has_id = address.shown_by or says_where_it_is or name not in taken_ids
        its_id = name if has_id else None
        for path, real_path in found:
            file_and_name = real_path, as_in_text(name)
            if file_and_name not in seen:
                seen.add(file_and_name)
                with located(f"{page_path}:{line}: {path}"):
                    if request := recorded_request(real_path):
                        figures.append(NamedFigure(line, request, its_id, path))
    for index, file in enumerate(missing):
        missing[index] = file._replace(in_comment=in_comments.get(file.name(), ""))
    return figures, missing


def keeps_its_id_to_itself(address: Address, found: list[File]) -> bool:
    """A file that is shown takes the id from one of its name that is only named.

    An embed's or a template's shares it, since it may not be the figure that is meant:
    a template may be only a link, and either may find a stray file in a folder above.
    """
    return address.shown_by is Markup.IMAGE or not found


def how_to_mend(address: Address) -> str:
    if address.shown_by is Markup.EMBED and "/" not in address.path:
        return f"write the file's folder, as in ![[FOLDER/{address.path}]]"
    return "mend that file's path"


def find_files(address: str, page_path: str) -> list[File]:
    """The nearest, from the page's folder upwards. For `/b.svg`, every one that fits.

    That address starts at a site's root, which may be any of those folders, or the
    `static` in one of them, where Hugo keeps its files.
    """
    is_from_root = address.startswith("/")
    names = [f".{address}", f"static{address}"] if is_from_root else [address]
    found = []
    for steps_up, folder in enumerate(Path(os.path.abspath(page_path)).parents):
        for name in names:
            if os.path.isfile(file := os.path.join(folder, name)):
                path = posixpath.normpath("../" * steps_up + name)
                found.append(File(path, os.path.realpath(file)))
        if found and not is_from_root:
            break
    return found


def recorded_request(path: str) -> Optional[Request]:
    record = record_in(files.read(path).decode(errors="replace"))
    if record is None:
        return None
    request = read_arguments("svg", record).request
    assert isinstance(request, Request)  # code cannot be drawn
    return request
