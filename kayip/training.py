"""Full-batch gradient descent, and the scores of a network."""

from collections import deque
from collections.abc import Iterator, Sequence
from math import fsum, inf, isfinite
from typing import NamedTuple

from .losses import Loss
from .network import Columns, Network, Unit, Vector, backward, forward
from .subscribers import Examples


class DivergenceError(ArithmeticError):
    """Training reached infinity or NaN."""

    def __str__(self) -> str:
        return f"training diverged at epoch {self.args[0]}: try a smaller step"


class Epoch(NamedTuple):
    """One update. As in the lesson, the loss is from before it."""

    number: int
    loss: float
    outputs: Vector  # that the loss was taken from
    network: Network  # after the update


class Score(NamedTuple):
    """How a network's flags compare with the labels (`dogruluk`, `yakalanan`)."""

    accuracy: float
    correct: int
    caught: int  # flagged, and labelled 1
    false_alarms: int  # flagged, but labelled 0


def descend(
    network: Network, examples: Examples, loss: Loss, step: float, epochs: int
) -> Iterator[Epoch]:
    """Move every weight down its gradient, again and again; yield each epoch (`egit`)."""
    if not 0 < step < inf:
        raise ValueError(f"step must be finite and above 0, not {step}")
    if epochs < 1:
        raise ValueError(f"epochs must be at least 1, not {epochs}")
    inputs, labels = columns(network, examples.rows), checked_labels(examples)
    number = 1
    try:
        activations = forward(network, inputs)
        for number in range(1, epochs + 1):
            outputs = activations[-1][0]
            cost = mean_loss(loss, outputs, labels)
            delta = list(map(loss.gradient, outputs, labels))
            gradient = backward(network, activations, delta)
            network = update(network, gradient, step / len(labels))
            activations = forward(network, inputs)
            yield Epoch(number, cost, outputs, network)
    except OverflowError:
        raise DivergenceError(number) from None


def train(
    network: Network, examples: Examples, loss: Loss, step: float, epochs: int
) -> Epoch:
    """The last epoch of the descent. The arguments stay as they were."""
    return deque(descend(network, examples, loss, step, epochs), maxlen=1).pop()


def update(network: Network, gradient: Network, rate: float) -> Network:
    """A new network, in which each parameter has moved against its slope."""

    def moved(unit: Unit, slope: Unit) -> Unit:
        weights = [w - rate * g for w, g in zip(unit.weights, slope.weights)]
        return Unit(weights, unit.bias - rate * slope.bias)

    return [list(map(moved, layer, slopes)) for layer, slopes in zip(network, gradient)]


def mean_loss(loss: Loss, outputs: Vector, labels: Vector) -> float:
    values = list(map(loss.value, outputs, labels))
    if not all(map(isfinite, values)):
        raise OverflowError("the loss is not finite")
    return fsum(values) / len(values)


def predict(network: Network, rows: Sequence[Sequence[float]]) -> Vector:
    """For each row, the probability that its label is 1."""
    return forward(network, columns(network, rows))[-1][0]


def score(network: Network, examples: Examples, threshold: float = 0.5) -> Score:
    """Flag the rows whose output is above the threshold, and count the results."""
    if not 0 < threshold < 1:
        raise ValueError(f"threshold must be between 0 and 1, not {threshold}")
    return tally(predict(network, examples.rows), checked_labels(examples), threshold)


def tally(outputs: Vector, labels: Vector, threshold: float) -> Score:
    pairs = [(a > threshold, y > 0.5) for a, y in zip(outputs, labels)]
    caught, false_alarms = pairs.count((True, True)), pairs.count((True, False))
    correct = caught + pairs.count((False, False))
    return Score(correct / len(pairs), correct, caught, false_alarms)


def columns(network: Network, rows: Sequence[Sequence[float]]) -> Columns:
    """The rows as columns, once it is certain that they fit the network."""
    if len(rows) == 0:
        raise ValueError("the data is empty")
    width = len(network[0][0].weights)
    for index, row in enumerate(rows):
        if len(row) != width:
            raise ValueError(f"row {index} has width {len(row)}, the network {width}")
        if not all(map(isfinite, row)):
            raise ValueError(f"row {index} has a number that is not finite")
    for depth, layer in enumerate(network):
        if any(len(unit.weights) != width for unit in layer):
            raise ValueError(f"layer {depth} does not fit its input's width, {width}")
        if not all(isfinite(w) for unit in layer for w in (*unit.weights, unit.bias)):
            raise ValueError(f"layer {depth} has a number that is not finite")
        width = len(layer)
    return list(zip(*rows))


def checked_labels(examples: Examples) -> Vector:
    rows, labels = examples
    if len(rows) != len(labels):
        raise ValueError(f"lengths differ: {len(rows)} rows, {len(labels)} labels")
    for index, y in enumerate(labels):
        if not 0 <= y <= 1:
            raise ValueError(f"label {index} must be finite and from 0 to 1, not {y}")
    return labels
