"""One run: a network trained from one start, and measured on the way."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import lru_cache
from math import inf
from typing import Any, Callable, NamedTuple, Optional

from .library.checked_model import descend
from .library.errors import DivergenceError, overflow_as_divergence
from .library.guards import guarded
from .losses import CROSS_ENTROPY, FLOOR, Loss
from .network import Vector, make_network
from .settings import Settings
from .subscribers import Data, make_data
from .training import Epoch, Score, mean_loss, predict, tally

shared_data = lru_cache(maxsize=1)(make_data)


def data_for(settings: Settings) -> Data:
    return shared_data(settings.seed, settings.rows)


class Run(NamedTuple):
    settings: Settings
    loss: Loss
    number: int


class Moment(NamedTuple):
    """A run at one epoch, which a section can measure."""

    settings: Settings
    loss: Loss
    epoch: Epoch
    falling_since: int


class Record(NamedTuple):
    """The usual measurement. Only the training loss is from before the update."""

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


Measure = Callable[[Moment], Any]


class Watch(NamedTuple):
    """What is wanted from a run: this measurement at these epochs, in rising order."""

    measure: Measure
    epochs: Sequence[int]


class Outcome(NamedTuple):
    histories: dict[Measure, dict[int, Any]]  # each measure's results, by epoch
    error: Optional[DivergenceError]  # what cut the run short


def last_epoch(watches: Collection[Watch]) -> int:
    return max(watch.epochs[-1] for watch in watches)


def train_run(
    run: Run,
    watches: Collection[Watch],
    on_epoch: Callable[[int], None] = lambda number: None,
) -> Outcome:
    settings, loss, number = run
    examples = data_for(settings).training
    sizes = [len(examples.rows[0]), *settings.hidden, 1]
    start = make_network(sizes, settings.seed + number, settings.output_bias)
    due: dict[Measure, set[int]] = defaultdict(set)
    for watch in watches:
        due[watch.measure].update(watch.epochs)
    histories: dict[Measure, dict[int, Any]] = {measure: {} for measure in due}
    previous_loss, falling_since = inf, 1
    try:
        for epoch in descend(start, examples, loss, settings.step, last_epoch(watches)):
            if epoch.loss >= previous_loss:
                falling_since = epoch.number
            previous_loss = epoch.loss
            moment = Moment(settings, loss, epoch, falling_since)
            with overflow_as_divergence(epoch.number):  # held-out rows can overflow first
                for measure, history in histories.items():
                    if epoch.number in due[measure]:
                        history[epoch.number] = measure(moment)
            on_epoch(epoch.number)
    except DivergenceError as error:
        return Outcome(histories, error)
    return Outcome(histories, None)


def train_runs(settings: Settings, loss: Loss) -> list[dict[int, Record]]:
    """For each run, its record at each reported epoch."""
    if not isinstance(settings, Settings):
        raise ValueError("settings must be a Settings, such as Settings(epochs=[25])")
    histories = []
    for number in range(1, settings.runs + 1):
        outcome = train_run(Run(settings, loss, number), [Watch(record, settings.epochs)])
        if outcome.error:
            raise outcome.error
        histories.append(outcome.histories[record])
    return histories
