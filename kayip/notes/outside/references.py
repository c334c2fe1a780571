"""What one file says about other files. None of them is sought yet."""

import re
from typing import NamedTuple

from ..reading.pages import Page
from ..reading.scan_latex import without_comments
from ..reading.text import one_line_end, with_blots
from .comments import Comment, comments_in
from .graphics_path import Prefixes, prefixes_in
from .includes import Include, includes_in, pages_in_comments
from .latex_pictures import Picture, pictures_in
from .svg_addresses import Address, Markup, addresses_in

PLAIN_OPTIONS = re.compile(r"\s*(\[[^][]*\]\s*)?")  # none, or [width=5cm]


class References(NamedTuple):
    addresses: list[Address]  # of SVG files
    pictures: list[Picture]
    comments: list[Comment]
    graphics_path: Prefixes
    svg_path: Prefixes
    includes: list[Include]
    pages_in_comments: list[Comment]


def references_in(page: Page) -> References:
    text, visible = one_line_end(page.text), page.visible
    comments = list(comments_in(text))
    pictures = pictures_in(text, page.latex)
    uncommented = without_comments(text)
    return References(
        addresses=addresses_beside(pictures, text, visible),
        pictures=[picture for picture in pictures if picture.names_a_file()],
        comments=comments,
        graphics_path=prefixes_in(uncommented, "graphicspath"),
        svg_path=prefixes_in(uncommented, "svgpath"),
        includes=list(includes_in(page.latex)),
        pages_in_comments=list(pages_in_comments(comments, visible)),
    )


def addresses_beside(pictures: list[Picture], text: str, visible: str) -> list[Address]:
    """A plain picture's name is one address: `yeni b.svg` does not mean b.svg."""
    plain = [picture for picture in pictures if is_plain(picture, visible)]
    shown = [
        Address(picture.line, picture.path(), Markup.LATEX)
        for picture in plain
        if picture.is_an_svg_file() and picture.names_a_file()
    ]
    rest = with_blots(text, (picture.extent for picture in plain))
    return shown + addresses_in(rest, visible)


def is_plain(picture: Picture, visible: str) -> bool:
    """It has simple options, and a name on one line, with no braces and not in code.

    Any other picture only shares its id. If it took the id from a file that the page
    names, a value that format 14 stored would switch from that file to this one.
    """
    opening_brace = picture.extent.start - 1
    options = visible[picture.command_end : opening_brace]
    name = visible[picture.extent.start : picture.extent.stop]
    has_a_plain_name = name.strip(" ") == picture.typed and "{" not in name
    return has_a_plain_name and PLAIN_OPTIONS.fullmatch(options) is not None
