"""What one file says about other files. None of them is sought yet."""

from typing import NamedTuple

from .comments import Comment, comments_in
from .graphics_path import Prefixes, prefixes_in
from .includes import Include, includes_in, pages_in_comments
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
    includes: list[Include]
    pages_in_comments: list[Include]


def references_in(page: Page) -> References:
    text, visible = one_line_end(page.text), page.visible
    comments = list(comments_in(text))
    return References(
        addresses=addresses_in(text, visible),
        pictures=pictures_in(text, page.latex),
        comments=comments,
        graphics_path=prefixes_in(text, "graphicspath"),
        svg_path=prefixes_in(text, "svgpath"),
        includes=list(includes_in(page.latex)),
        pages_in_comments=list(pages_in_comments(comments, visible)),
    )
