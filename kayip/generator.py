"""Seeded numbers, choice and shuffle: the same on every machine."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Callable, TypeVar

T = TypeVar("T")
Draw = Callable[[], float]


def scrambled(seed: int) -> int:
    """32 bits, which are far apart even for neighbouring seeds."""
    # As in the lesson, the first shift sees all of a longer seed.
    bits = (seed ^ (seed >> 16)) * 2246822507 % 2**32
    bits = (bits ^ (bits >> 13)) * 3266489909 % 2**32
    return bits ^ (bits >> 16)


def generator(seed: int) -> Draw:
    """A function that draws a new number in [0, 1) (`uretec`).

    >>> draw = generator(20260218)
    >>> round(draw(), 4), round(draw(), 4)
    (0.9695, 0.6241)
    """
    state = scrambled(seed)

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
    # Rounding can leave the sum of the shares just short of 1.
    return len(shares) - 1


def shuffled(items: Sequence[T], seed: int) -> list[T]:
    """A copy in random order, by Fisher and Yates (`karistir`)."""
    draw, result = generator(seed), list(items)
    for last in reversed(range(1, len(result))):
        other = int(draw() * (last + 1))
        result[last], result[other] = result[other], result[last]
    return result
