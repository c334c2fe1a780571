"""What is measured of a run at one epoch."""

from functools import lru_cache
from typing import NamedTuple

from .library.guards import guarded
from .losses import CROSS_ENTROPY, FLOOR, Loss
from .network import Vector
from .settings import Settings
from .subscribers import Data, make_data
from .training import Epoch, Score, mean_loss, predict, tally

shared_data = lru_cache(maxsize=1)(make_data)


def data_for(settings: Settings) -> Data:
    return shared_data(settings.seed, settings.rows)


class Moment(NamedTuple):
    """A run as it stands after one epoch. A section's `measure` is shown this."""

    settings: Settings
    loss: Loss
    epoch: Epoch
    falling_since: int  # as in `Record`


class Record(NamedTuple):
    """A run's numbers at one epoch. Only the training loss is from before the update."""

    epoch: int
    training_loss: float
    test_loss: float
    training: Score
    validation: Score
    test: Score
    falling_since: int  # the training loss fell at every epoch after this one
    training_floored: bool  # whether FLOOR lowered the loss
    test_floored: bool


def record(moment: Moment) -> Record:
    """The usual `measure`: the losses, and the scores on all three sets."""
    settings, loss, epoch, falling_since = moment
    training, validation, test = data_for(settings)
    on_training = predict(epoch.network, training.rows)
    on_validation = predict(epoch.network, validation.rows)
    on_test = predict(epoch.network, test.rows)
    return Record(
        epoch=epoch.number,
        training_loss=epoch.loss,
        test_loss=mean_loss(guarded(loss), on_test, test.labels),
        training=tally(on_training, training.labels, settings.threshold),
        validation=tally(on_validation, validation.labels, settings.threshold),
        test=tally(on_test, test.labels, settings.threshold),
        falling_since=falling_since,
        training_floored=is_floored(loss, epoch.outputs, training.labels),
        test_floored=is_floored(loss, on_test, test.labels),
    )


def is_floored(loss: Loss, outputs: Vector, labels: Vector) -> bool:
    """Whether `FLOOR` lowers the loss of these outputs."""
    chances = (a if y else 1 - a for a, y in zip(outputs, labels))
    return loss == CROSS_ENTROPY and min(chances) < FLOOR
