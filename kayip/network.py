"""A network of ReLU layers and one sigmoid output: its start, forward and backward.

The whole batch moves at once: a vector holds one number for each row of data.
Sums are written out, left to right, because the built-in `sum` rounds differently
from Python 3.12 on, and a large step magnifies that last bit.
"""

from collections.abc import Sequence
from math import exp, isfinite, sqrt
from typing import NamedTuple

from .generator import generator

Vector = Sequence[float]
Columns = Sequence[Vector]  # a vector for each input, or for each unit of a layer


class Unit(NamedTuple):
    weights: Sequence[float]
    bias: float


Layer = list[Unit]
Network = list[Layer]


def make_network(sizes: Sequence[int], seed: int, output_bias: float = 0.0) -> Network:
    """Small random weights for layers of these sizes, inputs first (`ilklendir`).

    >>> network = make_network([12, 8, 1], seed=1)
    >>> sum(len(unit.weights) + 1 for layer in network for unit in layer)
    113
    """
    if len(sizes) < 2 or min(sizes) < 1 or sizes[-1] != 1:
        raise ValueError(f"sizes must be positive, from the inputs to 1, not {sizes}")
    if not isfinite(output_bias):
        raise ValueError(f"output_bias must be finite, not {output_bias}")
    draw = generator(seed)

    def unit(inputs: int, bias: float) -> Unit:
        return Unit([(2 * draw() - 1) * sqrt(2 / inputs) for _ in range(inputs)], bias)

    hidden = [[unit(n, 0.0) for _ in range(m)] for n, m in zip(sizes, sizes[1:-1])]
    return [*hidden, [unit(sizes[-2], output_bias)]]


def sigmoid(z: float) -> float:
    """1 / (1 + e^-z), in a form that cannot overflow (`sikistir`)."""
    small = exp(-abs(z))
    return 1 / (1 + small) if z >= 0 else small / (1 + small)


def weighted_sum(weights: Sequence[float], columns: Columns, bias: float) -> Vector:
    """z = bias + w1 x1 + w2 x2 + ..., for every row (`dizey_carp`)."""
    terms, z = list(zip(weights, columns)), []
    for row in range(len(columns[0])):
        total = bias
        for w, column in terms:
            total += w * column[row]
        z.append(total)
    if not all(map(isfinite, z)):  # ReLU and sigmoid would hide it
        raise OverflowError("a weighted sum is not finite")
    return z


def forward(network: Network, inputs: Columns) -> list[Columns]:
    """Every layer's activations, from the inputs to the output (`ileri`)."""
    *hidden, (output,) = network
    activations = [inputs]
    for layer in hidden:
        sums = (weighted_sum(u.weights, activations[-1], u.bias) for u in layer)
        activations.append([[x if x > 0.0 else 0.0 for x in z] for z in sums])  # ReLU
    z = weighted_sum(output.weights, activations[-1], output.bias)
    return [*activations, [list(map(sigmoid, z))]]


def backward(network: Network, activations: list[Columns], delta: Vector) -> Network:
    """The gradient of the summed loss, in the network's own shape.

    A unit's delta is the loss's slope in that unit's z. Given the output's delta,
    the chain rule gives the deltas of each layer from those of the next.
    """
    gradient: Network = []
    deltas = [delta]
    for depth in reversed(range(len(network))):
        inputs = activations[depth]
        gradient.insert(0, [unit_gradient(delta, inputs) for delta in deltas])
        if depth > 0:
            outgoing = zip(*(unit.weights for unit in network[depth]))
            slopes = [weighted_sum(weights, deltas, 0.0) for weights in outgoing]
            deltas = list(map(through_relu, slopes, inputs))
    return gradient


def through_relu(slope: Vector, activation: Vector) -> Vector:
    """A slope passes back through a ReLU only in the rows where it was active."""
    return [s if a > 0.0 else 0.0 for s, a in zip(slope, activation)]


def unit_gradient(delta: Vector, inputs: Columns) -> Unit:
    """For each weight, delta times the weight's input, summed over the rows."""
    active = [(row, d) for row, d in enumerate(delta) if d]  # the others add nothing

    def slope(column: Vector) -> float:
        total = 0.0
        for row, d in active:
            total += d * column[row]
        return total

    ones = [1.0] * len(delta)  # a bias is a weight whose input is always 1
    return Unit([slope(column) for column in inputs], slope(ones))
