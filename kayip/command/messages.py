"""What the command says on stderr: notes, and errors that the user can put right."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager


class UsageError(Exception):
    """Something that the user can put right. Each of its arguments is one line."""


class LineError(UsageError):
    """An error at a line inside a block, and not at the block's marker."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


@contextmanager
def located(place: str) -> Iterator[None]:
    """Put the place before an error."""
    try:
        yield
    except UsageError as error:
        raise UsageError(f"{place}: {error}") from None


def say(message: object) -> None:
    if sys.stderr:  # when it is closed, `print` would write among the tables
        print("kayip:", " ".join(str(message).splitlines()), file=sys.stderr, flush=True)


def say_notes(notes: Iterable[str]) -> None:
    """Things to know about a result, each once."""
    for note in dict.fromkeys(notes):
        say(f"note: {note}")
