"""A number in a sentence: the cell that its name means, and how it is written."""

import re
from collections.abc import Iterable
from typing import Optional, Union
from unicodedata import normalize

from ..command.errors import UsageError
from ..report.formats import ASCII
from ..report.request import Request
from ..report.section import baseline
from ..report.table import Table, abridged, cells

NUMBER = re.compile(r"(?:(?P<minus>[-−]|\$-\$)?\d+(?:(?P<mark>[.,]|\{,\})\d+)?)?")
BASELINE = "taban_cizgisi"
Row = dict[str, str]
Sheets = dict[tuple[str, ...], list[Row]]  # the rows under each list of headings


def plain(words: str) -> str:
    """As the text format has them, with _ for a space."""
    return normalize("NFC", words).translate(ASCII).replace("\\_", "_").replace(" ", "_")


def sheets(tables: Iterable[Table]) -> Sheets:
    found: Sheets = {}
    for table in tables:
        headings = tuple(plain(column.short or column.title) for column in table.columns)
        rows = (dict(zip(headings, map(plain, row))) for row in cells(table, comma=False))
        found.setdefault(headings, []).extend(rows)
    return found


def meaning(cell: str) -> Union[str, float]:
    """So that 0,5 names the row of 0.50."""
    is_number = re.fullmatch(r"-?\d+(([.,]|\{,\})\d+)?", cell)
    return float(re.sub(r"\{,\}|,", ".", cell)) if is_number else cell


def choices(rows: list[Row], column: str) -> str:
    found = list(dict.fromkeys(row[column] for row in rows))
    return f"{column}={'|'.join(abridged(found, most=12))}"


def one_row(rows: list[Row], wanted: list[tuple[str, str]]) -> Row:
    fit = rows
    for column, cell in wanted:
        before, fit = fit, [row for row in fit if meaning(row[column]) == meaning(cell)]
        if not fit:
            raise UsageError(f"no row has {column}={cell}: use {choices(before, column)}")
    count, needed = len(fit), []
    for column in rows[0]:  # the columns that name a row come first
        if len(same := [row for row in fit if row[column] == fit[0][column]]) < len(fit):
            needed.append(choices(fit, column))
            fit = same
    if count > 1:
        raise UsageError(f"{count} rows fit this value: add {' and '.join(needed)}")
    return fit[0]


class Above:
    """The blocks so far in a page, from which a value takes its number."""

    def __init__(self) -> None:
        self.nearest: Optional[Request] = None
        self.tables: dict[tuple[str, ...], tuple[Request, list[Row]]] = {}  # nearest last

    def add(self, request: Request, found: Sheets) -> None:
        self.nearest = request
        for headings, rows in found.items():
            self.tables.pop(headings, None)
            self.tables[headings] = request, rows

    def cell(self, name: str) -> tuple[str, Request]:
        if not self.nearest:
            raise UsageError("this value has no block above it to take its number from")
        column, *pairs = map(plain, re.sub(" ?= ?", "=", name).split(" "))
        if column == BASELINE and not pairs:
            return f"{baseline(self.nearest.experiments()[0].settings):.4f}", self.nearest
        wanted = [pair.partition("=")[::2] for pair in pairs]
        columns = [column, *(key for key, _ in wanted)]
        for headings, (request, rows) in reversed(self.tables.items()):
            if set(columns) <= set(headings):
                return one_row(rows, wanted)[column], request
        known = "; or ".join([BASELINE, *(" ".join(h) for h in reversed(self.tables))])
        raise UsageError(
            f"no block above has the columns {' '.join(columns)!r}: use {known}"
        )

    def number(self, name: str, old: str) -> str:
        """With the old number's decimal mark and minus sign, or else the block's."""
        cell, request = self.cell(name)
        if isinstance(meaning(cell), str):
            raise UsageError(f"this value is {cell!r}: name a column of numbers")
        was = NUMBER.fullmatch(old)
        assert was
        mark = was["mark"] or ("," if request.comma else ".")
        return cell.replace(".", mark).replace("-", was["minus"] or "-")
