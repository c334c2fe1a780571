"""A network of ReLU layers and one sigmoid output: its start, forward and backward.

The whole batch moves at once: a unit's z, a and δ hold a number for each row of data.
"""

from collections.abc import Iterable, Sequence
from math import exp, isfinite, sqrt
from typing import NamedTuple

from .generator import generator

Vector = Sequence[float]
Matrix = Sequence[Vector]  # a vector for each input, or for each unit of a layer


class Unit(NamedTuple):
    weights: Vector
    bias: float


Layer = list[Unit]
Network = list[Layer]


def make_network(sizes: Sequence[int], seed: int, output_bias: float = 0.0) -> Network:
    """Small random weights for layers of these sizes, inputs first (`ilklendir`)."""
    draw = generator(seed)

    def unit(inputs: int, bias: float) -> Unit:
        return Unit([(2 * draw() - 1) * sqrt(2 / inputs) for _ in range(inputs)], bias)

    network = []
    for inputs, width in zip(sizes, sizes[1:-1]):
        network.append([unit(inputs, 0.0) for _ in range(width)])
    network.append([unit(sizes[-2], output_bias)])
    return network


def sigmoid(z: float) -> float:
    """1 / (1 + e^-z), in a form that cannot overflow (`sikistir`)."""
    small = exp(-abs(z))
    return 1 / (1 + small) if z >= 0 else small / (1 + small)


def relu(z: float) -> float:
    """max(z, 0) (`dogrultulmus`)."""
    return z if z > 0.0 else 0.0


def transposed(matrix: Iterable[Vector]) -> Matrix:
    """Rows as columns, and columns as rows."""
    return list(zip(*matrix))


def dot_each(u: Vector, vectors: Matrix, start: float = 0.0) -> Vector:
    """The dot product u · v with each of the vectors v, added to `start`."""
    # Zeros add nothing, and ReLU makes many a δ zero: skipping them saves much time.
    terms = [(i, x) for i, x in enumerate(u) if x]
    products = []
    for v in vectors:
        total = start
        for i, x in terms:  # not `sum`, which rounds differently from Python 3.12 on
            total += x * v[i]
        products.append(total)
    return products


def weighted_sums(layer: Layer, x: Matrix) -> Matrix:
    """z = b + w · x, for each unit and each row (`dizey_carp`)."""
    rows = transposed(x)
    sums = [dot_each(unit.weights, rows, unit.bias) for unit in layer]
    for z in sums:
        if not all(map(isfinite, z)):  # ReLU and the sigmoid would hide it
            raise OverflowError("a weighted sum is too large for a float")
    return sums


def forward(network: Network, x: Matrix) -> list[Matrix]:
    """Every layer's activations, from the inputs to the output (`ileri`)."""
    activations = [x]
    for depth, layer in enumerate(network, 1):
        f = sigmoid if depth == len(network) else relu
        x = [list(map(f, z)) for z in weighted_sums(layer, x)]  # a = f(z): the next x
        activations.append(x)
    return activations


def backward(network: Network, activations: list[Matrix], delta: Vector) -> Network:
    """The gradient of L, in the network's shape, from the output's δ = ∂L/∂z."""
    gradient: Network = []
    deltas: Matrix = [delta]
    for depth in reversed(range(len(network))):
        x = activations[depth]
        gradient.insert(0, [unit_gradient(d, x) for d in deltas])
        if depth > 0:
            deltas = hidden_deltas(network[depth], deltas, x)
    return gradient


def unit_gradient(delta: Vector, x: Matrix) -> Unit:
    """∂L/∂w = δ · x and ∂L/∂b = δ · 1, where the dot runs over the rows."""
    *weights, bias = dot_each(delta, [*x, [1.0] * len(delta)])
    return Unit(weights, bias)


def hidden_deltas(layer: Layer, deltas: Matrix, activations: Matrix) -> Matrix:
    """The chain rule: from a layer's δ, the δ of each unit that feeds it."""
    earlier = []
    for outgoing, a in zip(transposed(unit.weights for unit in layer), activations):
        slope = [0.0] * len(a)
        for w, delta in zip(outgoing, deltas):  # ∂L/∂a = Σ w δ, over what a feeds
            slope = [s + w * d for s, d in zip(slope, delta)]
        # δ = ∂L/∂a × relu'(z), and relu' is 1 where a > 0 and 0 elsewhere
        earlier.append([s if output > 0.0 else 0.0 for s, output in zip(slope, a)])
    return earlier
