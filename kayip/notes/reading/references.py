"""What one file says about other files. None of them is sought yet."""

from typing import NamedTuple

from .comments import Comment, comments_in
from .graphics_path import Prefixes, prefixes_in
from .latex_pictures import Picture, pictures_in
from .pages import Page
from .svg_addresses import Address, addresses_in
from .text import one_line_end


class References(NamedTuple):
    addresses: list[Address]  # of SVG files
    pictures: list[Picture]
    comments: list[Comment]
    graphics_path: Prefixes
    svg_path: Prefixes


def references_in(page: Page) -> References:
    text, visible = one_line_end(page.text), page.visible
    return References(
        addresses=addresses_in(text, visible),
        pictures=pictures_in(text, visible),
        comments=list(comments_in(text)),
        graphics_path=prefixes_in(text, "graphicspath"),
        svg_path=prefixes_in(text, "svgpath"),
    )
