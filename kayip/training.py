"""Full-batch gradient descent, and the scores of a network."""

from collections.abc import Iterator
from math import fsum
from typing import NamedTuple

from .losses import Loss
from .network import (
    Matrix,
    Network,
    Unit,
    Vector,
    backward,
    forward,
    transposed,
)


class Examples(NamedTuple):
    """Rows of numbers, and a label for each: 1 for yes, 0 for no."""

    rows: Matrix
    labels: Vector

    def __repr__(self) -> str:
        return f"Examples({len(self.rows)} rows)"


class Epoch(NamedTuple):
    number: int
    loss: float  # as in the lesson, from before the update
    outputs: Vector  # that the loss was taken from
    network: Network  # after the update

    def __repr__(self) -> str:
        short = f"number={self.number}, loss={self.loss}"
        return f"Epoch({short}, outputs=..., network=...)"


class Score(NamedTuple):
    accuracy: float  # `dogruluk`
    correct: int
    caught: int  # flagged, and labelled 1 (`yakalanan`)
    false_alarms: int  # flagged, but labelled 0


def descend(network: Network, examples: Examples, loss: Loss,
            step: float, epochs: int) -> Iterator[Epoch]:
    """Move the weights down the gradient, epoch by epoch (`egit`)."""
    x, y = transposed(examples.rows), examples.labels
    activations = forward(network, x)
    for number in range(1, epochs + 1):
        a = activations[-1][0]  # the output, for each row
        cost = mean_loss(loss, a, y)
        delta = list(map(loss.gradient, a, y))  # δ = ∂L/∂z
        gradient = backward(network, activations, delta)
        network = update(network, gradient, step / len(y))
        activations = forward(network, x)
        yield Epoch(number, cost, a, network)


def train(network: Network, examples: Examples, loss: Loss,
          step: float, epochs: int) -> Epoch:
    """The descent's last epoch. The arguments stay as they were."""
    for epoch in descend(network, examples, loss, step, epochs):
        last = epoch
    return last


def update(network: Network, gradient: Network, rate: float) -> Network:
    """w ← w − rate × ∂L/∂w, and the same for b, in a new network."""

    def moved(unit: Unit, slope: Unit) -> Unit:
        pairs = zip(unit.weights, slope.weights)
        weights = [w - rate * g for w, g in pairs]
        return Unit(weights, unit.bias - rate * slope.bias)

    return [
        [moved(unit, slope) for unit, slope in zip(layer, slopes)]
        for layer, slopes in zip(network, gradient)
    ]


def check_labels(a: Vector, y: Vector) -> None:
    """Raise if y does not fit: `zip` would drop rows in silence."""
    if len(a) != len(y):
        raise ValueError(
            f"{len(a)} outputs, for {len(y)} labels. "
            "x must have a vector for each input, not for each row: "
            "choose the rows first, and then use x = transposed(rows). "
            "y must have the labels of the same rows."
        )


def mean_loss(loss: Loss, a: Vector, y: Vector) -> float:
    """L / n, where L = Σ value(a, y) over the n rows."""
    check_labels(a, y)
    return fsum(map(loss.value, a, y)) / len(y)


def predict(network: Network, rows: Matrix) -> Vector:
    """For each row, the probability that its label is 1."""
    return forward(network, transposed(rows))[-1][0]


def score(network: Network, examples: Examples,
          threshold: float = 0.5) -> Score:
    """Flag the rows whose output is above the threshold, and count."""
    outputs = predict(network, examples.rows)
    return tally(outputs, examples.labels, threshold)


def tally(outputs: Vector, labels: Vector, threshold: float) -> Score:
    """Count the rows by whether they are flagged, and should be."""
    check_labels(outputs, labels)
    pairs = [(a > threshold, y > 0.5) for a, y in zip(outputs, labels)]
    caught = pairs.count((True, True))
    false_alarms = pairs.count((True, False))
    correct = caught + pairs.count((False, False))
    return Score(correct / len(pairs), correct, caught, false_alarms)
