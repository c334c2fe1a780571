"""The kayip figures that a page shows from SVG files. Only their records are read."""

import os
import re
from html import unescape
from pathlib import Path
from typing import NamedTuple, Optional
from urllib.parse import unquote

from ...command import files
from ...command.messages import located
from ...report.request import Request
from .arguments import read_arguments
from .svg_files import record_in
from .text import with_line_numbers

IMAGE = re.compile(
    r"""
    (?: ! \[ (?: [^][] | \[ [^][]* \] ){,2000} \] \( \s* <?     # ![Seyir](trace.svg)
      | ^ [ ]* \[ (?!\^) [^][\n]+ \] : \s* <?                   # [seyir]: trace.svg
      | < (?: img | object | embed ) \s [^<>]{,500}?
        \b (?: src | data ) \s* = \s* ["']?                     # <img src="trace.svg">
      | \\includegraphics \s* (?: \[ [^][]* \] \s* )? \{        # \includegraphics{a.svg}
    ) (?P<file>
        (?: (?! '\s ) [^()<>{}"\n]                              # not past src='a.png'
          | \( [^()\n]* \)                                      # şekil (2).svg
          | \{\{ [^{}\n]* \}\}                                  # {{ site }}/trace.svg
        ){,500}? \.svg
    ) (?! [\w.] )
  | \\includesvg \s* (?: \[ [^][]* \] \s* )?                    # \includesvg{trace}
    \{ (?P<stem> [^{}\n]+? ) (?: \.svg )? \}
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
URL = re.compile("[a-z][a-z0-9+.-]+:|//", re.IGNORECASE)  # but C: is a drive


class ShownFigure(NamedTuple):
    line: int  # of the page
    file_name: str
    request: Request


class MissingFile(NamedTuple):
    line: int
    address: str

    def __str__(self) -> str:
        return f"the file {self.address!r} on line {self.line} cannot be found"


def shown_figures(
    page_path: str, visible: str
) -> tuple[list[ShownFigure], list[MissingFile]]:
    """Each of kayip's once, and the local SVG files that are not there."""
    figures, missing, seen = [], [], set()
    for line, image in with_line_numbers(visible, IMAGE.finditer(visible)):
        address = unquote(unescape(image["file"] or f"{image['stem']}.svg"))
        if URL.match(address):
            continue
        path = find_file(address, page_path)
        if path is None:
            missing.append(MissingFile(line, address))
        elif os.path.realpath(path) not in seen:
            seen.add(os.path.realpath(path))
            with located(f"{page_path}:{line}: {address}"):
                if request := recorded_request(path):
                    figures.append(ShownFigure(line, os.path.basename(address), request))
    return figures, missing


def find_file(address: str, page_path: str) -> Optional[str]:
    """A site or a book gives the address from its root, which is some folder above."""
    for folder in Path(os.path.abspath(page_path)).parents:
        path = os.path.join(folder, address.removeprefix("/"))
        if os.path.isfile(path):
            return path
    return None


def recorded_request(path: str) -> Optional[Request]:
    record = record_in(files.read(path).decode(errors="replace"))
    if record is None:
        return None
    request = read_arguments("svg", record).request
    assert isinstance(request, Request)  # code cannot be drawn
    return request
