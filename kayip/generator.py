"""Seeded numbers, weighted choice and shuffle: the same on every machine."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Callable, TypeVar

T = TypeVar("T")
Draw = Callable[[], float]


def generator(seed: int) -> Draw:
    """A function that draws the next number in [0, 1) at each call (`uretec`).

    >>> draw = generator(20260218)
    >>> round(draw(), 4), round(draw(), 4)
    (0.9695, 0.6241)
    """
    # Scramble the seed, so that neighbouring seeds start far apart.
    # As in the lesson, it is not cut to 32 bits before the first shift.
    state = (seed ^ (seed >> 16)) * 2246822507 % 2**32
    state = (state ^ (state >> 13)) * 3266489909 % 2**32
    state ^= state >> 16

    def draw() -> float:
        nonlocal state
        state = (state * 1664525 + 1013904223) % 2**32
        return state / 2**32

    return draw


def choose(draw: Draw, shares: Sequence[float]) -> int:
    """An index, each as likely as its share of 1 (`ayrik`)."""
    point = draw()
    for index, edge in enumerate(accumulate(shares)):
        if point < edge:
            return index
    return len(shares) - 1  # rounding can leave the shares just short of 1


def shuffled(items: Sequence[T], seed: int) -> list[T]:
    """A copy of the items in random order, by Fisher and Yates (`karistir`)."""
    draw, result = generator(seed), list(items)
    for last in reversed(range(1, len(result))):
        other = int(draw() * (last + 1))
        result[last], result[other] = result[other], result[last]
    return result
