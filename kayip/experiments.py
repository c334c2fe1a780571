"""What a section asks for, and what it gets back.

This is the way from `python -m kayip compare trace` to its two tables.

1. What is asked for. `command/interpret.py` turns the arguments into a
   `Request`, and `Request.experiments` makes an `Experiment` for each section:

       compare   both losses     runs 1 and 2   epochs 25 and 100
       trace     cross-entropy   runs 1 and 2   epochs 10, 25, 50, 100 and 200

2. What is trained. A `Run` is one network: one loss, from one start. The two
   experiments ask for six, but both want the cross-entropy runs, so
   `runs.plan_runs` lists four. `runs.train_run` trains each once, as far as any
   of its experiments needs: cross-entropy to epoch 200, squared error to 100.
   The command does this in several processes (`command/supervisor.py`), and
   lazily: nothing is trained until step 4 asks for the first results.

3. What is measured. At an epoch that an experiment wants, its `measure` is
   shown the run as it stands, a `Moment`. Both of these sections use
   `records.record`, which keeps the losses and the scores in a `Record`.

4. What each section gets back. `runs.gather_results` gives each experiment its
   `Results`, with only its own losses, runs and epochs. In `compare`,
   `results.runs[loss][0][25]` is the `Record` of run 1 at epoch 25. The
   section's `tables` makes tables of them, and `report/document.py` writes
   those in the format that was asked for.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Callable, Generic, NamedTuple, Optional, TypeVar

from .library.exceptions import TrainingError
from .records import Moment
from .settings import NamedLoss, Settings

Measured = TypeVar("Measured")  # what a section's `measure` gives, such as a Record


class Experiment(NamedTuple):
    """Each loss from the same starts, and what to measure at which epochs."""

    settings: Settings
    losses: Sequence[NamedLoss]
    epochs: Sequence[int]  # in rising order
    measure: Callable[[Moment], Any]

    def run_numbers(self) -> range:
        """With no epoch to measure, as in `gradients`, nothing is trained."""
        return range(1, self.settings.runs + 1) if self.epochs else range(0)


@dataclass(frozen=True)
class Results(Generic[Measured]):
    """For each loss, a history of each run: what was measured, by epoch."""

    settings: Settings
    runs: dict[NamedLoss, list[dict[int, Measured]]]
    error: Optional[TrainingError] = None  # if so, the runs are not all there

    def numbered_runs(self) -> Iterator[tuple[NamedLoss, int, dict[int, Measured]]]:
        """Each run's loss, its number from 1, and its history."""
        for named, histories in self.runs.items():
            for number, history in enumerate(histories, 1):
                yield named, number, history

    def at_printed_epochs(self) -> "Results[Measured]":
        """Without the epochs between, which were measured only to draw a curve."""
        printed = self.settings.epochs
        runs = {
            named: [{epoch: history[epoch] for epoch in printed} for history in histories]
            for named, histories in self.runs.items()
        }
        return replace(self, runs=runs)
