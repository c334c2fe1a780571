"""Runs spread over processes, none of which outlives the command.

Each worker has a pipe of its own and shares no lock. So a dead worker cannot hang the
others, and the system needs no semaphores.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from importlib import import_module
from time import monotonic
from typing import Any, Callable

from ..experiments import Outcome, Plan, follow
from .errors import UsageError

MOST = 61  # Windows cannot wait for more processes at once
BEAT = 0.1  # seconds between a worker's reports


def cores() -> int:
    """Those that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def spread(
    plan: Plan, processes: int, tell: Callable[[int, int], None]
) -> Generator[Outcome, None, None]:
    """The outcomes, in order. `tell` hears which run has reached which epoch."""
    jobs = list(plan.items())
    with ExitStack() as stack:  # leaving it, for any reason, ends the workers
        idle = start(min(processes, len(jobs), MOST), stack)
        if not idle:
            yield from (follow(*job, partial(tell, i)) for i, job in enumerate(jobs))
            return
        wait = import_module("multiprocessing.connection").wait
        busy: dict[Any, int] = {}
        done: dict[int, Outcome] = {}
        sent = 0
        for index in range(len(jobs)):
            while index not in done:
                try:
                    while idle and sent < len(jobs):
                        idle[-1].send(jobs[sent])
                        busy[idle.pop()], sent = sent, sent + 1
                    news = [(pipe, pipe.recv()) for pipe in wait(list(busy))]
                except (EOFError, OSError):
                    raise UsageError("a training process was killed") from None
                for pipe, (epoch, outcome) in news:
                    tell(busy[pipe], epoch)
                    if outcome:
                        done[busy.pop(pipe)] = outcome
                        idle.append(pipe)
            yield done.pop(index)


def start(count: int, stack: ExitStack) -> list[Any]:
    """A pipe to each new worker. A count of 1 starts none, and nor can some systems."""
    pipes = []
    with suppress(ImportError, OSError):
        for _ in range(count if count > 1 else 0):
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
    """In a worker: train each run that comes, and report on the way."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the command answers Ctrl-C
    threading.Thread(target=exit_with_parent, daemon=True).start()
    reached, due = 0, 0.0

    def tick(epoch: int) -> None:
        nonlocal reached, due
        reached = epoch
        if monotonic() > due:
            pipe.send((epoch, None))
            due = monotonic() + BEAT

    with suppress(EOFError, OSError):  # the command has gone
        while True:
            run, wanted = pipe.recv()
            outcome = follow(run, wanted, tick)
            pipe.send((reached, outcome))


def exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
