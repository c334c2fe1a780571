"""A block's numbers as rows under headings, and the rows that a value's name picks."""

from collections.abc import Iterable

from ...report.table import Table
from ...report.words import Facts, Notation, Number, Phrase, abridged
from ..reading.text import as_in_text
from .names import ValueName, meaning, spelling

Rows = list[Facts]
Sheets = dict[tuple[str, ...], Rows]  # the rows under each list of headings


def table_sheets(tables: Iterable[Table]) -> Sheets:
    sheets: Sheets = {}
    for table in tables:
        headings = tuple(map(as_in_text, table.short_titles(Notation())))
        for cells in table.rows:
            facts = (column.fact(cell) for column, cell in zip(table.columns, cells))
            sheets.setdefault(headings, []).append(dict(zip(headings, facts)))
    return sheets


def sentence_sheets(tables: Iterable[Table]) -> Sheets:
    """The facts of a sentence are one row."""
    sheets: Sheets = {}
    lines = (line for table in tables for line in (*table.above, *table.below))
    facts = (tuple(line.facts.items()) for line in lines if isinstance(line, Phrase))
    for row in map(dict, dict.fromkeys(facts)):  # several sentences may share them
        sheets.setdefault(tuple(row), []).append(row)
    return sheets


def with_headings(sheets: Sheets, name: ValueName) -> list[Rows]:
    wanted = set(name.headings())
    return [rows for headings, rows in sheets.items() if wanted <= set(headings)]


def columns_of_numbers(rows: Rows) -> list[str]:
    """Only these can start a value's name. If a row needs another, `choices` gives it."""
    return [heading for heading, fact in rows[0].items() if isinstance(fact, Number)]


def with_cell(rows: Rows, heading: str, cell: str) -> Rows:
    return [row for row in rows if meaning(spelling(row[heading])) == meaning(cell)]


def rows_that_fit(rows: Rows, name: ValueName) -> Rows:
    for heading, cell in name.cells:
        rows = with_cell(rows, heading, cell)
    return rows


def choices(rows: Rows, heading: str) -> str:
    found = list(dict.fromkeys(spelling(row[heading]) for row in rows))
    return f"{heading}={'|'.join(abridged(found, most=12))}"


def why_no_row_fits(rows: Rows, name: ValueName, source: str) -> str:
    for heading, cell in name.cells:
        fit = with_cell(rows, heading, cell)
        if not fit:
            break
        rows = fit
    return f"no row has {heading}={cell} in {source}: use {choices(rows, heading)}"


def why_several_rows_fit(rows: Rows, source: str) -> str:
    count, needed = len(rows), []
    for heading in rows[0]:  # the columns that name a row come first
        alike = [row for row in rows if row[heading] == rows[0][heading]]
        if len(alike) < len(rows):
            needed.append(choices(rows, heading))
            rows = alike
    return f"{count} rows fit this value in {source}: add {' and '.join(needed)}"
