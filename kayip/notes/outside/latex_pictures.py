r"""What a page's \includegraphics and \includesvg commands ask for."""

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple

from ...command.endings import PICTURES
from ..reading.text import CODE_BLOT, with_line_numbers
from .latex_groups import Groups
from .latex_macros import without_macro_bodies
from .svg_addresses import URL

ENDINGS = (".svg", ".pdf", *PICTURES, ".ps", ".mps", ".jb2", ".jbig2")
COMMAND = re.compile(r"\\include(?P<kind>graphics|svg)")
LONGEST_NAME = 2000  # characters
GROUPING = re.compile('[{}"]')
# A figure is an SVG file, or a PNG or PDF copy of one. adim0.3 has no ending.
ENDING_OF_NO_FIGURE = re.compile(r"(?i)\.(?!(pdf|png|svg)$)[a-z]\w*$")
SAMPLE = re.compile(r"example-(image|grid)(-.+)?")  # which comes with LaTeX
MACRO_PARAMETER = re.compile(r"#\d")
END_OF_A_FOLDER = re.compile(r"/|\\[a-zA-Z]+[ {]")  # sekil/b, \sekiller b or \subfix{b}


class Picture(NamedTuple):
    line: int
    command_end: int
    extent: range  # of its name
    typed: str
    is_includesvg: bool
    is_shown: bool  # and not in a comment, in code or in a macro's definition

    def names_a_file(self) -> bool:
        return not URL.match(self.typed) and not MACRO_PARAMETER.search(self.typed)

    def path(self) -> str:
        """Braces and quotes only group, as in {sekil/b}.pdf."""
        path = GROUPING.sub("", self.typed)
        if self.is_includesvg and not path.lower().endswith(".svg"):
            return f"{path}.svg"
        return path

    def is_an_svg_file(self) -> bool:
        return self.path().lower().endswith(".svg")

    def could_be_a_figure(self) -> bool:
        stem, _ = split_ending(self.path())
        return not ENDING_OF_NO_FIGURE.search(self.path()) and not SAMPLE.fullmatch(stem)

    def name(self) -> str:
        r"""With no folder and no ending. It is empty if a macro gives a part of it.

        >>> names = "sekil/b.pdf", r"\subfix{b}", "{adim0.3}.pdf", r"b\hafta"
        >>> [Picture(1, 0, range(0), typed, False, True).name() for typed in names]
        ['b', 'b', 'adim0.3', '']
        """
        last_part = END_OF_A_FOLDER.split(self.typed)[-1]
        name, _ = split_ending(GROUPING.sub("", last_part))
        return "" if "\\" in name else name


def split_ending(path: str) -> tuple[str, str]:
    """Only a picture's ending is one: adim0.3 has none."""
    stem, ending = posixpath.splitext(path)
    return (stem, ending) if ending.lower() in ENDINGS else (path, "")


def pictures_in(text: str, latex: str) -> list[Picture]:
    r"""Those that LaTeX sees, and then each \includegraphics in a comment or in code."""
    seen = list(pictures_within(latex, text))
    known = {picture.path() for picture in seen}
    others = [
        picture._replace(is_shown=False)
        for picture in pictures_within(text, text)
        if picture.path() not in known and not picture.is_includesvg
    ]
    return seen + others


def pictures_within(searched: str, text: str) -> Iterator[Picture]:
    commands = list(COMMAND.finditer(searched))
    if not commands:  # for speed
        return
    groups = Groups(searched)
    outside_macros = without_macro_bodies(groups)
    for line, command in with_line_numbers(text, commands):
        extent = groups.argument_after(command.end())
        if extent is None or len(extent) > LONGEST_NAME:
            continue
        name = searched[extent.start : extent.stop]
        if CODE_BLOT in name:  # as the scanner leaves sekil\\b
            name = text[extent.start : extent.stop]
        if typed := re.sub(r"\s*\n\s*", " ", name).strip():
            is_shown = outside_macros[command.start()] != CODE_BLOT
            is_includesvg = command["kind"] == "svg"
            yield Picture(line, command.end(), extent, typed, is_includesvg, is_shown)
