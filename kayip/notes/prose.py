"""Whether a comment that starts with "kayip", and that nothing closes, is a marker.

"Kayıp" is an everyday Turkish word, so such a comment is prose in all but two cases.
The README states them, under "A comment that nothing closes".
"""

import re
from collections.abc import Collection, Sequence

from ..command.options import option_defaults
from ..report.definitions import read_model
from ..report.sections import SECTIONS
from .syntax import MARKER_LINE

NOT_A_MARKERS_OPTIONS = ("--strict", "--jobs", "--help", "--version")
OPTION = re.compile("--[a-z][a-z-]*|-o")
NUMBERS = re.compile(r"""[\d.,"']+""")  # such as the end of --epochs "5, 20"
ARROW = re.compile("(?<![-–—])[-–—]+(?:>|&gt;)")  # -->, but also ->, ---> or —>


def is_marker(start: str, rest: str) -> bool:
    """The comment's line is cut in two after the word "kayip".

    >>> is_marker("% kayip", "trace"), is_marker("% Kayıp", "trace")
    (True, False)
    >>> is_marker("% kayip", "trce --bare"), is_marker("% kayip", "--bare ile alındı")
    (True, False)
    """
    words = words_of(start, rest)
    if any(map(is_markers_option, words)):
        return not has_prose(words, may_have_a_slip=start.endswith("kayip"))
    names = words[1:] if words[:1] == ["code"] else words
    known = known_names(words)
    starts_exactly = bool(MARKER_LINE.match(start))
    return starts_exactly and all(name in known for name in names)


def words_of(start: str, rest: str) -> list[str]:
    """Up to the comment's end: HTML's own, or else any arrow that is last on the line.

    >>> words_of("<!-- kayip", "trace --bare---> and more")
    ['trace', '--bare']
    >>> words_of("<!-- kayip", "-> azalır —>")
    ['->', 'azalır']
    """
    is_html = "%" not in start
    rest = rest.rstrip()
    for arrow in ARROW.finditer(rest):
        if (is_html and arrow[0].endswith("-->")) or arrow.end() == len(rest):
            return rest[: arrow.start()].split()
    return rest.split()


def known_names(words: Sequence[str]) -> Collection[str]:
    return read_model().definitions if "code" in words else SECTIONS


def is_markers_option(word: str) -> bool:
    option = word.partition("=")[0]
    is_kayips = option in option_defaults() or option == "-o"
    return is_kayips and option not in NOT_A_MARKERS_OPTIONS


def has_prose(words: Sequence[str], may_have_a_slip: bool) -> bool:
    """Whether some word is not a name, an option, an option's value or a number.

    A marker may have one slip: in the word "kayip", or else in its first name.
    """
    known = {"code", *known_names(words)}
    first_name = 1 if words[0] == "code" else 0
    for place, (previous, word) in enumerate(zip(["", *words], words)):
        is_slip = may_have_a_slip and place == first_name and word.isidentifier()
        is_name = word in known or is_slip
        is_option = OPTION.fullmatch(word.partition("=")[0])
        is_value = takes_a_value(previous) or NUMBERS.fullmatch(word)
        can_be_argument = word.isascii() and not ARROW.search(word)
        if not (can_be_argument and (is_name or is_option or is_value)):
            return True
    return False


def takes_a_value(word: str) -> bool:
    is_switch = option_defaults().get(word) is False  # as --bare is
    return bool(OPTION.fullmatch(word)) and not is_switch
