"""What a value may be: a test, and the words that an error uses for it."""

import reprlib
from collections.abc import Mapping, Set, Sized
from math import inf, isfinite
from numbers import Integral
from typing import Any, Callable, NamedTuple


class Range(NamedTuple):
    words: str
    holds: Callable[[Any], bool]

    def require(self, name: str, value: Any) -> None:
        if not self.holds(value):
            raise ValueError(self.complaint(name, value))

    def complaint(self, name: str, value: Any) -> str:
        return f"{name} must be {self.words}, not {reprlib.repr(value)}"


def is_number(x: Any) -> bool:
    """Whether it makes one finite float, as NumPy's scalars do and its arrays do not."""
    try:
        return not getattr(x, "ndim", 0) and isfinite(x)
    except (TypeError, OverflowError):
        return False


def is_list(x: Any) -> bool:
    """Or a tuple, an array or the like."""
    is_one_number = getattr(x, "ndim", None) == 0  # NumPy can keep one in an array
    is_text = isinstance(x, (str, bytes))
    return isinstance(x, Sized) and not is_one_number and not is_text


def plain_number(x: Any) -> float:
    """As Python's own. NumPy's integers overflow, and its floats may be coarser."""
    return int(x) if isinstance(x, Integral) else float(x)


def whole(low: float, high: float, words: str = "") -> Range:
    def holds(n: Any) -> bool:
        return type(n) is not bool and isinstance(n, Integral) and low <= int(n) <= high

    return Range(words or f"a whole number from {low} to {high}", holds)


def between(low: float, high: float, words: str) -> Range:
    return Range(words, lambda x: is_number(x) and low < x < high)


def list_of(item: Range, most: float, words: str) -> Range:
    def holds(values: Any) -> bool:
        fits = is_list(values) and 1 <= len(values) <= most
        return fits and all(map(item.holds, values))

    return Range(f"{words}, each {item.words}", holds)


def are_sizes(sizes: Any) -> bool:
    is_in_order = is_list(sizes) and not isinstance(sizes, (Set, Mapping))
    if not is_in_order or len(sizes) < 2 or not all(map(COUNT.holds, sizes)):
        return False
    return int(list(sizes)[-1]) == 1


FINITE = between(-inf, inf, "a finite number")
STEP = between(0, inf, "a finite number above 0")
THRESHOLD = between(0, 1, "a number between 0 and 1, exclusive")
INTEGER = whole(-inf, inf, "a whole number")
COUNT = whole(1, inf, "a whole number from 1 up")
LABEL = Range("finite, one number from 0 to 1", lambda y: is_number(y) and 0 <= y <= 1)
SIZES = Range("positive whole numbers, from the inputs to 1", are_sizes)
ANY_LOSS = Range(
    "a Loss of two functions, value and gradient",
    lambda loss: all(callable(getattr(loss, f, None)) for f in ("value", "gradient")),
)
