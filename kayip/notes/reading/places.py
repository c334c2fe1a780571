"""A line that a message names: on a page, or in a file that the page includes."""

from typing import NamedTuple, Optional


class PageComment(NamedTuple):
    """A comment that holds only another page's path, and so brings in its sources."""

    path: str  # of the page on which it stands
    line: int
    words: str

    def __str__(self) -> str:
        return f"the comment `{self.words}` on line {self.line}"


class Place(NamedTuple):
    path: str  # of its file, as the command names it
    line: int
    included: str = ""  # that path from the page's folder, unless it is the page's own
    via: Optional[PageComment] = None  # without which that file would not count

    def __str__(self) -> str:
        if self.via:
            return f"line {self.line} of {self.included} via {self.via}"
        if self.included:
            return f"line {self.line} of {self.included}"
        return f"line {self.line}"

    def before_an_error(self) -> str:
        return f"{self.path}:{self.line}"
