"""A number in a sentence: the fact that its name means, and how that is written."""

import re
from bisect import bisect
from collections.abc import Iterable
from typing import Callable, NamedTuple, Optional, Union
from unicodedata import normalize

from ..command.messages import UsageError
from ..report.formats import ASCII
from ..report.request import DRAWINGS, Request
from ..report.section import baseline
from ..report.table import Table
from ..report.words import Fact, Facts, Notation, Number, Phrase, abridged, numeral
from .markers import Block, Value
from .syntax import NUMBER

BASELINE, DIGITS = "taban_cizgisi", "basamak"
MOST_DIGITS = 12
Sheets = dict[tuple[str, ...], list[Facts]]  # the rows under each list of headings


class ValueName(NamedTuple):
    """As in `sinamada kosum=1 tur=50 basamak=2`."""

    column: str
    cells: list[tuple[str, str]]  # that pick the row, each under its heading
    digits: Optional[int]


class Source(NamedTuple):
    """A block that values can take their numbers from."""

    line: int
    request: Request

    def __str__(self) -> str:
        return f"the `{' '.join(self.request.sections)}` block on line {self.line}"


def read_name(name: str) -> ValueName:
    column, *pairs = map(as_in_text, re.sub(" ?= ?", "=", name).split(" "))
    cells, digits = [], None
    for heading, _, cell in (pair.partition("=") for pair in pairs):
        if heading != DIGITS:
            cells.append((heading, cell))
        elif cell in map(str, range(MOST_DIGITS + 1)):
            digits = int(cell)
        else:
            raise UsageError(f"{DIGITS} must be from 0 to {MOST_DIGITS}, not {cell!r}")
    return ValueName(with_points(column), cells, digits)


def as_in_text(words: str) -> str:
    """As the text format has them, with _ for a space."""
    return normalize("NFC", words).translate(ASCII).replace("\\_", "_").replace(" ", "_")


def with_points(text: str) -> str:
    return re.sub(r"(?<=\d)(,|\{,\})(?=\d)", ".", text)


def spelling(fact: Fact) -> str:
    return numeral(fact) if isinstance(fact, Number) else as_in_text(fact)


def meaning(cell: str) -> Union[str, float]:
    """So that 0,5 names the row of 0.50."""
    is_number = re.fullmatch(r"-?\d+(\.\d+)?", with_points(cell))
    return float(with_points(cell)) if is_number else cell


def make_sheets(tables: list[Table]) -> Sheets:
    """The sentences' facts and then the tables' rows. Later sheets are tried first."""
    sheets: Sheets = {}
    lines = (line for table in tables for line in (*table.above, *table.below))
    facts = (tuple(line.facts.items()) for line in lines if isinstance(line, Phrase))
    for row in map(dict, dict.fromkeys(facts)):  # several sentences may share them
        sheets.setdefault(tuple(row), []).append(row)
    for table in tables:
        headings = tuple(map(as_in_text, table.short_titles(Notation())))
        for cells in table.rows:
            row_facts = (column.fact(cell) for column, cell in zip(table.columns, cells))
            sheets.setdefault(headings, []).append(dict(zip(headings, row_facts)))
    return sheets


def choices(rows: Iterable[Facts], heading: str) -> str:
    found = list(dict.fromkeys(spelling(row[heading]) for row in rows))
    return f"{heading}={'|'.join(abridged(found, most=12))}"


def only_row(rows: list[Facts], cells: list[tuple[str, str]], source: Source) -> Facts:
    """The one row that has these cells. If there is not just one, the error helps."""
    for heading, cell in cells:
        fit = [row for row in rows if meaning(spelling(row[heading])) == meaning(cell)]
        if not fit:
            raise UsageError(
                f"no row has {heading}={cell} in {source}: use {choices(rows, heading)}"
            )
        rows = fit
    if len(rows) == 1:
        return rows[0]
    count, needed = len(rows), []
    for heading in rows[0]:  # the columns that name a row come first
        alike = [row for row in rows if row[heading] == rows[0][heading]]
        if len(alike) < len(rows):
            needed.append(choices(rows, heading))
            rows = alike
    raise UsageError(
        f"{count} rows fit this value in {source}: add {' and '.join(needed)}"
    )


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
                    return only_row(rows, name.cells, source)[name.column], source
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
