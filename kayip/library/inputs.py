"""A caller's network, rows and labels in Python's own numbers, or the reason why not."""

import reprlib
from collections.abc import Sequence
from typing import Any

from ..network import Network, Unit
from ..training import Epoch, Examples
from .ranges import LABEL, Range, is_list, is_number, plain_number


def valid_network(network: Any) -> Network:
    if isinstance(network, Epoch):
        raise ValueError("network must be a network, not an Epoch: pass its .network")
    NETWORK.require("network", network)
    layers: Network = []
    for depth, layer in enumerate(network):
        layers.append([])
        for unit in layer:
            require_numbers(f"layer {depth}", [*unit.weights, unit.bias])
            layers[-1].append(Unit(list(map(float, unit.weights)), float(unit.bias)))
    return layers


def is_unit(unit: Any) -> bool:
    weights = getattr(unit, "weights", None)
    return hasattr(unit, "bias") and is_filled_list(weights)


def is_layer(layer: Any) -> bool:
    return is_filled_list(layer) and all(map(is_unit, layer))


def is_filled_list(items: Any) -> bool:
    return is_list(items) and len(items) > 0


NETWORK = Range(
    "a list of layers of units, as make_network(sizes, seed) gives",
    lambda network: is_filled_list(network) and all(map(is_layer, network)),
)


def valid_examples(examples: Any, network: Network) -> Examples:
    if not all(is_list(getattr(examples, part, None)) for part in Examples._fields):
        raise ValueError("examples must be Examples(rows, labels), of two lists")
    rows, labels = examples.rows, examples.labels
    if len(rows) != len(labels):
        raise ValueError(f"lengths differ: {len(rows)} rows, {len(labels)} labels")
    for index, y in enumerate(labels):
        LABEL.require(f"label {index}", y)
    # A whole label stays whole, since a loss may use it as an index.
    return Examples(valid_rows(rows, network), list(map(plain_number, labels)))


def valid_rows(rows: Any, network: Network) -> list[list[float]]:
    """The rows as floats, once it is certain that they fit the network."""
    Range("a list of rows", is_list).require("the data", rows)
    if len(rows) == 0:
        raise ValueError("the data is empty")
    width = len(network[0][0].weights)
    for index, row in enumerate(rows):
        Range("a list of numbers", is_list).require(f"row {index}", row)
        if len(row) != width:
            raise ValueError(f"row {index} has width {len(row)}, the network {width}")
        require_numbers(f"row {index}", row)
    for depth, layer in enumerate(network):
        if any(len(unit.weights) != width for unit in layer):
            raise ValueError(f"layer {depth} does not fit its input's width, {width}")
        width = len(layer)
    return [list(map(float, row)) for row in rows]


def require_numbers(place: str, values: Sequence[Any]) -> None:
    for x in values:
        if not is_number(x):
            cause = "not finite" if isinstance(x, float) else reprlib.repr(x)
            raise ValueError(f"{place} must be numbers that fit a float: one is {cause}")
