"""The synthetic table of utility subscribers, its split and its scaling."""

from collections.abc import Sequence
from math import exp, floor, fsum, sqrt
from typing import NamedTuple, Optional

from .generator import Draw, T, choose, generator, shuffled

SEED = 20260218
CANDIDATES = 1400
TRAINING_ROWS = 756
VALIDATION_ROWS = 252


class Region(NamedTuple):
    share: float  # of all subscribers
    usage: float  # a typical meter reading
    risk: float


REGIONS = (
    Region(0.28, 21, 0.00),  # north
    Region(0.22, 17, -0.10),  # south
    Region(0.18, 26, 0.30),  # east
    Region(0.14, 14, -0.05),  # west
    Region(0.18, 23, 0.05),  # centre
)


class Examples(NamedTuple):
    """Rows of numbers, and a label for each row: 1 for yes, 0 for no."""

    rows: Sequence[Sequence[float]]
    labels: Sequence[float]

    def __repr__(self) -> str:
        return f"Examples({len(self.rows)} rows)"


class Data(NamedTuple):
    training: Examples  # to learn from
    validation: Examples  # to choose on
    test: Examples  # to report


class Subscriber(NamedTuple):
    row: list[float]  # the twelve columns (`ALAN`)
    suspicious: int


def noise(draw: Draw) -> float:
    """A bell-shaped number between -1.5 and 1.5."""
    return draw() + draw() + draw() - 1.5


def meter_readings(draw: Draw, usage: float) -> list[float]:
    """Up to three periods' readings, to two decimals; a few are zero."""
    readings = []
    for period in range(choose(draw, (0.05, 0.12, 0.21, 0.62))):
        if draw() < 0.038:
            readings.append(0.0)
        else:
            reading = usage * exp(noise(draw) * 0.62) * (1 - period * 0.05)
            readings.append(floor(reading * 100 + 0.5) / 100)
        draw()  # the lesson discards a draw here, which moves all later readings
    return readings


def subscriber(seed: int, index: int) -> Optional[Subscriber]:
    """One candidate, or None if they drop out or have no meter reading."""
    draw, number = generator(seed + index), 10001 + index
    region = REGIONS[choose(draw, [region.share for region in REGIONS])]
    household = 1 + choose(draw, (0.06, 0.24, 0.30, 0.24, 0.11, 0.05))
    satisfaction = 1 + choose(draw, (0.08, 0.14, 0.27, 0.34, 0.17))
    readings = meter_readings(generator(seed + 7000 + number), region.usage)
    if draw() < 0.046 or not readings:
        return None
    usage, swing = fsum(readings) / len(readings), max(readings) - min(readings)
    has_zero = int(0.0 in readings)
    risk = (
        0.052 * (usage - 20)
        + 0.85 * has_zero
        + 0.026 * swing
        + 0.24 * (household >= 5)
        - 0.20 * (satisfaction >= 4)
        + region.risk
        + 0.9 * index / (CANDIDATES - 1)
        + noise(generator(seed + 51000 + number)) * 1.30
    )
    # Float `round` is part of the data: decimal rounding would change a printed loss.
    usage, swing = round(usage, 2), round(swing, 2)
    per_person = round(usage / household, 3)
    row = [usage, swing, household, satisfaction, len(readings), has_zero, per_person]
    return Subscriber(row + [int(r == region) for r in REGIONS], int(risk > 1.35))


def subscribers(seed: int) -> list[Subscriber]:
    """The whole table, unscaled (`VERI`)."""
    return list(filter(None, (subscriber(seed, index) for index in range(CANDIDATES))))


def split(table: Sequence[T], seed: int) -> tuple[list[T], list[T], list[T]]:
    """Shuffle, then cut: training, validation, and whatever is left for the test."""
    mixed, end = shuffled(table, seed + 90000), TRAINING_ROWS + VALIDATION_ROWS
    return mixed[:TRAINING_ROWS], mixed[TRAINING_ROWS:end], mixed[end:]


def mean_and_deviation(column: Sequence[float]) -> tuple[float, float]:
    """By `fsum`, since `sum` and `statistics` round differently in each Python."""
    mean = fsum(column) / len(column)
    variance = fsum((x - mean) * (x - mean) for x in column) / len(column)
    return mean, max(sqrt(variance), 1e-9)


def make_data(seed: int = SEED, rows: int = 300) -> Data:
    """The lesson's sets, scaled, with only the first `rows` to train on (`kume`)."""
    training, validation, test = split(subscribers(seed), seed)
    # The scale comes from all the training rows, even those that will not train.
    scales = [mean_and_deviation(column) for column in zip(*(s.row for s in training))]

    def scaled(part: list[Subscriber]) -> Examples:
        return Examples(
            [[(x - mean) / dev for x, (mean, dev) in zip(s.row, scales)] for s in part],
            [float(s.suspicious) for s in part],
        )

    return Data(scaled(training[:rows]), scaled(validation), scaled(test))
