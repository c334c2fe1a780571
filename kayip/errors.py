"""The error that the command reports in one line, with exit status 2."""


class UsageError(Exception):
    """Something that the user can put right."""
