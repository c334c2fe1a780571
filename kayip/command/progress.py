"""A line on the terminal that says how much of a long training is left."""

import sys
from math import ceil
from time import monotonic


class Progress:
    """Silent unless stderr is a terminal and the work takes over two seconds."""

    def __init__(self, total: int) -> None:
        self.total, self.done = total, 0  # epochs, over all the runs
        self.epochs: dict[int, int] = {}  # that each run has reached
        self.line = ""
        self.start, self.visible = monotonic(), sys.stderr and sys.stderr.isatty()

    def reach(self, run: int, epoch: int) -> None:
        self.done += epoch - self.epochs.get(run, 0)
        self.epochs[run] = epoch
        spent = monotonic() - self.start
        left = spent * (self.total - self.done) / max(self.done, 1)
        # The first second's pace is too unsteady to judge the whole by.
        if self.visible and spent > 1 and (spent + left > 2 or self.line):
            minutes, seconds = divmod(ceil(left), 60)
            share = 100 * self.done // self.total
            self.show(f"training: {share}%, {minutes}:{seconds:02} left")

    def show(self, line: str) -> None:
        """Replace the line; an empty one erases it."""
        if line != self.line:
            old, self.line = self.line, line  # first, so that Ctrl-C still erases it
            print(line.ljust(len(old)) + "\r", end="", file=sys.stderr, flush=True)
