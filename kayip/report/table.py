"""A table as data. Its words are proper Turkish, and its numbers are numbers."""

import re
from collections.abc import Sequence
from typing import NamedTuple, Optional, Union

Cell = Union[str, float]


class Column(NamedTuple):
    title: str
    width: int  # the least, in the text format
    digits: Optional[int] = 0  # decimals, or None in a column of words
    short: str = ""  # the text format's heading, where it is not the title


class Table(NamedTuple):
    """Lines above and below are as the lesson has them, empty or indented too."""

    above: Sequence[str]
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]
    below: Sequence[str] = ()


def written(cell: Cell, digits: Optional[int], comma: bool) -> str:
    """A cell's text, never a negative zero.

    >>> written(0.78, 4, comma=True), written(-0.001, 2, comma=False)
    ('0,7800', '0.00')
    """
    if isinstance(cell, str):
        return cell
    return decimals(f"{round(cell, digits) + 0.0:.{digits}f}", comma)


def decimals(text: str, comma: bool) -> str:
    """The text with decimal commas, if they are wanted.

    >>> decimals("50. turda 0.7937", comma=True)
    '50. turda 0,7937'
    """
    return re.sub(r"(?<=\d)\.(?=\d)", ",", text) if comma else text


def abridged(items: Sequence[object], most: int) -> list[str]:
    """All of them, or if they are more, the first three and the last."""
    shown = items if len(items) <= most else [*items[:3], "...", items[-1]]
    return list(map(str, shown))


def cells(table: Table, comma: bool) -> list[list[str]]:
    return [
        [written(cell, column.digits, comma) for cell, column in zip(row, table.columns)]
        for row in table.rows
    ]


def sentences(lines: Sequence[str], comma: bool) -> list[str]:
    """The lines as paragraphs: an indented line goes on from the one before it."""
    joined = re.sub(r"\n +", "; ", "\n".join(filter(None, lines)))
    return decimals(joined, comma).splitlines()
