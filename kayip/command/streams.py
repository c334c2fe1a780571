"""A student's own stdout and stderr. Both lead to kayip's stderr, and neither is kayip's.

A file may close, detach or replace its streams. The usual cure for Turkish letters on
Windows, a new `TextIOWrapper` around `sys.stdout.buffer`, closes that buffer in the end.
"""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, Optional, TextIO

IN_SYS = vars(sys)


class Relay(io.RawIOBase):
    """Passes bytes on to a stream, and cannot be closed."""

    name = "<stderr>"

    def __init__(self) -> None:
        self.target: Optional[TextIO] = None
        self.descriptor: Optional[int] = None

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if self.target:
            self.target.write(str(data, "utf-8", "replace").replace("\r\n", "\n"))
            self.target.flush()
        return len(data)

    def fileno(self) -> int:
        """A copy of stderr's, which the student is free to close."""
        if self.descriptor is None:
            self.descriptor = os.dup(2)
        return self.descriptor

    def close(self) -> None:
        pass


class Streams:
    """In force between `enter` and `leave`. What the student puts in `sys` is kept."""

    def __init__(self) -> None:
        self.relay: Any = Relay()  # `TextIOWrapper`'s type asks for more than it needs
        self.given = self.own = tuple(self.new_stream() for _ in range(4))
        self.outer = streams_in_sys()

    def new_stream(self) -> TextIO:
        return io.TextIOWrapper(self.relay, "utf-8", "replace", write_through=True)

    def enter(self) -> None:
        self.relay.target, self.outer = sys.stderr, streams_in_sys()
        put_in_sys(self.own)

    def leave(self) -> None:
        self.own = streams_in_sys()
        put_in_sys(self.outer)
        if self.own != self.given:  # those of their own making may hold text back
            for stream in self.own:
                with suppress(Exception):  # it may be closed, or no stream at all
                    stream.flush()


def streams_in_sys() -> tuple[Any, ...]:
    """None for one that has been deleted."""
    get = IN_SYS.get
    return get("stdout"), get("stderr"), get("__stdout__"), get("__stderr__")


def put_in_sys(streams: tuple[Any, ...]) -> None:
    sys.stdout, sys.stderr, IN_SYS["__stdout__"], IN_SYS["__stderr__"] = streams


@contextmanager
def system_stdout_to_stderr() -> Iterator[None]:
    """For what goes past `sys.stdout`, such as the output of `os.system`.

    Both streams are put back afterwards, even if `open(1, "w")` has closed one.
    """
    copies = {}
    for number in 1, 2:
        with suppress(OSError):  # the command was started without it
            copies[number] = os.dup(number)
    # A terminal shows both anyway, and on Windows, Python 3.9 would lose its console.
    is_diverted = not os.isatty(1)
    if is_diverted:
        with suppress(OSError):
            os.dup2(2, 1)
    try:
        yield
    finally:
        for number, copy in copies.items():
            # To Windows, any two pipes are the same file.
            if (number == 1 and is_diverted) or not is_same_file(number, copy):
                os.dup2(copy, number)
            os.close(copy)


def is_same_file(number: int, copy: int) -> bool:
    try:
        return os.path.sameopenfile(number, copy)
    except OSError:
        return False
