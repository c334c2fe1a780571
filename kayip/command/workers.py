"""Runs spread over processes, none of which outlives the command.

Each worker has a pipe of its own and shares no lock. So a dead worker cannot hang the
others, and the system needs no semaphores.
"""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from importlib import import_module
from time import monotonic
from typing import Any, Callable

from ..runs import HistoryOrError, Run, train_run
from .homework import Address, fingerprint
from .messages import UsageError, say_notes

MOST_WORKERS = 61  # Windows cannot wait for more processes at once
REPORT_EVERY = 0.1  # seconds


def cores() -> int:
    """Those that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def train_in_workers(
    runs: Sequence[Run],
    processes: int,
    on_epoch: Callable[[int, int], None],
    homework: Sequence[Address],
) -> Generator[tuple[Run, list[HistoryOrError]], None, None]:
    """Each run as it ends. `on_epoch` hears a run's place in `runs`, and its epoch."""
    waiting = deque(enumerate(runs))
    with ExitStack() as stack:  # leaving it, for any reason, ends the workers
        idle = start_workers(min(processes, len(runs), MOST_WORKERS), stack)
        if idle and not all(have_the_same_loss(idle, address) for address in homework):
            stack.close()
            idle = []
        if not idle:
            for index, run in waiting:
                yield run, train_run(run, partial(on_epoch, index))
            return
        wait = import_module("multiprocessing.connection").wait
        busy: dict[Any, tuple[int, Run]] = {}  # by the worker's pipe
        while waiting or busy:
            try:
                while idle and waiting:
                    pipe = idle.pop()
                    index, run = waiting.popleft()
                    pipe.send(run)
                    busy[pipe] = index, run
                reports = [(pipe, pipe.recv()) for pipe in wait(list(busy))]
            except (EOFError, OSError):
                raise UsageError("a training process was killed") from None
            for pipe, (epoch, histories) in reports:
                index, run = busy[pipe]
                on_epoch(index, epoch)
                if histories:
                    del busy[pipe]
                    idle.append(pipe)
                    yield run, histories


def start_workers(count: int, stack: ExitStack) -> list[Any]:
    """A pipe to each new worker. A count of 1 starts none, and nor can some systems."""
    if count == 1:
        return []
    pipes = []
    with suppress(ImportError, OSError):
        for _ in range(count):
            if os.name == "posix" and multiprocessing.get_start_method() != "fork":
                with interrupts_held():  # on its own, since it ends the hold
                    import_module("multiprocessing.resource_tracker").ensure_running()
            with interrupts_held():
                ours, theirs = multiprocessing.Pipe()
                stack.callback(ours.close)
                with theirs:
                    worker = multiprocessing.Process(target=serve, args=[theirs])
                    worker.daemon = True
                    worker.start()
                stack.callback(worker.join)
                stack.callback(worker.kill)
            pipes.append(ours)
    return pipes


def have_the_same_loss(pipes: Sequence[Any], address: Address) -> bool:
    """Whether each worker has the loss that was checked. If not, a note says so.

    Except where it is forked, a worker runs the student's file again. It draws other
    random numbers, and has no keyboard to read.
    """
    with suppress(EOFError, OSError):  # the file has ended a worker
        for pipe in pipes:
            pipe.send(address)
        checked = fingerprint(address)
        if all(pipe.recv() == checked for pipe in pipes):
            return True
    note = (
        f"{address.path} does not give the same {address.name} when it is run again, "
        "as with input() or unseeded random numbers: training with --jobs 1"
    )
    say_notes([note])
    return False


@contextmanager
def interrupts_held() -> Iterator[None]:
    """Put off Ctrl-C: an import can swallow it, and a new worker prints a traceback."""
    mask = getattr(signal, "pthread_sigmask", lambda *_: None)  # Windows has none
    mask(getattr(signal, "SIG_BLOCK", 0), [signal.SIGINT])
    try:
        yield
    finally:
        mask(getattr(signal, "SIG_UNBLOCK", 0), [signal.SIGINT])


def serve(pipe: Any) -> None:
    """In a worker: train each run that comes, or give the fingerprint of a loss."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the command answers Ctrl-C
    threading.Thread(target=exit_with_parent, daemon=True).start()
    reached, due = 0, 0.0

    def on_epoch(epoch: int) -> None:
        nonlocal reached, due
        reached = epoch
        if monotonic() > due:
            pipe.send((epoch, None))
            due = monotonic() + REPORT_EVERY

    with suppress(EOFError, OSError):  # the command has gone
        while True:
            task = pipe.recv()
            if isinstance(task, Address):
                pipe.send(fingerprint(task))
            else:
                histories = train_run(task, on_epoch)
                pipe.send((reached, histories))


def exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
