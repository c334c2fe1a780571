"""How lines are drawn. Marks and dashes tell them apart, and colour only helps."""

from collections.abc import Iterable, Sequence
from itertools import count
from math import cos, pi, sin
from typing import NamedTuple

from ...losses import ABSOLUTE_RESIDUAL, CROSS_ENTROPY, SQUARED_ERROR, SQUARED_RESIDUAL
from ...settings import NamedLoss

Point = tuple[float, float]
BLACK, GREY, WHITE = "#000000", "#666666", "#ffffff"  # these three never mean a loss


class Pen(NamedTuple):
    colour: str = BLACK
    width: float = 3
    dash: Sequence[float] = ()
    mark: Sequence[Point] = ()  # a polygon
    fill: str = ""  # of the mark


def polygon(radii: Sequence[float], turn: float = 0) -> list[Point]:
    """Corners at equal angles and these distances, the first `turn` past the top."""
    angles = (2 * pi * (n / len(radii) + turn) for n in range(len(radii)))
    return [(r * sin(angle), -r * cos(angle)) for r, angle in zip(radii, angles)]


INKS = [  # a colour and a mark
    ("#0060a8", polygon([5.5] * 12)),
    ("#c84c00", polygon([6.5] * 4, 1 / 8)),
    ("#007a5a", polygon([7] * 3)),
    ("#9c27b0", polygon([7] * 4)),
    ("#8a7a00", polygon([7] * 3, 1 / 2)),
    ("#0097b2", polygon([9, 3.5] * 5)),
    ("#e0307a", polygon([9, 3] * 4, 1 / 8)),
    ("#5d3a1a", polygon([7] * 3, 1 / 4)),
    ("#58a000", polygon([9, 3] * 4)),
    ("#241a6b", polygon([7] * 3, 3 / 4)),
    ("#8b0020", polygon([6.5] * 5)),
]
DASHES: list[Sequence[float]] = [(), (10, 5), (3, 4)]
DASHES += [(long, 4, *[3, 4] * dots) for long in (14, 28) for dots in (1, 0, 2, 3)]
RESERVED_INKS = {
    CROSS_ENTROPY: 0,
    SQUARED_ERROR: 1,
    SQUARED_RESIDUAL: 1,
    ABSOLUTE_RESIDUAL: 2,
}
LEVEL = Pen(GREY, 2, (2, 4))  # for a line to measure against
RULER = Pen(BLACK, 1.5)  # for a line that measures a gap
RING = Pen(mark=polygon([12] * 16))  # around a point that is singled out


def pens_for(losses: Iterable[NamedLoss]) -> dict[NamedLoss, Pen]:
    """The lesson's losses always have the same ink. Others take the next free one."""
    reserved, free = dict(RESERVED_INKS), count(max(RESERVED_INKS.values()) + 1)
    pens = {}
    for named in losses:
        ink = reserved.pop(named.loss) if named.loss in reserved else next(free)
        colour, mark = INKS[ink]
        pens[named] = Pen(colour, 3, DASHES[ink], mark, colour)
    return pens


def faint(pen: Pen) -> Pen:
    """Thin, and half way to white."""
    channels = bytes((channel + 255) // 2 for channel in bytes.fromhex(pen.colour[1:]))
    return Pen(f"#{channels.hex()}", 1.2)
