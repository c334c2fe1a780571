"""The kayip figures in the SVG files that a page names. Only their records are read."""

import os
import posixpath
from pathlib import Path
from typing import NamedTuple, Optional

from ...command import files
from ...command.messages import located
from ...report.request import Request
from .arguments import read_arguments
from .svg_addresses import Address, addresses_in
from .svg_files import record_in


class NamedFigure(NamedTuple):
    line: int  # of the page
    request: Request
    id: Optional[str]  # its name, unless that belongs to another file that is shown
    path: str  # from the page's folder


class MissingFile(NamedTuple):
    line: int
    address: str
    above: str  # the path of a file of that name in a folder above, if any
    advice: str

    def __str__(self) -> str:
        fault = f"is found only as {self.above}" if self.above else "cannot be found"
        return f"the file {self.address!r} on line {self.line} {fault}"


def named_figures(
    page_path: str, text: str, visible: str
) -> tuple[list[NamedFigure], list[MissingFile]]:
    """Each of kayip's once, and the local SVG files that are shown but not there."""
    figures, missing, seen, shown_names = [], [], set(), set()
    for address in addresses_in(text, visible):
        if address.part_of and not find_file(address.part_of, page_path)[0]:
            continue
        line, name = address.line, posixpath.basename(address.path)
        file, path = find_file(address.path, page_path)
        if address.is_shown:
            shown_names.add(name)
            has_climbed = path != posixpath.normpath(address.path)
            if not file or (has_climbed and not address.may_climb):
                advice = how_to_mend(address)
                missing.append(MissingFile(line, address.path, path, advice))
        if file and file not in seen:
            seen.add(file)
            its_id = name if address.is_shown or name not in shown_names else None
            with located(f"{page_path}:{line}: {path}"):
                if request := recorded_request(file):
                    figures.append(NamedFigure(line, request, its_id, path))
    return figures, missing


def how_to_mend(address: Address) -> str:
    if address.is_embedded and "/" not in address.path:
        return f"write the file's folder, as in ![[ekler/{address.path}]]"
    return "mend that file's path"


def find_file(address: str, page_path: str) -> tuple[str, str]:
    """Its real path, and its path from the page's folder. Both are empty if it is lost.

    A site or a book gives the address from its root, which is some folder above.
    """
    folders = list(enumerate(Path(os.path.abspath(page_path)).parents))
    for steps_up, folder in reversed(folders) if address.startswith("/") else folders:
        if os.path.isfile(file := os.path.join(folder, address.removeprefix("/"))):
            path = posixpath.normpath(f"{'../' * steps_up}./{address}")
            return os.path.realpath(file), path
    return "", ""


def recorded_request(path: str) -> Optional[Request]:
    record = record_in(files.read(path).decode(errors="replace"))
    if record is None:
        return None
    request = read_arguments("svg", record).request
    assert isinstance(request, Request)  # code cannot be drawn
    return request
