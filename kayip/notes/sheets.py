"""A block's numbers as rows under headings, and the row that a value's name picks."""

from collections.abc import Iterable

from ..command.messages import UsageError
from ..report.table import Table
from ..report.words import Facts, Notation, Phrase, abridged
from .names import as_in_text, meaning, spelling

Sheets = dict[tuple[str, ...], list[Facts]]  # the rows under each list of headings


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


def only_row(rows: list[Facts], cells: list[tuple[str, str]], source: str) -> Facts:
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
