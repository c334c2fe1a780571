"""The percent signs around a value: `%79,4`, `79,4%`, or `yüzde yaklaşık 79,4`."""

import re
from enum import Enum, auto
from unicodedata import normalize

from .syntax import MARKER_LINE, SPACE
from .text import blotted, with_blots

REACH = 200  # characters on each side of a value, markup and indent included
GAP = rf"(?: {SPACE} | ~ | \\[,; ] | &nbsp; | &thinsp; ){{1,{REACH}}}"
MARKUP = r"""
    [*_$] | \\[()]                                   # **, $ or \(
  | </? (?: b | i | u | em | strong | span | mark ) \b [^<>]* >
  | (?: \\ (?: text[a-z]* | math[a-z]* | emph ) )? \{
  | \} (?! [ ]* \n )                                 # but not \section{Yüzde}, above it
"""
# A sign that is in one of these, or beyond it, is not beside the value.
APART = r"""
    ^ [ \t>]* \#{1,6} [ \t] .* \n                    # a heading above
  | \\ (?: chapter | (?:sub)* section | paragraph ) \*? \{ [^{}]* \}
  | ^ [ \t>]* \* [ \t]                               # the start of a list item
  | \{% (?s: .*? ) %\}                               # a template's {% cite a %}
  | %%+                                              # Obsidian's %% comment %%
"""
# A sign between two numbers is the nearer one's. If neither is nearer, it is the other's.
SIGN_BEFORE = re.compile(
    r"""(?: (?<!\d) %                                # %v, but not 50%v
          | (?<!\d) (?<!\d[ ]) % [ \n]               # % v, but not 50% v or 50 % v
          | (?<![^\W\d]) y[üu]zde [ \n]?
        ) \Z""",
    re.VERBOSE | re.IGNORECASE,
)
SIGN_AFTER = re.compile(
    r"""% (?!\d)                                     # v%, but not v%80
      | [ ] % (?! [ ]? \d )                          # v %, but not v %80 or v % 80
    """,
    re.VERBOSE,
)
SIGN_FIRST = re.compile(rf"\s* \\?% (?:{GAP})?", re.VERBOSE)
SIGN_LAST = re.compile(rf"(?:{GAP})? \\?% \s* \Z", re.VERBOSE)
ANY_SIGN = re.compile(
    r"""% | \\percent\b
      | (?<![^\W\d]) y (?: ü | u\u0308? ) zde        # yüzde, yüzdesi or yüzdenin,
        (?! n (?!in) )                               # but not "bu yüzden", therefore
    """,
    re.VERBOSE | re.IGNORECASE,
)
NOT_PROSE = r"""
    (?: \]\( | :// ) [^\s(){}<>|]*                   # an address: ![](a%20b.png)
  | (?: width | height ) [=:] [ "']? [\d.]+ %        # a size: {width=80%}
"""


class Sign(Enum):
    """Where a value's nearest percent sign is."""

    BESIDE = auto()  # or inside its mark
    ELSEWHERE = auto()  # in the page's prose
    NOWHERE = auto()


def signs_around(values: list[range], blocks: list[range], visible: str) -> list[Sign]:
    """For each of a page's values. The % of a marker or a block is kayip's own."""
    prose = MARKER_LINE.sub(lambda line: blotted(line[0]), visible)
    prose = with_blots(prose, blocks)
    has_sign = ANY_SIGN.search(re.sub(NOT_PROSE, " ", prose, flags=re.VERBOSE))
    far = Sign.ELSEWHERE if has_sign else Sign.NOWHERE
    page = with_blots(prose, values, "0")  # to its neighbour, even a blank is a number
    return [Sign.BESIDE if has_sign_beside(value, page) else far for value in values]


def without_sign(content: str) -> tuple[int, str]:
    """Where the number starts in a value's content, and the number alone.

    >>> without_sign(" % 79,4"), without_sign("79,4~%"), without_sign("%")
    ((3, '79,4'), (0, '79,4'), (1, ''))
    """
    first = SIGN_FIRST.match(content)
    start = first.end() if first else 0
    number = (content[start:] if first else SIGN_LAST.sub("", content)).strip()
    return content.find(number, start), number


def has_sign_beside(value: range, page: str) -> bool:
    before = as_printed(page[max(0, value.start - REACH) : value.start])
    after = as_printed(page[value.stop : value.stop + REACH])
    return bool(SIGN_BEFORE.search(before) or SIGN_AFTER.match(after))


def as_printed(text: str) -> str:
    """With no markup, and with one space or line end for each gap."""
    text = re.sub(APART, "|", normalize("NFC", text), flags=re.VERBOSE | re.MULTILINE)
    text = re.sub(MARKUP, "", text, flags=re.VERBOSE)
    text = re.sub(GAP, " ", text, flags=re.VERBOSE)
    return re.sub(" ?\n ?", "\n", text).replace("\\%", "%")
