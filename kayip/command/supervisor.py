"""Sees the training through: plans the runs, hands them to workers, shows progress."""

import select
import sys
from collections.abc import Generator, Sequence
from contextlib import closing

from ..experiments import Experiment, Results
from ..runs import gather_results, plan_runs
from .homework import Address
from .progress import Progress
from .workers import train_in_workers


def train_with_progress(
    experiments: Sequence[Experiment],
    jobs: int,
    homework: Sequence[Address] = (),
    for_stdout: bool = False,
) -> Generator[Results[object], None, None]:
    """Each experiment's results in turn.

    This is lazy: calling it trains nothing. The training starts when the first results
    are asked for, and closing the generator ends it.
    """
    runs = plan_runs(experiments)
    progress = Progress(total=sum(run.last_epoch() for run in runs))

    def on_epoch(run: int, epoch: int) -> None:
        progress.reach(run, epoch)
        if for_stdout and reader_is_gone():
            raise BrokenPipeError

    try:
        with closing(train_in_workers(runs, jobs, on_epoch, homework)) as trained:
            for results in gather_results(experiments, trained):
                progress.show("")
                yield results
    finally:
        progress.show("")


def reader_is_gone() -> bool:
    """Notices the end of `| head` now, not at the next table."""
    if not hasattr(select, "poll") or sys.stdout is not sys.__stdout__:
        return False  # Windows, or a caller that collects the output itself
    stdout = select.poll()
    stdout.register(1, 0)
    return any(e & (select.POLLERR | select.POLLHUP) for _, e in stdout.poll(0))
