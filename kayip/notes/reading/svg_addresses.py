"""Where a page shows a local SVG file."""

import re
from collections.abc import Iterator
from html import unescape
from typing import NamedTuple
from urllib.parse import unquote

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
SITE_ROOT = re.compile(r"^(\{\{[^{}]*\}\})+/?")  # {{ site.baseurl }}/trace.svg
MACRO_PARAMETER = re.compile(r"\\.*#\d[^{]*$", re.DOTALL)  # \includesvg{#1}
IN_OWN_FOLDER = re.compile(r"\.\.?/|[^/]*$")  # ./b.svg, ../b.svg or b.svg


class Address(NamedTuple):
    line: int
    path: str
    may_climb: bool = True  # whether it can mean a file in a folder above


def addresses_in(visible: str) -> list[Address]:
    addresses = shown_by(list(IMAGE.finditer(visible)), visible)
    return [address for address in addresses if not URL.match(address.path)]


def shown_by(images: list[re.Match[str]], visible: str) -> Iterator[Address]:
    for line, image in with_line_numbers(visible, images):
        if not MACRO_PARAMETER.match(image[0]):
            path = as_path(image["file"] or f"{image['stem']}.svg")
            is_latex = image[0].startswith("\\")
            may_climb = is_latex or not IN_OWN_FOLDER.match(path)
            yield Address(line, path, may_climb=may_climb)


def as_path(typed: str) -> str:
    return SITE_ROOT.sub("/", unquote(unescape(typed)))
