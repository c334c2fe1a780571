"""What the model refuses, and the words for it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from math import inf, isfinite
from numbers import Integral
from reprlib import repr as brief
from typing import Any, Callable, NamedTuple


class DivergenceError(ArithmeticError):
    """Training reached infinity or NaN."""

    def __str__(self) -> str:
        return f"training diverged at epoch {self.args[0]}: try a smaller step"


class LossError(ValueError, DivergenceError):
    """Something is wrong with a loss. A handler for either kind of error catches it."""

    def __str__(self) -> str:
        return str(self.args[0])


class TooLargeError(ValueError, OverflowError):
    """A sum left the range of floats. After an update, that is divergence."""


class Range(NamedTuple):
    words: str
    holds: Callable[[Any], bool]

    def require(self, name: str, value: Any) -> None:
        if not self.holds(value):
            raise ValueError(f"{name} must be {self.words}, not {brief(value)}")


def is_number(x: Any) -> bool:
    """Whether it makes one finite float, as NumPy's scalars do and its arrays do not."""
    try:
        return not getattr(x, "ndim", 0) and isfinite(x)
    except (TypeError, OverflowError):
        return False


def is_list(x: Any) -> bool:
    return hasattr(x, "__len__") and not isinstance(x, (str, bytes))


def whole(low: float, high: float, words: str = "") -> Range:
    def holds(n: Any) -> bool:
        return type(n) is not bool and isinstance(n, Integral) and low <= int(n) <= high

    return Range(words or f"a whole number from {low} to {high}", holds)


def between(low: float, high: float, words: str) -> Range:
    return Range(words, lambda x: is_number(x) and low < x < high)


def several(each: Range, most: float, words: str) -> Range:
    def holds(values: Any) -> bool:
        fits = is_list(values) and 1 <= len(values) <= most
        return fits and all(map(each.holds, values))

    return Range(f"{words}, each {each.words}", holds)


FINITE = between(-inf, inf, "a finite number")
STEP = between(0, inf, "a finite number above 0")
THRESHOLD = between(0, 1, "a number between 0 and 1, exclusive")
COUNT = whole(1, inf, "a whole number from 1 up")
LABEL = Range("finite, one number from 0 to 1", lambda y: is_number(y) and 0 <= y <= 1)
ARGUMENTS = {
    "seed": whole(-inf, inf, "a whole number"),
    "step": STEP,
    "epochs": COUNT,
    "threshold": THRESHOLD,
    "output_bias": FINITE,
    "sizes": Range(
        "positive whole numbers, from the inputs to 1",
        lambda s: is_list(s) and len(s) > 1 and all(map(COUNT.holds, s)) and s[-1] == 1,
    ),
    "loss": Range(
        "a Loss of two functions, value and gradient",
        lambda loss: all(callable(getattr(loss, f, 0)) for f in ("value", "gradient")),
    ),
}


def require(**arguments: Any) -> None:
    for name, value in arguments.items():
        ARGUMENTS[name].require(name, value)


def rows(table: Any, network: Any) -> list[list[float]]:
    """The rows as floats, once it is certain that they fit the network."""
    Range("a list of rows", is_list).require("the data", table)
    if len(table) == 0:
        raise ValueError("the data is empty")
    width = len(network[0][0].weights)
    for index, row in enumerate(table):
        if not is_list(row):
            raise ValueError(f"row {index} must be a list of numbers, not {brief(row)}")
        if len(row) != width:
            raise ValueError(f"row {index} has width {len(row)}, the network {width}")
        numbers(f"row {index}", row)
    for depth, layer in enumerate(network):
        if any(len(unit.weights) != width for unit in layer):
            raise ValueError(f"layer {depth} does not fit its input's width, {width}")
        numbers(f"layer {depth}", [w for u in layer for w in (*u.weights, u.bias)])
        width = len(layer)
    return [list(map(float, row)) for row in table]


def numbers(place: str, values: Sequence[Any]) -> None:
    for x in values:
        if not is_number(x):
            cause = "not finite" if isinstance(x, float) else brief(x)
            raise ValueError(f"{place} must be numbers that fit a float: one is {cause}")


def labels(examples: Any) -> list[float]:
    """The labels as Python's own numbers, one for each row."""
    if not all(is_list(getattr(examples, part, 0)) for part in ("rows", "labels")):
        raise ValueError("examples must be Examples(rows, labels), of two lists")
    table, given = examples.rows, examples.labels
    if len(table) != len(given):
        raise ValueError(f"lengths differ: {len(table)} rows, {len(given)} labels")
    for index, y in enumerate(given):
        LABEL.require(f"label {index}", y)
    return [int(y) if isinstance(y, Integral) else float(y) for y in given]


def each(
    part: str, function: Callable[..., float], a: Sequence[float], y: Sequence[float]
) -> list[float]:
    """One of a loss's two functions, for each output and its label."""
    results = list(map(function, a, y))
    with suppress(TypeError, OverflowError):
        if all(map(isfinite, results)):
            return results
    row = list(map(is_number, results)).index(False)
    raise failed(f"the loss's {part}", a[row], y[row], results[row])


def asked(name: str, function: Any, a: float, y: float) -> float:
    """One call of a student's function. If it fails, the error says for what."""
    try:
        result = function(a, y)
    except (Exception, SystemExit) as error:
        raise failed(name, a, y, error) from error
    if not is_number(result):
        raise failed(name, a, y, result)
    return float(result)


def failed(name: str, a: float, y: float, result: object) -> LossError:
    cause = f"must be a finite number, not {brief(result)}"
    if isinstance(result, BaseException):
        cause = f"raised {named(result)}"
    return LossError(f"{name} at output {a!r} and label {y:g} {cause}")


def named(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"


class Trial(NamedTuple):
    a: float
    y: float
    value: float
    gradient: float
    slopes: tuple[float, float]  # measured, on either side


def gradient_fits(trials: list[Trial]) -> None:
    """Each gradient must lie between its slopes, to a thousandth and to rounding."""
    rounding = 1e-8 * max(abs(t.value) for t in trials)

    def miss(t: Trial, gradient: float) -> float:
        beyond = max(min(t.slopes) - gradient, gradient - max(t.slopes))
        return beyond - abs(gradient) / 1000 - rounding

    worst = max(trials, key=lambda t: miss(t, t.gradient))
    if miss(worst, worst.gradient) > 0:
        in_a = all(miss(t, t.gradient * t.a * (1 - t.a)) <= 0 for t in trials)
        hint = ": the gradient is the slope in a, so multiply by a(1 - a)" if in_a else ""
        raise ValueError(
            f"at output {worst.a:.4g} and label {worst.y:g} "
            f"the gradient is {worst.gradient:.5g}, "
            f"but the value's slope in z is {sum(worst.slopes) / 2:.5g}{hint}"
        )


def finite(z: Sequence[float]) -> Sequence[float]:
    """ReLU and the sigmoid would hide infinity and NaN."""
    if not all(map(isfinite, z)):
        raise TooLargeError("a weighted sum is too large for a float: scale the inputs")
    return z


@contextmanager
def divergence_at(epoch: int) -> Iterator[None]:
    try:
        yield
    except OverflowError:
        raise DivergenceError(epoch) from None
