"""A note on a loss that passes the gradient check, and still teaches the wrong thing."""

from collections.abc import Iterator

from ..losses import Loss
from ..network import sigmoid
from .gradient_check import GRID


def is_upside_down(loss: Loss) -> bool:
    """Whether the right answer costs more than the wrong one, under both labels."""
    no, yes = sigmoid(GRID[0]), sigmoid(GRID[-1])  # the check has tried these outputs
    value = loss.value
    return value(no, 0.0) > value(yes, 0.0) and value(yes, 1.0) > value(no, 1.0)


def upside_down_notes(name: str, loss: Loss) -> Iterator[str]:
    """One, or none."""
    if is_upside_down(loss):
        yield (
            f"{name} costs more for the right answer than for the wrong one, "
            "so it rewards wrong answers: is a minus sign missing?"
        )
