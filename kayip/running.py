"""Requests carried out, with processes, progress and the note about the floor."""

import select
import sys
from collections.abc import Iterable, Iterator
from functools import partial

from .experiments import Experiment, Lab, Results
from .losses import FLOOR
from .progress import Progress
from .report.sections import Request
from .workers import spread


class Runner:
    """Renders any of the requests that it was made for."""

    def __init__(self, requests: Iterable[Request], processes: int) -> None:
        self.lab = Lab(r.experiment(name) for r in requests for name in r.sections)
        self.progress = Progress(sum(job.length() for job in self.lab.jobs.values()))
        self.map = partial(spread, processes=processes, advance=self.advance)
        self.floored = False

    def render(self, request: Request) -> Iterator[str]:
        for piece, floored in request.render(self.train):
            self.floored |= floored
            yield piece

    def train(self, experiment: Experiment) -> Results:
        try:
            return self.lab.results(experiment, self.map)
        finally:
            self.progress.show("")

    def advance(self, epochs: int) -> None:
        self.progress.advance(epochs)
        if hasattr(select, "poll"):  # notice `| head` now, not at the next table
            stdout = select.poll()
            stdout.register(1, 0)
            if any(e & (select.POLLERR | select.POLLHUP) for _, e in stdout.poll(0)):
                raise BrokenPipeError

    def finish(self) -> None:
        if self.floored:
            note = f"the {FLOOR} floor on probabilities lowered a cross-entropy loss"
            print(f"kayip: note: {note}", file=sys.stderr)
