"""Everything that a "what if?" can change, and the range of each."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from typing import Any, Callable, NamedTuple

from .subscribers import SEED, TRAINING_ROWS


class Range(NamedTuple):
    words: str
    holds: Callable[[Any], bool]


def whole(low: int, high: int) -> Range:
    words = f"a whole number from {low} to {high}"
    return Range(words, lambda n: type(n) is int and low <= n <= high)


def between(low: float, high: float, words: str) -> Range:
    return Range(words, lambda x: isinstance(x, (int, float)) and low < x < high)


def several(each: Range, most: float, words: str) -> Range:
    def holds(values: Any) -> bool:
        fits = isinstance(values, Sequence) and 1 <= len(values) <= most
        return fits and all(map(each.holds, values))

    return Range(f"{words}, each {each.words}", holds)


RANGES = {
    "seed": whole(0, 2**32 - 1),
    "step": between(0, inf, "a finite number above 0"),
    "epochs": several(whole(1, 100_000), inf, "one or more epochs"),
    "runs": whole(2, 1000),
    "hidden": several(whole(1, 512), 8, "1 to 8 layer widths"),
    "rows": whole(1, TRAINING_ROWS),
    "threshold": between(0, 1, "a number between 0 and 1, exclusive"),
    "output_bias": between(-inf, inf, "a finite number"),
}


@dataclass(frozen=True)
class Settings:
    """The lesson's, unless changed. A value out of range raises `ValueError`."""

    seed: int = SEED
    step: float = 0.3
    epochs: Sequence[int] = (10, 25, 50, 100, 200)  # the ones to report
    runs: int = 2
    hidden: Sequence[int] = (8,)
    rows: int = 300
    threshold: float = 0.5
    output_bias: float = 0.0

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if not RANGES[name].holds(value):
                raise ValueError(f"{name} must be {RANGES[name].words}, not {value!r}")
        # One spelling for each value, so that equal settings compare equal.
        object.__setattr__(self, "epochs", tuple(sorted(set(self.epochs))))
        object.__setattr__(self, "hidden", tuple(self.hidden))
