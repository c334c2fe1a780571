"""Requests carried out, with processes, progress and the note about the floor."""

import select
import sys
from collections.abc import Iterable, Iterator
from functools import partial

from .experiments import Experiment, Lab, Results
from .losses import FLOOR
from .progress import Progress
from .report.request import Part, Request
from .workers import spread


class Runner:
    """Renders any of the requests that it was made for."""

    def __init__(self, requests: Iterable[Request], jobs: int, to_stdout: bool) -> None:
        self.lab = Lab(r.experiment(name) for r in requests for name in r.sections)
        self.progress = Progress(sum(job.length() for job in self.lab.jobs.values()))
        self.map = partial(spread, processes=jobs, advance=self.advance)
        self.to_stdout, self.floored = to_stdout, False

    def render(self, request: Request) -> Iterator[str]:
        return request.document(map(self.noted, request.parts(self.train)))

    def noted(self, part: Part) -> Part:
        self.floored |= part.floored
        return part

    def train(self, experiment: Experiment) -> Results:
        try:
            return self.lab.results(experiment, self.map)
        finally:
            self.progress.show("")

    def advance(self, epochs: int) -> None:
        self.progress.advance(epochs)
        if self.to_stdout and reader_is_gone():
            raise BrokenPipeError

    def finish(self) -> None:
        if self.floored:
            note = f"the {FLOOR} floor on probabilities lowered a cross-entropy loss"
            print(f"kayip: note: {note}", file=sys.stderr)


def reader_is_gone() -> bool:
    """Notices the end of `| head` now, not at the next table."""
    if not hasattr(select, "poll"):  # Windows
        return False
    stdout = select.poll()
    stdout.register(1, 0)
    return any(e & (select.POLLERR | select.POLLHUP) for _, e in stdout.poll(0))
