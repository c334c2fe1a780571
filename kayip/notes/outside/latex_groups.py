"""Where LaTeX's groups end, at any depth: a command's argument, or a macro's body."""

import re
from typing import Optional

ESCAPE_OR_BRACKET = re.compile(r"\\.|[][{}]")
BETWEEN_ARGUMENTS = re.compile(
    r"""
    (?: \s | \* | %.*\n
      | < [^<>]* >                                  # Beamer's <2>
    ){,2000}
    """,
    re.VERBOSE,
)
MOST_OPTIONS = 2  # as in \newcommand{\sekil}[2][5cm]


class Groups:
    """Those in braces, and the options in square brackets."""

    def __init__(self, latex: str) -> None:
        self.latex, self.ends = latex, group_ends(latex)

    def argument_after(self, command_end: int) -> Optional[range]:
        r"""What stands in the first braces, past any options.

        >>> Groups(r"\a[b={[{c}]}] {d{e}}").argument_after(2)
        range(15, 19)
        """
        place = command_end
        for _ in range(MOST_OPTIONS + 1):
            gap = BETWEEN_ARGUMENTS.match(self.latex, place)
            assert gap  # it may be empty
            start = gap.end()
            if start not in self.ends:
                break
            if self.latex[start] == "{":
                return range(start + 1, self.ends[start])
            place = self.ends[start] + 1
        return None


def group_ends(latex: str) -> dict[int, int]:
    """The place of each closing sign, under that of its opening one.

    Square brackets do not nest, and need not be closed: [0, 1) is ordinary text.

    >>> group_ends("{[0, 1)} [[{]}]")
    {0: 7, 11: 13, 10: 14, 9: 14}
    """
    ends: dict[int, int] = {}
    still_open: list[int] = []
    for found in ESCAPE_OR_BRACKET.finditer(latex):
        sign, place = found[0], found.start()
        if sign in ("{", "["):
            still_open.append(place)
        elif sign in ("}", "]"):
            while still_open and latex[still_open[-1]] == "[":
                bracket = still_open.pop()
                if sign == "]":
                    ends[bracket] = place
            if sign == "}" and still_open:
                ends[still_open.pop()] = place
    return ends
