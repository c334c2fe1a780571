"""The runs that some experiments need: each planned once, trained, and shared out."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf
from typing import Any, Callable, NamedTuple, Optional, Union

from .experiments import Experiment, Results
from .library.checked_model import descend
from .library.exceptions import (
    DivergenceError,
    LossError,
    TrainingError,
    overflow_as_divergence,
)
from .losses import Loss
from .network import make_network
from .records import Moment, Record, data_for, record
from .settings import Settings

HistoryOrError = Union[dict[int, Any], TrainingError]


class Run(NamedTuple):
    """One network, trained under one loss from one start."""

    settings: Settings
    loss: Loss
    number: int  # from 1; it chooses the start
    experiments: Sequence[Experiment]  # that share it

    def last_epoch(self) -> int:
        return max(experiment.epochs[-1] for experiment in self.experiments)


def plan_runs(experiments: Sequence[Experiment]) -> list[Run]:
    """Each run once, in the order in which the experiments need them."""
    wanted_by: dict[tuple[Settings, Loss, int], list[Experiment]] = defaultdict(list)
    for experiment in dict.fromkeys(experiments):
        settings = replace(  # these three change no run, so they are left as by default
            experiment.settings,
            epochs=Settings.epochs,
            runs=Settings.runs,
            miss_cost=Settings.miss_cost,
        )
        for named in experiment.losses:
            for number in experiment.run_numbers():
                wanted_by[settings, named.loss, number].append(experiment)
    return [Run(*run, sharers) for run, sharers in wanted_by.items()]


def moments(run: Run) -> Iterator[Moment]:
    """The run after each of its epochs."""
    settings, loss = run.settings, run.loss
    examples = data_for(settings).training
    sizes = [len(examples.rows[0]), *settings.hidden, 1]
    seed = settings.seed + run.number
    start = make_network(sizes, seed, settings.output_bias)
    previous_loss, falling_since = inf, 1
    for epoch in descend(start, examples, loss, settings.step, run.last_epoch()):
        if epoch.loss >= previous_loss:
            falling_since = epoch.number
        previous_loss = epoch.loss
        yield Moment(settings, loss, epoch, falling_since)


def train_run(
    run: Run, on_epoch: Callable[[int], None] = lambda number: None
) -> list[HistoryOrError]:
    """For each of the run's experiments, its history or the error that cut it short."""
    # The epochs are pooled by measure, so that nothing is measured twice.
    due: dict[Callable[[Moment], Any], set[int]] = defaultdict(set)
    for experiment in run.experiments:
        due[experiment.measure].update(experiment.epochs)
    measured = {}
    error: Optional[TrainingError] = None
    try:
        for moment in moments(run):
            number = moment.epoch.number
            with overflow_as_divergence(number):  # held-out rows can overflow first
                for measure, epochs in due.items():
                    if number in epochs:
                        measured[measure, number] = measure(moment)
            on_epoch(number)
    except (DivergenceError, LossError) as raised:
        error = raised

    def history(experiment: Experiment) -> HistoryOrError:
        measure, epochs = experiment.measure, experiment.epochs
        if error and (measure, epochs[-1]) not in measured:
            return error
        return {number: measured[measure, number] for number in epochs}

    return list(map(history, run.experiments))


def gather_results(
    experiments: Sequence[Experiment],
    trained: Iterator[tuple[Run, list[HistoryOrError]]],
) -> Iterator[Results[Any]]:
    """Each experiment's results, as soon as its own runs have been trained."""
    arrived: dict[tuple[Experiment, Loss, int], HistoryOrError] = {}

    def wait_for(experiment: Experiment, loss: Loss, number: int) -> HistoryOrError:
        while (experiment, loss, number) not in arrived:
            run, histories = next(trained)
            for sharer, history in zip(run.experiments, histories):
                arrived[sharer, run.loss, run.number] = history
        return arrived[experiment, loss, number]

    def results_of(experiment: Experiment) -> Results[Any]:
        results: Results[Any] = Results(experiment.settings, {})
        for named in experiment.losses:
            results.runs[named] = []
            for number in experiment.run_numbers():
                history = wait_for(experiment, named.loss, number)
                if isinstance(history, Exception):
                    return replace(results, error=history)
                results.runs[named].append(history)
        return results

    for experiment in experiments:
        yield results_of(experiment)


def train_experiments(experiments: Sequence[Experiment]) -> Iterator[Results[Any]]:
    """Each experiment's results, with the runs trained in turn in this process."""
    trained = ((run, train_run(run)) for run in plan_runs(experiments))
    return gather_results(experiments, trained)


def train_runs(settings: Settings, loss: Loss) -> list[dict[int, Record]]:
    """For each run, its record at each reported epoch."""
    if not isinstance(settings, Settings):
        raise ValueError("settings must be a Settings, such as Settings(epochs=[25])")
    experiment = Experiment(settings, (), settings.epochs, record)
    histories = []
    for number in experiment.run_numbers():
        (history,) = train_run(Run(settings, loss, number, [experiment]))
        if isinstance(history, Exception):
            raise history
        histories.append(history)
    return histories
