"""The error that the command reports in one line, with exit status 2."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Optional


class UsageError(Exception):
    """Something that the user can put right. Each of its arguments is one line."""


@contextmanager
def located(place: str, errors: Optional[list[str]] = None) -> Iterator[None]:
    """Put the place before an error. Given a list, add it to that, and go on."""
    try:
        yield
    except UsageError as error:
        message = f"{place}: {error}" if place else str(error)
        if errors is None:
            raise UsageError(message) from None
        errors.append(message)


def say(message: object) -> None:
    if sys.stderr:  # when it is closed, `print` would write among the tables
        print("kayip:", " ".join(str(message).splitlines()), file=sys.stderr, flush=True)
