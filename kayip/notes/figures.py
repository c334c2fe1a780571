"""The kayip figures that a page shows from SVG files. Only their records are read."""

import os
import re
from html import unescape
from typing import NamedTuple, Optional
from urllib.parse import unquote

from ..command import files
from ..command.messages import located
from ..report.request import Request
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
    ) (?P<file> (?: [^()<>{}"\n] | \( [^()\n]* \) ){,500}? \.svg ) (?! [\w.] )
  | \\includesvg \s* (?: \[ [^][]* \] \s* )?                    # \includesvg{trace}
    \{ (?P<stem> [^{}\n]+? ) (?: \.svg )? \}
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)


class Figure(NamedTuple):
    line: int  # of the page
    file_name: str
    request: Request


def shown_figures(page_path: str, visible: str) -> list[Figure]:
    """Each file once. An address starts from the page's folder."""
    figures, seen = [], set()
    for line, image in with_line_numbers(visible, IMAGE.finditer(visible)):
        address = unquote(unescape(image["file"] or f"{image['stem']}.svg"))
        path = os.path.join(os.path.dirname(page_path), address)
        if os.path.isfile(path) and os.path.realpath(path) not in seen:
            seen.add(os.path.realpath(path))
            with located(f"{page_path}:{line}: {address}"):
                if request := recorded_request(path):
                    figures.append(Figure(line, os.path.basename(address), request))
    return figures


def recorded_request(path: str) -> Optional[Request]:
    record = record_in(files.read(path).decode(errors="replace"))
    if record is None:
        return None
    request = read_arguments("svg", record).request
    assert isinstance(request, Request)  # code cannot be drawn
    return request
