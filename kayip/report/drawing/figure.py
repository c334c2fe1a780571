"""A figure as data: panels of lines, and the pen that each loss is drawn with."""

from collections.abc import Mapping, Sequence
from math import cos, pi, sin
from typing import NamedTuple

from ...settings import NamedLoss

Point = tuple[float, float]
BLACK, GREY, WHITE = "#000000", "#666666", "#ffffff"  # these three never mean a loss


def polygon(radii: Sequence[float], turn: float = 0) -> list[Point]:
    """Corners at equal angles and these distances, the first `turn` past the top."""
    angles = (2 * pi * (n / len(radii) + turn) for n in range(len(radii)))
    return [(r * sin(angle), -r * cos(angle)) for r, angle in zip(radii, angles)]


INKS = [  # marks and dashes tell lines apart, and colour only helps
    ("#0060a8", polygon([7] * 12)),
    ("#c84c00", polygon([8.5] * 4, 1 / 8)),
    ("#007a5a", polygon([9] * 3)),
    ("#9c27b0", polygon([9] * 4)),
    ("#8a7a00", polygon([9] * 3, 1 / 2)),
    ("#0097b2", polygon([11, 4.5] * 5)),
    ("#e0307a", polygon([11, 4] * 4, 1 / 8)),
    ("#5d3a1a", polygon([9] * 3, 1 / 4)),
    ("#58a000", polygon([11, 4] * 4)),
    ("#241a6b", polygon([9] * 3, 3 / 4)),
    ("#8b0020", polygon([8] * 5)),
]
DASHES: list[Sequence[float]] = [(), (14, 7), (4, 5)]
DASHES += [(long, 5, *[4, 5] * dots) for long in (22, 40) for dots in (1, 0, 2, 3)]


class Pen(NamedTuple):
    colour: str = BLACK
    width: float = 3
    dash: Sequence[float] = ()
    mark: Sequence[Point] = ()  # a polygon
    fill: str = ""  # of the mark


class Line(NamedTuple):
    label: str  # in the legend, unless it is empty
    pen: Pen
    joined: Sequence[Point]
    marked: Sequence[Point] = ()


class Panel(NamedTuple):
    title: str  # what the y axis measures
    x_label: str
    ticks: Mapping[float, str]  # on the x axis; where they crowd, the earlier ones show
    lines: Sequence[Line]
    notes: Sequence[tuple[Point, str]] = ()  # words above a point


class Figure(NamedTuple):
    title: str
    columns: Sequence[Sequence[Panel]]
    subtitle: str = ""
    arguments: str = ""  # of the command that draws it again


LEVEL = Pen(GREY, 2, (2, 4))  # for a line to measure against


def pen(named: NamedLoss) -> Pen:
    colour, mark = INKS[named.ink % len(INKS)]
    return Pen(colour, 4, DASHES[named.ink % len(DASHES)], mark, colour)
