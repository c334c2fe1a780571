"""Whether a loss's gradient is its value's slope in z, and if it is not, why.

The slope is measured on each side of a point, and the gradient must lie between the two.
So a kink or a jump in the right place passes. The points are a grid, and then those
between the grid's where the value's change parts from the gradient's integral.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from math import isclose
from typing import NamedTuple

from ..losses import Loss
from ..network import sigmoid
from .guards import guarded
from .ranges import ANY_LOSS

GRID = [n / 4 for n in range(-24, 25)]  # of z: outputs from 0.0025 to 0.9975
LABELS = (0.0, 1.0)
HALVINGS = 10  # of each interval of the grid


class Precision(NamedTuple):
    """How finely a loss can be judged."""

    h: float  # the step in z across which a slope is measured
    relative: float  # the share of itself by which a gradient may miss
    absolute: float  # and what the value's rounding adds to that


class Trial(NamedTuple):
    a: float
    y: float
    gradient: float
    slopes: tuple[float, float]  # to the left, and to the right

    def slope(self) -> float:
        return sum(self.slopes) / 2

    def miss(self, precision: Precision) -> float:
        """Above 0 if the gradient is further from the slopes than can be excused."""
        beyond = max(min(self.slopes) - self.gradient, self.gradient - max(self.slopes))
        return beyond - precision.relative * abs(self.gradient) - precision.absolute


def check_gradient(loss: Loss) -> None:
    """Raise `ValueError` unless the gradient is the value's measured slope in z."""
    ANY_LOSS.require("loss", loss)
    loss = Loss(*map(cache, guarded(loss)))  # many points are needed twice
    precision = precision_of(loss)
    grid = [(z, y) for y in LABELS for z in GRID]
    trials: list[Trial] = []
    for points in grid, between_the_grid(loss):
        trials += [trial(loss, z, y, precision.h) for z, y in points]
        worst = max(trials, key=lambda t: t.miss(precision))
        if worst.miss(precision) > 0:
            raise ValueError(
                f"at output {worst.a:.4g} and label {worst.y:g} "
                f"the gradient is {worst.gradient:.5g}, but the value's slope in z is "
                f"{worst.slope():.5g}{explanation(trials, precision)}"
            )


def trial(loss: Loss, z: float, y: float, h: float) -> Trial:
    before, at, after = (loss.value(sigmoid(near), y) for near in (z - h, z, z + h))
    slopes = (at - before) / h, (after - at) / h
    return Trial(sigmoid(z), y, loss.gradient(sigmoid(z), y), slopes)


def precision_of(loss: Loss) -> Precision:
    """A value in single precision has no slope to measure across a tiny step."""
    blurred, values = 0, []
    for y in LABELS:
        for z in GRID:
            short, tiny = (trial(loss, z, y, h).slope() for h in (1e-4, 1e-8))
            blurred += not isclose(short, tiny, rel_tol=0.1)
            values.append(loss.value(sigmoid(z), y))
    if blurred > len(GRID) / 4:  # more than kinks and jumps would explain
        return Precision(1e-2, 1e-2, 1e-4 * (max(values) - min(values)))
    return Precision(1e-4, 1e-3, 1e-8 * max(map(abs, values)))


def between_the_grid(loss: Loss) -> Iterator[tuple[float, float]]:
    """Points (z, y) that close in on the worst place in each interval, half by half."""
    for y in LABELS:
        for low, high in zip(GRID, GRID[1:]):
            for _ in range(HALVINGS):
                middle = (low + high) / 2
                yield middle, y
                if mismatch(loss, low, middle, y) > mismatch(loss, middle, high, y):
                    high = middle
                else:
                    low = middle
            yield low - (high - low), y  # and one on each side of that place
            yield high + (high - low), y


def mismatch(loss: Loss, low: float, high: float, y: float) -> float:
    """How far the value's change over an interval is from the gradient's integral."""
    change = loss.value(sigmoid(high), y) - loss.value(sigmoid(low), y)
    integral = loss.gradient(sigmoid((low + high) / 2), y) * (high - low)
    return abs(change - integral)


def explanation(trials: Sequence[Trial], precision: Precision) -> str:
    """The usual slip that explains every trial, if one does."""
    # Each is a power of the sigmoid's slope that the gradient lacks, and a constant.
    for power in 0, 1, -1:
        mended = [scaled(t, (t.a * (1 - t.a)) ** power) for t in trials]
        factor = typical_ratio(mended)
        if factor and all(scaled(t, factor).miss(precision) <= 0 for t in mended):
            return f": {remedy(power, f'{factor:.3g}')}"
    return ""


def scaled(original: Trial, factor: float) -> Trial:
    return original._replace(gradient=original.gradient * factor)


def typical_ratio(trials: Sequence[Trial]) -> float:
    """Of slope to gradient: the median, which a few kinks do not move. Or 0."""
    ratios = sorted(t.slope() / t.gradient for t in trials if t.gradient)
    return ratios[len(ratios) // 2] if ratios else 0.0


def remedy(power: int, factor: str) -> str:
    further = "" if factor == "1" else f", then multiply by {factor}"
    if power == 1:
        return f"the gradient is the slope in a, so multiply by a(1 - a){further}"
    if power == -1:
        return f"the gradient has one a(1 - a) too many, so divide by it{further}"
    if factor.startswith("-"):
        return f"the sign is wrong, so multiply the gradient by {factor}"
    return f"multiply the gradient by {factor}"
