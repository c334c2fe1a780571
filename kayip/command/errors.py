"""The error that the command reports in one line, with exit status 2."""

import sys


class UsageError(Exception):
    """Something that the user can put right."""


def say(message: object) -> None:
    if sys.stderr:  # when it is closed, `print` would write among the tables
        print("kayip:", " ".join(str(message).splitlines()), file=sys.stderr, flush=True)
