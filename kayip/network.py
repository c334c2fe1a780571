"""A network of ReLU layers and one sigmoid output.

The whole batch moves at once: a unit's z, a and δ each hold a
number for every row of data.
"""

from collections.abc import Iterable, Sequence
from math import exp, isfinite, sqrt
from typing import Callable, NamedTuple

from .generator import generator

Vector = Sequence[float]
Matrix = Sequence[Vector]  # a vector for each input, or for each unit


class Unit(NamedTuple):
    weights: Vector
    bias: float


Layer = list[Unit]
Network = list[Layer]


def random_unit(draw: Callable[[], float], inputs: int,
                bias: float) -> Unit:
    """The more inputs a unit has, the smaller its weights start."""
    size = sqrt(2 / inputs)
    return Unit([(2 * draw() - 1) * size for _ in range(inputs)], bias)


def make_network(sizes: Sequence[int], seed: int,
                 output_bias: float = 0.0) -> Network:
    """Random layers of these sizes, inputs first (`ilklendir`)."""
    draw = generator(seed)
    network = []
    for inputs, width in zip(sizes, sizes[1:-1]):
        hidden = [random_unit(draw, inputs, 0.0) for _ in range(width)]
        network.append(hidden)
    network.append([random_unit(draw, sizes[-2], output_bias)])
    return network


def sigmoid(z: float) -> float:
    """1 / (1 + e^-z), in a form that cannot overflow (`sikistir`)."""
    small = exp(-abs(z))
    return 1 / (1 + small) if z >= 0 else small / (1 + small)


def relu(z: float) -> float:
    """max(z, 0) (`dogrultulmus`).

    Its slope is written in `hidden_deltas`. Change the two together.
    """
    return z if z > 0.0 else 0.0


def transposed(matrix: Iterable[Vector]) -> Matrix:
    """Rows as columns, and columns as rows."""
    return list(zip(*matrix))


def dot_each(u: Vector, vectors: Matrix, start: float = 0.0) -> Vector:
    """start + u · v, for each of the vectors v."""
    # Zeros add nothing, and ReLU makes many: skipping them saves time.
    terms = [(i, x) for i, x in enumerate(u) if x]
    products = []
    for v in vectors:
        # Not `sum`, which rounds differently from Python 3.12 on.
        total = start
        for i, x in terms:
            total += x * v[i]
        products.append(total)
    return products


def weighted_sums(layer: Layer, x: Matrix) -> Matrix:
    """z = b + w · x, for each unit and each row (`dizey_carp`)."""
    rows = transposed(x)
    sums = [dot_each(unit.weights, rows, unit.bias) for unit in layer]
    for z in sums:
        # ReLU and the sigmoid would hide an overflow.
        if not all(map(isfinite, z)):
            raise OverflowError("a sum is too large for a float")
    return sums


def forward(network: Network, x: Matrix) -> list[Matrix]:
    """The inputs, and then every layer's activations (`ileri`).

    `x` has a vector for each input, not for each row of data.
    If you have rows, give them to `predict`.
    """
    check_inputs(network, x)
    activations = [x]
    for depth, layer in enumerate(network, 1):
        f = sigmoid if depth == len(network) else relu
        # This layer's a = f(z) is the next layer's x.
        x = [list(map(f, z)) for z in weighted_sums(layer, x)]
        activations.append(x)
    return activations


def backward(network: Network, activations: list[Matrix],
             delta: Vector) -> Network:
    """L's gradient, shaped as a network, from the output's δ.

    A unit's δ = ∂L/∂z is the loss's slope in that unit's sum z.
    """
    gradient: Network = []
    deltas: Matrix = [delta]
    for depth in reversed(range(len(network))):
        x = activations[depth]
        gradient.insert(0, [unit_gradient(d, x) for d in deltas])
        if depth > 0:
            deltas = hidden_deltas(network[depth], deltas, x)
    return gradient


def unit_gradient(delta: Vector, x: Matrix) -> Unit:
    """∂L/∂w = δ · x and ∂L/∂b = δ · 1, over the rows."""
    ones = [1.0] * len(delta)
    *weights, bias = dot_each(delta, [*x, ones])
    return Unit(weights, bias)


def hidden_deltas(layer: Layer, deltas: Matrix,
                  activations: Matrix) -> Matrix:
    """The chain rule: from a layer's δ, that of the one before."""
    outgoing = transposed(unit.weights for unit in layer)
    earlier = []
    for weights, outputs in zip(outgoing, activations):
        # ∂L/∂a = Σ w δ, over the units that this one feeds.
        slopes = [0.0] * len(outputs)
        for w, delta in zip(weights, deltas):
            slopes = [s + w * d for s, d in zip(slopes, delta)]
        # δ = ∂L/∂a × relu'(z), and relu' is 1 if a > 0, else 0.
        rows = zip(slopes, outputs)
        earlier.append([s if a > 0.0 else 0.0 for s, a in rows])
    return earlier


def check_inputs(network: Network, x: Matrix) -> None:
    """Raise unless each unit has a weight for each of its inputs."""
    sizes = [len(x), *map(len, network)]
    for depth, layer in enumerate(network):
        for unit in layer:
            if len(unit.weights) != sizes[depth]:
                raise ValueError(
                    f"A unit in layer {depth + 1} has "
                    f"{len(unit.weights)} weights, for {sizes[depth]} "
                    "inputs. Each layer must fit the one before, and "
                    "x must have a vector for each input, not for each "
                    "row: choose rows, then use x = transposed(rows)."
                )
    if sizes[-1] != 1:
        raise ValueError(f"{sizes[-1]} units in the last layer, not 1.")
