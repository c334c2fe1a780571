"""Calls of someone else's loss. If one fails, the error gives its output and label."""

import reprlib
from functools import partial
from math import isfinite
from typing import Any, Callable

from ..losses import CROSS_ENTROPY, SQUARED_ERROR, Loss
from .exceptions import LossError, type_and_message
from .ranges import is_number

Function = Callable[[float, float], float]


def guarded(loss: Loss) -> Loss:
    """The loss, made to refuse a result that is not a finite number."""
    if loss in (CROSS_ENTROPY, SQUARED_ERROR):  # they give none, and a guard costs time
        return loss
    return Loss(
        partial(finite_result, "the loss's value", loss.value),
        partial(finite_result, "the loss's gradient", loss.gradient),
    )


def finite_result(name: str, function: Function, a: float, y: float) -> float:
    """One call. What the function itself raises goes on to the caller."""
    result = function(a, y)
    try:
        finite = isfinite(result)
    except (TypeError, OverflowError):
        finite = False
    if not finite:
        raise not_a_number(name, a, y, result)
    return float(result)


def call_homework(name: str, function: Any, a: float, y: float) -> float:
    """One call of a student's function. Any failure becomes a `LossError`."""
    try:
        result = function(a, y)
    except (Exception, SystemExit) as error:
        raise failure(name, a, y, f"raised {type_and_message(error)}") from error
    if not is_number(result):
        raise not_a_number(name, a, y, result)
    return float(result)


def not_a_number(name: str, a: float, y: float, result: object) -> LossError:
    return failure(name, a, y, f"must be a finite number, not {reprlib.repr(result)}")


def failure(name: str, a: float, y: float, cause: str) -> LossError:
    return LossError(f"{name} at output {a!r} and label {y:g} {cause}")
