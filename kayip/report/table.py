"""A table as data. Its words are proper Turkish, and its numbers are numbers."""

import re
from collections.abc import Sequence
from typing import NamedTuple, Optional, Union

from .words import Fact, Notation, Number, Words

Cell = Union[str, float]


class Column(NamedTuple):
    title: Words
    width: int  # the least, in the text format
    digits: Optional[int] = 0  # decimals, or None in a column of words
    short: Words = ""  # the text format's heading, where it is not the title
    is_share: bool = False  # whether its numbers always lie between 0 and 1

    def fact(self, cell: Cell) -> Fact:
        return cell if isinstance(cell, str) else Number(cell, self.digits, self.is_share)


class Table(NamedTuple):
    """Lines above and below are as the lesson has them, empty or indented too."""

    name: str  # in the list of a section's parts
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]
    above: Sequence[Words] = ()
    below: Sequence[Words] = ()
    floored: bool = False  # whether the floor on probabilities lowered a loss in it

    def titles(self, notation: Notation) -> list[str]:
        return [notation.write(column.title) for column in self.columns]

    def short_titles(self, notation: Notation) -> list[str]:
        return [notation.write(column.short or column.title) for column in self.columns]

    def cells(self, notation: Notation) -> list[list[str]]:
        return [
            [notation.write(column.fact(cell)) for column, cell in zip(self.columns, row)]
            for row in self.rows
        ]


def paragraphs(lines: Sequence[Words], notation: Notation) -> list[str]:
    """Without the empty lines. An indented line goes on from the one before it."""
    text = "\n".join(notation.write(line) for line in lines if line)
    return re.sub(r"\n +", "; ", text).splitlines()
