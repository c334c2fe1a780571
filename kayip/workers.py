"""Jobs spread over processes, none of which outlives the command."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import Any, Callable

from .experiments import History, Job

epochs_done: Any = None  # in a worker: the counter that it shares with the command


def spread(
    follow: Callable[..., History],
    jobs: list[Job],
    processes: int,
    advance: Callable[[int], None],
) -> list[History]:
    """A `map` that keeps telling `advance` how many more epochs are done."""
    processes = min(processes, len(jobs))
    if processes <= 1:
        return [follow(job, tick=lambda: advance(1)) for job in jobs]
    with interrupts_held():  # apart from the pool's: under spawn, this call ends the hold
        counter: Any = multiprocessing.Value("q")
    with ExitStack() as stack:  # leaving it, for any reason, ends the workers
        with interrupts_held():
            pool = stack.enter_context(multiprocessing.Pool(processes, start, [counter]))
        workers = multiprocessing.active_children()
        pending = pool.imap(partial(follow, tick=tick), jobs)
        histories: list[History] = []
        told = 0
        while len(histories) < len(jobs):
            with suppress(multiprocessing.TimeoutError):
                histories.append(pending.next(timeout=0.1))
            if sum(worker.is_alive() for worker in workers) < processes:
                raise ChildProcessError("a training process was killed")
            done = counter.get_obj().value
            advance(done - told)
            told = done
    return histories


@contextmanager
def interrupts_held() -> Iterator[None]:
    """Put off Ctrl-C: an import can swallow it, and a new worker prints a traceback."""
    mask = getattr(signal, "pthread_sigmask", lambda *_: None)  # Windows has none
    mask(getattr(signal, "SIG_BLOCK", 0), [signal.SIGINT])
    try:
        yield
    finally:
        mask(getattr(signal, "SIG_UNBLOCK", 0), [signal.SIGINT])


def start(counter: Any) -> None:
    global epochs_done
    epochs_done = counter
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the command answers Ctrl-C
    threading.Thread(target=exit_with_parent, daemon=True).start()


def exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def tick() -> None:
    with epochs_done.get_lock():
        epochs_done.value += 1
