"""The synthetic table of subscribers, its split and its scaling."""

from collections.abc import Sequence
from math import exp, floor, fsum, sqrt
from typing import NamedTuple, Optional

from .generator import Draw, T, choose, generator, shuffled
from .training import Examples

SEED = 20260218
CANDIDATES = 1400  # about one in ten does not become a subscriber
# The next two cut the table in three: the test set is the rest.
# TRAINING_ROWS is also the number of rows that set the scaling.
# A smaller one makes a larger test set, and still 300 rows train.
# To train on more or fewer, change ROWS_TO_TRAIN_ON.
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


class Data(NamedTuple):
    training: Examples  # to learn from
    validation: Examples  # to choose on
    test: Examples  # to report


class Home(NamedTuple):
    """What the utility knows of a subscriber."""

    region: Region
    people: int
    satisfaction: int  # from 1 to 5
    readings: list[float]

    def usage(self) -> float:
        return fsum(self.readings) / len(self.readings)

    def swing(self) -> float:
        return max(self.readings) - min(self.readings)


class Subscriber(NamedTuple):
    row: list[float]  # the twelve columns (`ALAN`)
    suspicious: int


def noise(draw: Draw) -> float:
    """A bell-shaped number between -1.5 and 1.5."""
    return draw() + draw() + draw() - 1.5


def meter_readings(draw: Draw, usage: float) -> list[float]:
    """Up to three readings, to two decimals. A few are zero."""
    readings = []
    for period in range(choose(draw, (0.05, 0.12, 0.21, 0.62))):
        if draw() < 0.038:
            readings.append(0.0)
        else:
            decline = 1 - period * 0.05
            reading = usage * exp(noise(draw) * 0.62) * decline
            readings.append(floor(reading * 100 + 0.5) / 100)
        # The lesson discards a draw, which moves all later readings.
        draw()
    return readings


def visible_risk(home: Home) -> float:
    """The part of the risk that a network could learn."""
    return (
        0.052 * (home.usage() - 20)
        + 0.85 * (0.0 in home.readings)
        + 0.026 * home.swing()
        + 0.24 * (home.people >= 5)
        - 0.20 * (home.satisfaction >= 4)
        + home.region.risk
    )


def table_row(home: Home) -> list[float]:
    """Seven columns of numbers, and then one for each region."""
    # Float `round` is part of the data: decimal rounding would
    # change a printed loss.
    usage = round(home.usage(), 2)
    return [
        usage,
        round(home.swing(), 2),
        home.people,
        home.satisfaction,
        len(home.readings),
        int(0.0 in home.readings),
        round(usage / home.people, 3),
        *(int(region == home.region) for region in REGIONS),
    ]


def subscriber(seed: int, index: int) -> Optional[Subscriber]:
    """One candidate, or None if they drop out or have no reading."""
    draw, number = generator(seed + index), 10001 + index
    region = REGIONS[choose(draw, [each.share for each in REGIONS])]
    people = 1 + choose(draw, (0.06, 0.24, 0.30, 0.24, 0.11, 0.05))
    satisfaction = 1 + choose(draw, (0.08, 0.14, 0.27, 0.34, 0.17))
    meter = generator(seed + 7000 + number)
    readings = meter_readings(meter, region.usage)
    if draw() < 0.046 or not readings:
        return None
    home = Home(region, people, satisfaction, readings)
    drift = 0.9 * index / (CANDIDATES - 1)
    luck = 1.30 * noise(generator(seed + 51000 + number))
    risk = visible_risk(home) + drift + luck
    return Subscriber(table_row(home), suspicious=int(risk > 1.35))


def subscribers(seed: int) -> list[Subscriber]:
    """The whole table, unscaled (`VERI`)."""
    drawn = [subscriber(seed, index) for index in range(CANDIDATES)]
    return [each for each in drawn if each is not None]


def split(table: Sequence[T], seed: int) -> tuple[list[T], ...]:
    """Shuffle, then cut: training, validation, and the rest to test."""
    mixed = shuffled(table, seed + 90000)
    training, rest = mixed[:TRAINING_ROWS], mixed[TRAINING_ROWS:]
    return training, rest[:VALIDATION_ROWS], rest[VALIDATION_ROWS:]


def mean_and_deviation(column: Sequence[float]) -> tuple[float, float]:
    """A column's centre, and its spread, which is never quite 0."""
    # `sum` and `statistics` round differently in each Python.
    mean = fsum(column) / len(column)
    squares = [(x - mean) * (x - mean) for x in column]
    return mean, max(sqrt(fsum(squares) / len(column)), 1e-9)


def make_data(seed: int = SEED, rows: int = 300) -> Data:
    """The three sets, scaled. Only the first `rows` train (`kume`)."""
    training, validation, test = split(subscribers(seed), seed)
    # All the training rows set the scale, even those that do not train.
    columns = zip(*(each.row for each in training))
    scales = [mean_and_deviation(column) for column in columns]

    def scaled(row: list[float]) -> list[float]:
        return [(x - mean) / dev for x, (mean, dev) in zip(row, scales)]

    def examples(part: list[Subscriber]) -> Examples:
        labels = [float(each.suspicious) for each in part]
        return Examples([scaled(each.row) for each in part], labels)

    return Data(*map(examples, [training[:rows], validation, test]))
