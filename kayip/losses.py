"""Each loss beside its gradient (`KAYIP`).

In classification the output is a = sigmoid(z) and the label is y.
The gradient is the loss's slope in z, so it includes the sigmoid's
own slope, a(1 - a).

In regression there is no sigmoid: a = z, and a - y is the residual.
"""

from math import log
from typing import Callable, NamedTuple

FLOOR = 1e-12  # the least probability whose logarithm is taken


class Loss(NamedTuple):
    """Two functions of (a, y): a cost, and that cost's slope in z."""

    value: Callable[[float, float], float]
    gradient: Callable[[float, float], float]


def cross_entropy(a: float, y: float) -> float:
    """Minus the log of the probability given to the true label."""
    return -y * log(max(a, FLOOR)) - (1 - y) * log(max(1 - a, FLOOR))


def cross_entropy_gradient(a: float, y: float) -> float:
    """The sigmoid's slope cancels: a worse error pushes harder."""
    return a - y


def squared_error(a: float, y: float) -> float:
    """The squared distance to the label, with no factor of one half."""
    return (a - y) * (a - y)


def squared_error_gradient(a: float, y: float) -> float:
    """The sigmoid's slope stays: a confident error hardly pushes.

    >>> round(squared_error_gradient(0.99, 0), 4)
    0.0196
    >>> cross_entropy_gradient(0.99, 0)
    0.99
    """
    return 2 * (a - y) * a * (1 - a)


def squared_residual_gradient(a: float, y: float) -> float:
    """Grows with the residual: one outlier can pull the whole fit."""
    return 2 * (a - y)


def absolute_error(a: float, y: float) -> float:
    """The distance to the label."""
    return abs(a - y)


def absolute_residual_gradient(a: float, y: float) -> float:
    """Only the residual's sign: every residual pulls alike."""
    return float((a > y) - (a < y))


CROSS_ENTROPY = Loss(cross_entropy, cross_entropy_gradient)
SQUARED_ERROR = Loss(squared_error, squared_error_gradient)
# For regression only: these two gradients leave out the a(1 - a).
SQUARED_RESIDUAL = Loss(squared_error, squared_residual_gradient)
ABSOLUTE_RESIDUAL = Loss(absolute_error, absolute_residual_gradient)
