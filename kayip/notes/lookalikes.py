"""Whatever looks like a mark, by a search that knows nothing of a page's structure.

Each tool sees code in its own way, and people mistype. So what the scanner leaves is
named. Closing markers and values are enough, since neither is ever Turkish prose.
"""

import re
from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from .markers import Mark
from .syntax import ATTRIBUTES
from .text import CODE, with_line_numbers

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
  | data-{KAYIP} [\w-]{{,20}} \s{{,20}} = (?!=)              # data-kayıp=
  | <span {OUR_ATTRIBUTE}                                    # <span kayip="
  | <[a-z]\w* {OUR_ATTRIBUTE}                                # <b kayip="okuma">26,90</b>
    (?= [^<>]{{,500}} > [^<>\n]{{,40}} </ )
  | \\{KAYIP} \s{{,20}} \{{ \s{{,20}}
    (?: [^{{}}]{{,200}} =                                    # \Kayip{{okuma carpan=1}}
      | [^\W\d_]{{4,40}} \\?_ [^\W\d_]{{3}}                  # \kayip{{kosum_farki}}
      | [^\W\d_]{{4,40}} \}} \s{{,20}} \{{ [-\d}}]           # \kayip{{okuma}}{{26,90}}
    )
    """,
    re.VERBOSE | re.IGNORECASE,
)


class Lookalike(NamedTuple):
    line: int
    is_closing: bool  # a closing marker, and not a value
    is_example: bool  # whether the scanner took it for code


def passed_over(text: str, visible: str, marks: Sequence[Mark]) -> list[Lookalike]:
    """The lookalikes that are not among these marks."""
    if not re.search(KAYIP, text, re.IGNORECASE):
        return []
    starts = [mark.extent.start for mark in marks]
    found = []
    for line, match in with_line_numbers(text, LOOKALIKE.finditer(text)):
        place = match.end() - 1
        above = bisect_right(starts, place)
        if above == 0 or place not in marks[above - 1].extent:
            line += match[0].count("\n") if match["closing"] else 0
            found.append(Lookalike(line, bool(match["closing"]), visible[place] == CODE))
    return found


def describe(lookalikes: Sequence[Lookalike]) -> str:
    places = (
        f"{'a closing marker' if found.is_closing else 'a value'} on line {found.line}"
        for found in lookalikes
    )
    return f"passed over as code, a comment or a slip: {', '.join(dict.fromkeys(places))}"
