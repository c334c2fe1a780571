"""A line that a message names."""

from typing import NamedTuple


class Place(NamedTuple):
    path: str  # of its file, as the command names it
    line: int

    def __str__(self) -> str:
        return f"line {self.line}"

    def before_an_error(self) -> str:
        return f"{self.path}:{self.line}"
