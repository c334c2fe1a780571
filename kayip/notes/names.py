"""A value's name, and how its words are matched with a table's."""

import re
from typing import NamedTuple, Optional, Union
from unicodedata import normalize

from ..command.messages import UsageError
from ..report.formats import ASCII
from ..report.words import Fact, Number, numeral

DIGITS, MOST_DIGITS = "basamak", 12


class ValueName(NamedTuple):
    """As in `sinamada kosum=1 tur=50 basamak=2`."""

    column: str
    cells: list[tuple[str, str]]  # that pick the row, each under its heading
    digits: Optional[int]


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
