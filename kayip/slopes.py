"""How a gradient is checked: find one slope in two ways, and compare.

A wrong gradient still trains, and its results can look plausible.
So nudge one number in the network, measure how the loss changes, and
see whether `backward` says the same. A bias of the first layer is a
good one to try, because its slope passes through every layer.
"""

import sys
from math import isclose

from .losses import Loss
from .network import Network, Unit, backward, forward, transposed
from .training import Examples, mean_loss, predict


def nudged(network: Network, nudge: float) -> Network:
    """A copy in which the first unit's bias is larger by `nudge`."""
    copy = [list(layer) for layer in network]
    first = network[0][0]
    copy[0][0] = Unit(first.weights, first.bias + nudge)
    return copy


def measured_slope(network: Network, examples: Examples,
                   loss: Loss) -> float:
    """The mean loss's rise from b − h to b + h, divided by 2h.

    This uses only `loss.value`, so it cannot share a gradient's error.
    """

    def loss_after(nudge: float) -> float:
        outputs = predict(nudged(network, nudge), examples.rows)
        return mean_loss(loss, outputs, examples.labels)

    h = 1e-6  # small, but not so small that rounding hides it
    return (loss_after(h) - loss_after(-h)) / (2 * h)


def backward_slope(network: Network, examples: Examples,
                   loss: Loss) -> float:
    """The same slope as training finds it, from `loss.gradient`."""
    activations = forward(network, transposed(examples.rows))
    a, y = activations[-1][0], examples.labels
    delta = list(map(loss.gradient, a, y))
    gradient = backward(network, activations, delta)
    return gradient[0][0].bias / len(y)  # ∂L/∂b / n: L is a sum


def compare_slopes(name: str, network: Network, examples: Examples,
                   loss: Loss) -> None:
    """Print a warning if the two slopes differ by more than 0.1%."""
    # They differ even for a right gradient if an output is past FLOOR,
    # where the cost is flat, or if a sum is at relu's corner, z = 0.
    # Only one bias is tried, so a fault in a weight's gradient passes.
    measured = measured_slope(network, examples, loss)
    claimed = backward_slope(network, examples, loss)
    if not isclose(measured, claimed, rel_tol=0.001, abs_tol=1e-9):
        print(f"Warning: the two slopes differ for '{name}'.",
              f"A nudge measures {measured:.5g},",
              f"but backward gives {claimed:.5g}.",
              "Look at the loss's gradient, and at relu's slope in",
              "hidden_deltas. If both are right, see compare_slopes.",
              file=sys.stderr)
