"""The public `make_data`, `make_network`, `descend`, `train`, `predict` and `score`.

Each raises `ValueError` for a bad argument, and otherwise calls the model's function of
the same name. The checks are here so that the model stays short enough to quote.
"""

from collections import deque
from collections.abc import Iterator, Sequence

from .. import subscribers, training
from ..losses import Loss
from ..network import Matrix, Network, Vector
from ..network import make_network as make_unchecked_network
from ..subscribers import SEED, TRAINING_ROWS, Data
from ..training import Epoch, Examples, Score
from .exceptions import DivergenceError
from .guards import guarded
from .inputs import valid_examples, valid_network, valid_rows
from .ranges import ANY_LOSS, COUNT, FINITE, INTEGER, SIZES, STEP, THRESHOLD, whole


def make_data(seed: int = SEED, rows: int = 300) -> Data:
    """The lesson's sets, scaled, with only the first `rows` to train on."""
    INTEGER.require("seed", seed)
    whole(1, TRAINING_ROWS).require("rows", rows)
    return subscribers.make_data(int(seed), int(rows))


def make_network(sizes: Sequence[int], seed: int, output_bias: float = 0.0) -> Network:
    """Small random weights for layers of these sizes, inputs first."""
    SIZES.require("sizes", sizes)
    INTEGER.require("seed", seed)
    FINITE.require("output_bias", output_bias)
    return make_unchecked_network(list(map(int, sizes)), int(seed), float(output_bias))


def descend(
    network: Network, examples: Examples, loss: Loss, step: float, epochs: int
) -> Iterator[Epoch]:
    """Move every weight down its gradient, again and again; yield each epoch.

    The arguments are checked now. Each epoch is trained only when it is asked for.
    """
    ANY_LOSS.require("loss", loss)
    STEP.require("step", step)
    COUNT.require("epochs", epochs)
    network, step, epochs = valid_network(network), float(step), int(epochs)
    examples = valid_examples(examples, network)
    outputs_for(network, examples.rows)  # an overflow this early is not the step's fault
    return naming_divergence(
        training.descend(network, examples, guarded(loss), step, epochs)
    )


def naming_divergence(descent: Iterator[Epoch]) -> Iterator[Epoch]:
    """The same epochs, but an overflow says in which one it happened."""
    finished = 0
    try:
        for epoch in descent:
            finished = epoch.number
            yield epoch
    except OverflowError:
        raise DivergenceError(finished + 1) from None


def train(
    network: Network, examples: Examples, loss: Loss, step: float, epochs: int
) -> Epoch:
    """The last epoch of the descent. The arguments stay as they were."""
    return deque(descend(network, examples, loss, step, epochs), maxlen=1).pop()


def predict(network: Network, rows: Matrix) -> Vector:
    """For each row, the probability that its label is 1."""
    network = valid_network(network)
    return outputs_for(network, valid_rows(rows, network))


def score(network: Network, examples: Examples, threshold: float = 0.5) -> Score:
    """Flag the rows whose output is above the threshold, and count the results."""
    THRESHOLD.require("threshold", threshold)
    network = valid_network(network)
    rows, labels = valid_examples(examples, network)
    return training.tally(outputs_for(network, rows), labels, float(threshold))


def outputs_for(network: Network, rows: Matrix) -> Vector:
    """`predict`, for a network and rows that have been checked."""
    try:
        return training.predict(network, rows)
    except OverflowError as error:
        raise ValueError(f"{error}: scale the inputs") from None
