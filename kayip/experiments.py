"""Settings in, named results out, with no run trained twice."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from math import inf
from typing import Callable, NamedTuple

from .checks import DivergenceError
from .losses import CROSS_ENTROPY, FLOOR, Loss
from .network import Vector, make_network
from .settings import Settings
from .subscribers import make_data
from .training import Epoch, Score, descend, mean_loss, predict, tally

shared_data = lru_cache(maxsize=1)(make_data)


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


History = dict[int, Record]  # by epoch
Results = dict[Loss, list[History]]  # a history for each run


class Run(NamedTuple):
    settings: Settings
    loss: Loss
    number: int


class Job(NamedTuple):
    """A run, and each list of epochs that is wanted from it."""

    run: Run
    wanted: set[Sequence[int]]

    def length(self) -> int:
        return max(epochs[-1] for epochs in self.wanted)


def follow(job: Job, tick: Callable[[], None] = lambda: None) -> History:
    """Train one run and record its wanted epochs. `tick` is called at every epoch."""
    settings, loss, number = job.run
    data = shared_data(settings.seed, settings.rows)
    sizes = [len(data.training.rows[0]), *settings.hidden, 1]
    start = make_network(sizes, settings.seed + number, settings.output_bias)
    wanted = {epoch for epochs in job.wanted for epoch in epochs}
    history, previous, falling_since = {}, inf, 1
    for epoch in descend(start, data.training, loss, settings.step, job.length()):
        if epoch.loss >= previous:
            falling_since = epoch.number
        previous = epoch.loss
        if epoch.number in wanted:
            try:
                history[epoch.number] = record(job.run, epoch, falling_since)
            except OverflowError:  # held-out rows can overflow before training rows do
                raise DivergenceError(epoch.number) from None
        tick()
    return history


def record(run: Run, epoch: Epoch, falling_since: int) -> Record:
    data = shared_data(run.settings.seed, run.settings.rows)
    outputs = [predict(epoch.network, examples.rows) for examples in data]
    training, validation, test = (
        tally(predicted, examples.labels, run.settings.threshold)
        for predicted, examples in zip(outputs, data)
    )
    test_outputs = outputs[-1]
    return Record(
        epoch.number,
        epoch.loss,
        mean_loss(run.loss, test_outputs, data.test.labels),
        training,
        validation,
        test,
        falling_since,
        floored(run.loss, epoch.outputs, data.training.labels),
        floored(run.loss, test_outputs, data.test.labels),
    )


def floored(loss: Loss, outputs: Vector, labels: Vector) -> bool:
    chances = (a if y else 1 - a for a, y in zip(outputs, labels))
    return loss == CROSS_ENTROPY and min(chances) < FLOOR


class Experiment(NamedTuple):
    """Each loss from the same starts, recorded at these epochs, in rising order."""

    settings: Settings
    losses: Sequence[Loss]
    epochs: Sequence[int]

    def runs(self, loss: Loss) -> list[Run]:
        # Which epochs are reported, and how many runs there are, changes no run.
        common = replace(self.settings, epochs=Settings.epochs, runs=Settings.runs)
        return [Run(common, loss, k) for k in range(1, self.settings.runs + 1)]


class Lab:
    """Told of all experiments first, it trains a run once for all that share it."""

    def __init__(self, experiments: Iterable[Experiment]) -> None:
        self.jobs: dict[Run, Job] = {}
        self.done: dict[Run, History] = {}
        for experiment in experiments:
            for loss in experiment.losses:
                for run in experiment.runs(loss):
                    job = self.jobs.setdefault(run, Job(run, set()))
                    job.wanted.add(experiment.epochs)

    def results(
        self, experiment: Experiment, map: Callable[..., Iterable[History]] = map
    ) -> Results:
        """Train whatever is still missing, through the caller's `map`."""
        runs = {loss: experiment.runs(loss) for loss in experiment.losses}
        jobs = [self.jobs[r] for loss in runs for r in runs[loss] if r not in self.done]
        jobs.sort(key=Job.length, reverse=True)  # so that processes finish together
        self.done.update(zip([job.run for job in jobs], map(follow, jobs)))
        return {loss: [self.done[run] for run in runs[loss]] for loss in runs}


def train_runs(settings: Settings, loss: Loss) -> list[History]:
    """For each run, its record at each reported epoch."""
    experiment = Experiment(settings, [loss], settings.epochs)
    return Lab([experiment]).results(experiment)[loss]
