"""Experiments carried out for the command: in processes, and with a progress line."""

import select
import sys
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, closing

from ..experiments import Experiment, Outcome, Plan, Results, conduct, length
from .progress import Progress
from .workers import spread


def carried_out(
    experiments: Sequence[Experiment], jobs: int, to_stdout: bool = False
) -> Generator[Results, None, None]:
    """Each one's results in turn. Closing the generator ends the training."""
    progress = Progress()

    def tell(run: int, epoch: int) -> None:
        progress.reach(run, epoch)
        if to_stdout and reader_is_gone():
            raise BrokenPipeError

    def train(plan: Plan) -> Iterator[Outcome]:
        progress.total = sum(map(length, plan.values()))
        return stack.enter_context(closing(spread(plan, jobs, tell)))

    with ExitStack() as stack:
        stack.callback(progress.show, "")
        for results in conduct(experiments, train):
            progress.show("")
            yield results


def reader_is_gone() -> bool:
    """Notices the end of `| head` now, not at the next table."""
    if not hasattr(select, "poll") or sys.stdout is not sys.__stdout__:
        return False  # Windows, or a caller that collects the output itself
    stdout = select.poll()
    stdout.register(1, 0)
    return any(e & (select.POLLERR | select.POLLHUP) for _, e in stdout.poll(0))
