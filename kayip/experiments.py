"""Settings and losses in, results out, with no run trained twice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, Optional, TypeVar

from .library.errors import DivergenceError
from .runs import Outcome, Run, Watch, train_run
from .settings import NamedLoss, Settings

Measured = TypeVar("Measured")  # what a section takes from each epoch, such as a Record
Plan = dict[Run, set[Watch]]
Outcomes = Iterator[tuple[Run, Outcome]]


class Experiment(NamedTuple):
    """Each loss from the same starts. With no epoch to watch, nothing is trained."""

    settings: Settings
    losses: Sequence[NamedLoss]
    watch: Watch

    def runs(self) -> list[tuple[NamedLoss, Run]]:
        common = replace(  # these change no run, so runs that differ in them are one
            self.settings,
            epochs=Settings.epochs,
            runs=Settings.runs,
            miss_cost=Settings.miss_cost,
        )
        numbers = range(1, self.settings.runs + 1) if self.watch.epochs else []
        return [(n, Run(common, n.loss, k)) for n in self.losses for k in numbers]


@dataclass(frozen=True)
class Results(Generic[Measured]):
    settings: Settings
    runs: dict[NamedLoss, list[dict[int, Measured]]]  # each run's history, by epoch
    error: Optional[DivergenceError] = None  # if so, the runs are not all there

    def numbered_runs(self) -> Iterator[tuple[NamedLoss, int, dict[int, Measured]]]:
        for named, histories in self.runs.items():
            for number, history in enumerate(histories, 1):
                yield named, number, history


def make_plan(experiments: Sequence[Experiment]) -> Plan:
    """Each run once, with all that the experiments want from it."""
    plan: Plan = {}
    for experiment in experiments:
        for _, run in experiment.runs():
            plan.setdefault(run, set()).add(experiment.watch)
    return plan


def train_in_turn(plan: Plan) -> Outcomes:
    for run, watches in plan.items():
        yield run, train_run(run, watches)


def gather_results(
    experiments: Sequence[Experiment], outcomes: Outcomes
) -> Iterator[Results[object]]:
    """Each experiment's results, as soon as its own runs are among the outcomes."""
    finished: dict[Run, Outcome] = {}
    for experiment in experiments:
        measure, epochs = experiment.watch
        results: Results[object] = Results(
            experiment.settings, {named: [] for named in experiment.losses}
        )
        for named, run in experiment.runs():
            while run not in finished:
                trained, outcome = next(outcomes)
                finished[trained] = outcome
            history = finished[run].histories[measure]
            if epochs[-1] not in history:
                results = replace(results, error=finished[run].error)
                break
            results.runs[named].append({epoch: history[epoch] for epoch in epochs})
        yield results
