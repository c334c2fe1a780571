"""Whatever looks like a mark, by a search that knows nothing of a page's structure.

Each tool sees code in its own way, and people mistype. So what the scanner leaves is
named. A closing marker or a value is never Turkish prose. An opening marker can be, as
in "% kayip fonksiyonu burada", so it is named only if it is valid as it stands.
"""

import re
from bisect import bisect_right
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from .markers import is_marker, style_of
from .marks import Mark
from .syntax import ATTRIBUTES, INDENT, SPACE
from .text import CODE_BLOT, with_line_numbers

KAYIP = "kay[iı\ufffd]p"  # the third is an ı from a file that is not UTF-8
OUR_ATTRIBUTE = rf"""{ATTRIBUTES} \s+ [\w:.-]{{,20}} {KAYIP} [ ]? = [ ]? ["']"""
LOOKALIKE = re.compile(
    rf"""
    (?P<closing>
        (?: (?<!\w)% | %(?=\s) | (?:<|&lt;)!? | /\* | [#] )   # what starts a comment,
        [-–—\s]{{,20}} /                                     # as in <!--- /Kayıp --->
        (?: {KAYIP} | [ ] {KAYIP} (?! [ ]+ [%\w] ) )         # but not 60% / kayıp 40%
        (?! [\w/] | [-.]\w )                                 # or % /kayip/notlar
      | <!-- [ ]? \\{KAYIP} [ ]? -->                         # <!-- \kayip -->
    )
  | (?P<opening> ^ {INDENT} (?P<comment> <!-- | %+ ) {SPACE}* (?-i:kayip) )
    (?= (?P<rest> {SPACE}+ \S .* | --> ) )                   # Python can end in % kayip
  | data-{KAYIP} (?! -checksum= )                            # data-kayıp=
    [\w-]{{,20}} \s{{,20}} = (?!=)
  | <span {OUR_ATTRIBUTE}                                    # <span kayip="
  | <[a-z]\w* {OUR_ATTRIBUTE}                                # <b kayip="okuma">26,90</b>
    (?= [^<>]{{,500}} > [^<>\n]{{,40}} </ )
  | \\{KAYIP} \s{{,20}} \{{ \s{{,20}}
    (?: [^{{}}]{{,200}} =                                    # \Kayip{{okuma carpan=1}}
      | [^\W\d_]{{4,40}} \\?_ [^\W\d_]{{3}}                  # \kayip{{kosum_farki}}
      | [^\W\d_]{{4,40}} \}} \s{{,20}} \{{ [-\d}}]           # \kayip{{okuma}}{{26,90}}
    )
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)


class Resembles(Enum):
    OPENING = "an opening marker"
    CLOSING = "a closing marker"
    VALUE = "a value"


class Lookalike(NamedTuple):
    line: int
    kind: Resembles
    is_example: bool  # whether the scanner took it for code

    def is_dead_marker(self) -> bool:
        return self.kind is not Resembles.VALUE and not self.is_example


def passed_over(text: str, visible: str, marks: Sequence[Mark]) -> list[Lookalike]:
    """The lookalikes that are not among these marks."""
    if not re.search(KAYIP, text, re.IGNORECASE):
        return []
    extents = [extent for mark in marks for extent in mark.extents]
    extents.sort(key=lambda extent: extent.start)  # a caption's value is between markers
    starts = [extent.start for extent in extents]
    found = []
    for line, match in with_line_numbers(text, LOOKALIKE.finditer(text)):
        place, kind = match.end() - 1, kind_of(match)
        above = bisect_right(starts, place)
        if above > 0 and place in extents[above - 1]:
            continue
        if kind is Resembles.OPENING and not is_marker(style_of(match), match["rest"]):
            continue
        if kind is not Resembles.VALUE:  # a marker is on the line that has the word
            line += match[0].count("\n")
        found.append(Lookalike(line, kind, visible[place] == CODE_BLOT))
    return found


def kind_of(match: re.Match[str]) -> Resembles:
    if match["opening"]:
        return Resembles.OPENING
    return Resembles.CLOSING if match["closing"] else Resembles.VALUE


def describe(lookalikes: Sequence[Lookalike]) -> str:
    places = (f"{found.kind.value} on line {found.line}" for found in lookalikes)
    return f"passed over as code, a comment or a slip: {', '.join(dict.fromkeys(places))}"
