"""The pieces put together: the lesson's comparison of two losses."""

from .losses import CROSS_ENTROPY, SQUARED_ERROR, Loss
from .network import make_network
from .slopes import compare_slopes
from .subscribers import SEED, Data, make_data
from .training import Epoch, descend, score

LEARNING_STEP = 0.3
LAYER_SIZES = (12, 8, 1)  # inputs, hidden units, output
PRINTED_EPOCHS = (25, 100)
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


def compare_losses() -> None:
    """Every loss learns from the same data and the same two starts."""
    data = make_data()
    print("kayip                tur kosum egt_kayip dogrulama sinama",
          "yakalanan yanlis_alarm")
    for name, loss in COMPARED_LOSSES.items():
        for run in 1, 2:
            print_run(name, loss, run, data)


if __name__ == "__main__":
    compare_losses()
