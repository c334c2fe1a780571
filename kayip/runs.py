"""One run: a network trained from one start, and measured on the way."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from math import inf
from typing import Any, Callable, NamedTuple, Optional

from .library.checked_model import descend
from .library.errors import DivergenceError, overflow_as_divergence
from .losses import Loss
from .network import make_network
from .records import Moment, Record, data_for, record
from .settings import Settings


class Run(NamedTuple):
    settings: Settings
    loss: Loss
    number: int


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
