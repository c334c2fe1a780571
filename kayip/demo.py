# To run this file, type this in the folder above it:
#
#     python -m kayip.demo
#
# An editor's Run button gives an ImportError, because the file is part
# of a package. For one file that runs alone and is yours to edit:
#
#     python -m kayip code -o model.py
#     python model.py

"""The pieces put together: the lesson's comparison of two losses."""

import sys
from collections.abc import Collection
from numbers import Integral, Real

from .losses import CROSS_ENTROPY, SQUARED_ERROR, Loss
from .network import make_network
from .slopes import compare_slopes
from .subscribers import SEED, TRAINING_ROWS, Data, make_data
from .training import Epoch, descend, score

LEARNING_STEP = 0.3  # with a point, not a comma: 0.5, not 0,5
ROWS_TO_TRAIN_ON = 300  # at most TRAINING_ROWS
LAYER_SIZES = (12, 8, 1)  # 12 inputs, any hidden layers, 1 output
PRINTED_EPOCHS = [25, 100]  # training goes on to the largest
COMPARED_LOSSES: dict[str, Loss] = {
    "capraz duzensizlik": CROSS_ENTROPY,
    "kare hata": SQUARED_ERROR,
    # Add a line for yours: "name": Loss(value, gradient),
}


def print_row(name: str, run: int, epoch: Epoch, data: Data) -> None:
    """The last three columns are measured on the test set."""
    validation = score(epoch.network, data.validation)
    test = score(epoch.network, data.test)
    print(f"{name:19} {epoch.number:4} {run:5} {epoch.loss:9.4f}",
          f"{validation.accuracy:9.4f} {test.accuracy:6.4f}",
          f"{test.caught:9} {test.false_alarms:12}")


def print_run(name: str, loss: Loss, run: int, data: Data) -> None:
    """Train one network, and print a row at each printed epoch."""
    start = make_network(LAYER_SIZES, SEED + run)
    compare_slopes(name, start, data.training, loss)
    descent = descend(start, data.training, loss,
                      LEARNING_STEP, epochs=max(PRINTED_EPOCHS))
    for epoch in descent:
        if epoch.number in PRINTED_EPOCHS:
            print_row(name, run, epoch, data)


def are_counts(numbers: object) -> bool:
    """Whether this lists some whole numbers, each 1 or more."""
    if not isinstance(numbers, Collection) or len(numbers) == 0:
        return False
    return all(isinstance(n, Integral) and int(n) >= 1 for n in numbers)


def stop_at_bad_settings() -> None:
    """To Python, 0,5 is two numbers, and 1.000 is not a thousand."""
    if not isinstance(LEARNING_STEP, Real):
        sys.exit("LEARNING_STEP must be one number: 0.5, not 0,5.")
    if not are_counts(PRINTED_EPOCHS):
        sys.exit("PRINTED_EPOCHS must list whole numbers from 1, in "
                 "brackets: [25, 1000], not 25 or [25, 1.000].")
    if not are_counts(LAYER_SIZES):
        sys.exit("LAYER_SIZES must list whole numbers from 1, "
                 "as in (12, 8, 1).")
    rows = ROWS_TO_TRAIN_ON
    if not are_counts([rows]) or rows > TRAINING_ROWS:
        sys.exit("ROWS_TO_TRAIN_ON must be a whole number "
                 f"from 1 to {TRAINING_ROWS}.")


def stop_at_bad_sizes(data: Data) -> None:
    """The network must read every column, and give one output."""
    columns = len(data.test.rows[0])
    if LAYER_SIZES[0] != columns or LAYER_SIZES[-1] != 1:
        sys.exit("In LAYER_SIZES, the first size must be the number "
                 f"of columns, {columns}, and the last must be 1.")


def compare_losses() -> None:
    """Every loss learns from the same data and the same two starts."""
    stop_at_bad_settings()
    data = make_data(SEED, ROWS_TO_TRAIN_ON)
    stop_at_bad_sizes(data)
    print("kayip                tur kosum egt_kayip dogrulama sinama",
          "yakalanan yanlis_alarm")
    for name, loss in COMPARED_LOSSES.items():
        for run in 1, 2:
            try:
                print_run(name, loss, run, data)
            except OverflowError as error:
                sys.exit(f"Training stopped for '{name}': {error}. "
                         "Try a smaller LEARNING_STEP.")


if __name__ == "__main__":
    compare_losses()
