"""A value's name, and how its words are matched with a table's."""

import re
from typing import NamedTuple, Optional, Union

from ...command.messages import UsageError
from ...report.words import Fact, Number, numeral
from ..reading.text import as_in_text

DIGITS, MOST_DIGITS = "basamak", 12
ID = "id"


class ValueName(NamedTuple):
    """As in `sinamada kosum=1 tur=50 basamak=2 id=buyuk`."""

    column: str
    cells: tuple[tuple[str, str], ...]  # that pick the row, each under its heading
    digits: Optional[int]
    id: Optional[str]  # of its source

    def headings(self) -> list[str]:
        return [self.column, *(heading for heading, _ in self.cells)]


def read_name(name: str) -> ValueName:
    column, *pairs = map(as_in_text, re.sub(" ?= ?", "=", name).split(" "))
    cells, digits, source_id = [], None, None
    for heading, _, cell in (pair.partition("=") for pair in pairs):
        if heading == ID:
            if source_id is not None:
                raise UsageError(f"a value has one source, and so takes one {ID}=")
            source_id = cell
        elif heading != DIGITS:
            cells.append((heading, cell))
        elif cell in map(str, range(MOST_DIGITS + 1)):
            digits = int(cell)
        else:
            raise UsageError(f"{DIGITS} must be from 0 to {MOST_DIGITS}, not {cell!r}")
    return ValueName(with_points(column), tuple(cells), digits, source_id)


def with_points(text: str) -> str:
    return re.sub(r"(?<=\d)(,|\{,\})(?=\d)", ".", text)


def spelling(fact: Fact) -> str:
    return numeral(fact) if isinstance(fact, Number) else as_in_text(fact)


def meaning(cell: str) -> Union[str, float]:
    """So that 0,5 names the row of 0.50."""
    is_number = re.fullmatch(r"-?\d+(\.\d+)?", with_points(cell))
    return float(with_points(cell)) if is_number else cell
