"""A line that a message names: on a page, or in a file that the page includes."""

from typing import NamedTuple


class Place(NamedTuple):
    path: str  # of its file, as the command names it
    line: int
    included: str = ""  # that path from the page's folder, unless it is the page's own

    def __str__(self) -> str:
        if self.included:
            return f"line {self.line} of {self.included}"
        return f"line {self.line}"

    def before_an_error(self) -> str:
        return f"{self.path}:{self.line}"
