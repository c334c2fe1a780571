"""Where a page shows a local SVG file, or only names one."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from html import unescape
from typing import NamedTuple, Optional
from urllib.parse import unquote

from ..reading.syntax import MARK
from ..reading.text import blotted, with_blots, with_line_numbers
from .comments import comments_in

BEFORE_A_MARKDOWN_ADDRESS = r"""
    (?: ! \[ (?: [^][] | \[ [^][]* \] ){,2000} \] \(            # ![Seyir](trace.svg)
      | ^ [ ]* \[ (?!\^) [^][\n]+ \] :                          # [seyir]: trace.svg
    ) \s* <?
"""
IMAGE = re.compile(
    rf"(?: {BEFORE_A_MARKDOWN_ADDRESS}"
    + r"""
      | < (?: img | object | embed ) \s [^<>]{,500}?
        \b (?: src | data ) \s* = \s* ["']?                     # <img src="trace.svg">
    ) (?P<file>
        (?: (?! '\s ) [^()<>{}"\n]                              # not past src='a.png'
          | \( [^()\n]* \)                                      # şekil (2).svg
          | \{\{ [^{}\n]* \}\}                                  # {{ site }}/trace.svg
        ){,500}? \.svg
    ) (?! [\w.] )
  | ! \[\[ [ ]* (?P<embedded> [^][|\#\n]{1,500}? \.svg )        # ![[trace.svg]]
    [ ]* (?: \]\] | \\? \| | \# )                               # ![[trace.svg|400]]
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
TEMPLATE = re.compile(  # of Hugo or Jekyll, as in {{< figure src="trace.svg" >}}
    r"""
    (?: \{\{ | \{% ) (?! \\ )                       # but not LaTeX's {{\bf ...
    (?: [^{}] | \{\{? [^{}]* \}\}? ){,2000}         # may have x^{2} or {{ site }}
    (?: \}\} | %\} )
    """,
    re.VERBOSE,
)
STRING = re.compile(r"""(?P<quote>["'])(?P<words>.*?)(?P=quote)""")
WHOLE_ADDRESS = re.compile(r"(?i)(?P<file>.+\.svg)([?#].*)?")
# Each tool shows a figure in its own way, but all name it: src=a.svg or "a b.svg".
LETTER = r"[\w\u0300-\u036f./+-]"  # of a path, with the accents that macOS stores apart
ENDING = r"(?i:\.svg)(?!\.?\w)"
WORD = re.compile(rf"(?<!{LETTER})(?<!{LETTER}%)(?:{LETTER}%?){{1,500}}{ENDING}")
QUOTED = re.compile(r"""(?<=["'`[{])[^]["'`{}\n]{1,500}?""" + ENDING)
LINK = re.compile(  # whose address is all one name, even if it has spaces
    r"""
    (?: \] \( \s* <?                                # [Şekil](<yeni b.svg>)
      | \b href \s* = \s* ["']                      # <a href="yeni b.svg">
      | \[\[                                        # [[yeni b.svg]]
    ) (?P<file>
        (?: [^][()<>{}|"'\n]
          | \b ' \b                                 # Ali'nin.svg
          | \( [^()\n]* \)                          # şekil (2).svg
        ){1,500}? \.svg
    ) (?! \.? \w )
    """,
    re.VERBOSE | re.IGNORECASE,
)
# pdfLaTeX takes no SVG file, so a page may show a copy: b.png or b.pdf, made from b.svg.
ENDING_OF_A_COPY = re.compile(r"(?i)\.(?:png|pdf)(?!\.?\w)")
# Quarto and pandoc can add a picture's ending. This pattern takes any name for such a
# stem, even b.jpg, since a stem may hold a point: adim0.3.
PICTURE_WITH_NO_ENDING = re.compile(
    BEFORE_A_MARKDOWN_ADDRESS
    + r"""
    (?P<stem>
        (?: (?! [ ]' ) [^()<>"\n]                   # not past a "title" or a 'title'
          | \( [^()\n]* \)                          # şekil (2)
        ){1,500}
    )
    """,
    re.VERBOSE | re.MULTILINE,
)
URL = re.compile("[a-z][a-z0-9+.-]+:|//", re.IGNORECASE)  # but C: is a drive
SITE_ROOT = re.compile(r"^(\{\{[^{}]*\}\})+/?")  # {{ site.baseurl }}/trace.svg
IN_OWN_FOLDER = re.compile(r"\.\.?/|[^/]*$")  # ./b.svg, ../b.svg or b.svg


class Markup(Enum):
    IMAGE = auto()
    LATEX = auto()  # \includesvg{b}, which is also sought in the folders of a list
    EMBED = auto()  # ![[b.svg]], which Obsidian seeks in every folder
    TEMPLATE = auto()


class Address(NamedTuple):
    line: int
    path: str
    shown_by: Optional[Markup] = None  # only a file that is shown can be missing
    may_climb: bool = True  # whether it can mean a file in a folder above
    is_whole_comment: bool = False


def addresses_in(text: str, visible: str) -> list[Address]:
    """Those that are shown come first, and then those that are a whole comment."""
    addresses = [
        *spelt_out(text, visible),
        *originals_of_copies(text, visible),
        *without_an_ending(text),
    ]
    return [address for address in addresses if not URL.match(address.path)]


def spelt_out(text: str, visible: str) -> list[Address]:
    images = list(IMAGE.finditer(visible))
    shown = [*shown_by_images(images, text), *shown_by_templates(text, visible)]
    return [*shown, *alone_in_comments(text), *named_outside(images, text)]


def originals_of_copies(text: str, visible: str) -> Iterator[Address]:
    """They are only named, since most pictures and PDFs were never SVG files."""
    if ENDING_OF_A_COPY.search(text):
        as_svg = (ENDING_OF_A_COPY.sub(".svg", each) for each in (text, visible))
        for address in spelt_out(*as_svg):
            yield Address(address.line, address.path)


def without_an_ending(text: str) -> Iterator[Address]:
    """They are only named, since the ending that is left out may be another."""
    pictures = PICTURE_WITH_NO_ENDING.finditer(text)
    for line, picture in with_line_numbers(text, pictures):
        yield Address(line, as_path(f"{picture['stem'].strip()}.svg"))


def shown_by_images(images: list[re.Match[str]], text: str) -> Iterator[Address]:
    for line, image in with_line_numbers(text, images):
        if image["embedded"]:
            path = as_path(image["embedded"])
            yield Address(line, path, Markup.EMBED)
        else:
            path = as_path(image["file"])
            may_climb = not IN_OWN_FOLDER.match(path)
            yield Address(line, path, Markup.IMAGE, may_climb)


def shown_by_templates(text: str, visible: str) -> Iterator[Address]:
    for line, template in with_line_numbers(text, TEMPLATE.finditer(visible)):
        for string in STRING.finditer(template[0]):
            if address := WHOLE_ADDRESS.fullmatch(string["words"]):
                yield Address(line, as_path(address["file"]), Markup.TEMPLATE)


def alone_in_comments(text: str) -> Iterator[Address]:
    """All that a comment holds is one path, whatever spaces or signs are in it."""
    for comment in comments_in(text):
        typed = comment.words
        if typed.lower().endswith(".svg"):
            for path in typed, as_path(typed):  # esik-%30.svg, or yeni%20b.svg
                yield Address(comment.line, path, is_whole_comment=True)


def named_outside(images: list[re.Match[str]], text: str) -> Iterator[Address]:
    rest = MARK.sub(lambda mark: blotted(mark[0]), text)  # id=b.svg names no file
    rest = with_blots(rest, (range(*image.span()) for image in images))
    links = list(LINK.finditer(rest))
    yield from linked_by(links, text)
    rest = with_blots(rest, (range(*link.span()) for link in links))
    for pattern in WORD, QUOTED:
        for line, name in with_line_numbers(text, pattern.finditer(rest)):
            yield Address(line, as_path(name[0]))


def linked_by(links: list[re.Match[str]], text: str) -> Iterator[Address]:
    """Each link's whole address, and any file's name inside it.

    So `indir?dosya=b.svg` also names b.svg. An address with a space is not searched,
    because `yeni b.svg` does not mean b.svg.
    """
    for line, link in with_line_numbers(text, links):
        path = as_path(link["file"].strip())
        yield Address(line, path)
        if " " not in path:
            for word in WORD.findall(link["file"]):
                yield Address(line, as_path(word))


def as_path(typed: str) -> str:
    return SITE_ROOT.sub("/", unquote(unescape(typed)))
