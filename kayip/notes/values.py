"""A number in a sentence: the fact that its name means, and how that is written."""

from bisect import bisect
from collections.abc import Iterable
from typing import Callable, NamedTuple

from ..command.messages import UsageError
from ..report.request import DRAWINGS, Request
from ..report.section import baseline
from ..report.words import Fact, numeral
from .markers import Block, Value
from .names import ValueName, read_name, spelling
from .sheets import Sheets, only_row
from .syntax import NUMBER

BASELINE = "taban_cizgisi"


class Source(NamedTuple):
    """A block that values can take their numbers from."""

    line: int
    request: Request

    def __str__(self) -> str:
        return f"the `{' '.join(self.request.sections)}` block on line {self.line}"


class Sources:
    """A page's blocks, and the fact that a value's name means among them."""

    def __init__(self, blocks: Iterable[Block], sheets_of: Callable[[Request], Sheets]):
        self.sheets_of = sheets_of
        self.lines: dict[Request, list[int]] = {}  # of the blocks that make each request
        for block in blocks:
            if isinstance(block.request, Request):  # quoted code has no numbers
                self.lines.setdefault(block.request, []).append(block.line)

    def around(self, line: int) -> tuple[list[Source], list[Source]]:
        """Those above this line and those below it, each with the nearest first."""
        above, below = [], []
        for request, lines in self.lines.items():
            if earlier := bisect(lines, line):
                above.append(Source(lines[earlier - 1], request))
            else:
                below.append(Source(lines[0], request))
        return sorted(above, reverse=True), sorted(below)

    def find(self, name: ValueName, line: int) -> tuple[Fact, Source]:
        above, below = self.around(line)
        if not above and not below:
            raise UsageError("this page has no table or figure to give this value")
        if name.column == BASELINE and not name.cells:
            nearest = (above or below)[0]
            return baseline(nearest.request.experiments()[0].settings), nearest
        # A figure that is added under a table must not take over the table's values.
        tables_first = sorted(above, key=lambda each: each.request.format in DRAWINGS)
        wanted = [name.column, *(heading for heading, _ in name.cells)]
        known = [BASELINE]
        for source in *tables_first, *below:
            for headings, rows in reversed(self.sheets_of(source.request).items()):
                if set(wanted) <= set(headings):
                    return only_row(rows, name.cells, str(source))[name.column], source
                known.append(" ".join(headings))
        raise UsageError(
            f"no block has the columns {' '.join(wanted)!r}: "
            f"use {'; or '.join(dict.fromkeys(known))}"
        )

    def number(self, value: Value, old: str) -> tuple[str, Source]:
        """With the old number's decimal mark and minus sign, or else the block's."""
        wanted = read_name(value.name)
        fact, source = self.find(wanted, value.line)
        if isinstance(fact, str):
            raise UsageError(
                f"this value is {spelling(fact)!r}: name a column of numbers"
            )
        if wanted.digits is not None:
            fact = fact._replace(digits=wanted.digits)
        was = NUMBER.fullmatch(old)
        assert was
        point = was["point"] or ("," if source.request.comma else ".")
        return numeral(fact).replace(".", point).replace("-", was["minus"] or "-"), source
