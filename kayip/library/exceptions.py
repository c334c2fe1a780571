"""The ways in which training can fail, and the words for each."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Union


class DivergenceError(ArithmeticError):
    """Training reached infinity or NaN."""

    def __str__(self) -> str:
        return f"training diverged at epoch {self.args[0]}: try a smaller step"


class LossError(ValueError):
    """Something is wrong with a loss."""


TrainingError = Union[DivergenceError, LossError]  # either one ends a run


@contextmanager
def overflow_as_divergence(epoch: int) -> Iterator[None]:
    try:
        yield
    except OverflowError:
        raise DivergenceError(epoch) from None


def type_and_message(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"
