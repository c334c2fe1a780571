"""Round numbers for an axis, and the way from a value to a pixel."""

from collections.abc import Sequence
from math import floor, log10
from typing import NamedTuple


class Scale(NamedTuple):
    low: float
    high: float
    low_pixel: float
    high_pixel: float

    def pixel(self, value: float) -> float:
        share = (value - self.low) / (self.high - self.low)
        return self.low_pixel + share * (self.high_pixel - self.low_pixel)


def round_ticks(values: Sequence[float], most: float) -> dict[float, str]:
    """At least two, that about span the values in at most about so many steps.

    >>> round_ticks([0.758, 0.794], most=5)
    {0.76: '0.76', 0.77: '0.77', 0.78: '0.78', 0.79: '0.79'}
    """
    low, high = min(values), max(values)
    finest = 1 if all(x % 1 == 0 for x in values) else abs(high) / 500
    least_step = max((high - low) / most, finest, 1e-300)
    power = floor(log10(least_step))
    step = next(n * 10.0**power for n in (1, 2, 5, 10) if n * 10.0**power >= least_step)
    first, last = round(low / step), round(high / step)
    if first == last:  # a flat line: one tick would give no scale
        last += 1
        if first != 0:
            first -= 1
    digits = max(0, -floor(log10(step)))
    form = f".{digits}f" if abs(power) < 6 else ".4g"
    return {round(n * step, digits): f"{n * step:{form}}" for n in range(first, last + 1)}
