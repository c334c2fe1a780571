"""Settings and losses in, records out, with no run trained twice."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import starmap
from math import inf
from typing import Callable, NamedTuple, Optional

from .library.checked_model import descend
from .library.errors import DivergenceError, overflow_as_divergence
from .library.guards import guarded
from .losses import CROSS_ENTROPY, FLOOR, Loss
from .network import Vector, forward, make_network, transposed
from .settings import NamedLoss, Settings
from .subscribers import make_data
from .training import Epoch, Score, mean_loss, tally

shared_data = lru_cache(maxsize=1)(make_data)


class Floored(float):
    """A cross-entropy that `FLOOR` has lowered. The mark travels with the number."""


class Record(NamedTuple):
    """A run at one epoch. Only the training loss is from before the update."""

    epoch: int
    training_loss: float
    test_loss: float
    training: Score
    validation: Score
    test: Score
    falling_since: int  # the training loss fell at every epoch after this one
    training_floored: bool  # whether FLOOR lowered the loss
    test_floored: bool


class Run(NamedTuple):
    settings: Settings
    loss: Loss
    number: int


History = dict[int, Record]  # by epoch
Outcome = tuple[History, Optional[DivergenceError]]  # and what cut the run short
Wanted = set[Sequence[int]]  # each list of epochs that is wanted from a run
Plan = dict[Run, Wanted]


class Experiment(NamedTuple):
    """Each loss from the same starts, recorded at these epochs, in rising order."""

    settings: Settings
    losses: Sequence[NamedLoss]
    epochs: Sequence[int]

    def runs(self) -> list[tuple[NamedLoss, Run]]:
        # Which epochs are reported, and how many runs there are, changes no run.
        common = replace(self.settings, epochs=Settings.epochs, runs=Settings.runs)
        numbers = range(1, self.settings.runs + 1) if self.epochs else []
        return [(n, Run(common, n.loss, k)) for n in self.losses for k in numbers]


class Results(NamedTuple):
    settings: Settings
    runs: dict[NamedLoss, list[History]]
    error: Optional[DivergenceError] = None  # if so, the runs are not all there


def length(wanted: Wanted) -> int:
    return max(epochs[-1] for epochs in wanted)


def follow(
    run: Run, wanted: Wanted, tick: Callable[[int], None] = lambda epoch: None
) -> Outcome:
    """Train one run and record its wanted epochs. `tick` is told of every epoch."""
    settings, loss, number = run
    data = shared_data(settings.seed, settings.rows)
    sizes = [len(data.training.rows[0]), *settings.hidden, 1]
    start = make_network(sizes, settings.seed + number, settings.output_bias)
    recorded = {epoch for epochs in wanted for epoch in epochs}
    history, previous, falling_since = {}, inf, 1
    try:
        for epoch in descend(start, data.training, loss, settings.step, length(wanted)):
            if epoch.loss >= previous:
                falling_since = epoch.number
            previous = epoch.loss
            if epoch.number in recorded:
                with overflow_as_divergence(
                    epoch.number
                ):  # held-out rows can overflow first
                    history[epoch.number] = record(run, epoch, falling_since)
            tick(epoch.number)
    except DivergenceError as error:
        return history, error
    return history, None


def record(run: Run, epoch: Epoch, falling_since: int) -> Record:
    settings, loss, _ = run
    data = shared_data(settings.seed, settings.rows)
    outputs = [forward(epoch.network, transposed(part.rows))[-1][0] for part in data]
    on = [tally(a, part.labels, settings.threshold) for a, part in zip(outputs, data)]
    training = marked_loss(loss, epoch.loss, epoch.outputs, data.training.labels)
    cost = mean_loss(guarded(loss), outputs[-1], data.test.labels)
    test = marked_loss(loss, cost, outputs[-1], data.test.labels)
    floored = isinstance(training, Floored), isinstance(test, Floored)
    return Record(
        epoch.number, training, test, on[0], on[1], on[2], falling_since, *floored
    )


def marked_loss(loss: Loss, cost: float, outputs: Vector, labels: Vector) -> float:
    chances = (a if y else 1 - a for a, y in zip(outputs, labels))
    return Floored(cost) if loss == CROSS_ENTROPY and min(chances) < FLOOR else cost


def in_turn(plan: Plan) -> Iterable[Outcome]:
    return starmap(follow, plan.items())


def conduct(
    experiments: Sequence[Experiment],
    train: Callable[[Plan], Iterable[Outcome]] = in_turn,
) -> Iterator[Results]:
    """Each experiment's results, as soon as `train` has given its runs."""
    plan: Plan = {}
    for experiment in experiments:
        for _, run in experiment.runs():
            plan.setdefault(run, set()).add(experiment.epochs)
    coming = zip(plan, train(plan))
    done: dict[Run, Outcome] = {}
    for experiment in experiments:
        results = Results(experiment.settings, {n: [] for n in experiment.losses})
        for named, run in experiment.runs():
            while run not in done:
                done.update([next(coming)])
            history, error = done[run]
            if experiment.epochs[-1] not in history:
                results = results._replace(error=error)
                break
            results.runs[named].append(history)
        yield results


def train_runs(settings: Settings, loss: Loss) -> list[History]:
    """For each run, its record at each reported epoch."""
    histories = []
    for number in range(1, settings.runs + 1):
        history, error = follow(Run(settings, loss, number), {settings.epochs})
        if error:
            raise error
        histories.append(history)
    return histories
