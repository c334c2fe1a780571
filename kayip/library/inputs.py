"""A caller's rows and labels as Python's own numbers, or the reason why they are not."""

import reprlib
from collections.abc import Sequence
from numbers import Integral
from typing import Any

from ..network import Network
from ..subscribers import Examples
from .ranges import LABEL, Range, is_list, is_number


def valid_examples(examples: Any, network: Network) -> Examples:
    if not all(is_list(getattr(examples, part, None)) for part in Examples._fields):
        raise ValueError("examples must be Examples(rows, labels), of two lists")
    rows, labels = examples.rows, examples.labels
    if len(rows) != len(labels):
        raise ValueError(f"lengths differ: {len(rows)} rows, {len(labels)} labels")
    for index, y in enumerate(labels):
        LABEL.require(f"label {index}", y)
    # A whole label stays whole, since a loss may use it as an index.
    labels = [int(y) if isinstance(y, Integral) else float(y) for y in labels]
    return Examples(valid_rows(rows, network), labels)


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
        for unit in layer:
            require_numbers(f"layer {depth}", [*unit.weights, unit.bias])
        width = len(layer)
    return [list(map(float, row)) for row in rows]


def require_numbers(place: str, values: Sequence[Any]) -> None:
    for x in values:
        if not is_number(x):
            cause = "not finite" if isinstance(x, float) else reprlib.repr(x)
            raise ValueError(f"{place} must be numbers that fit a float: one is {cause}")
