"""A page's file, with what it refers to."""

from typing import NamedTuple

from .pages import Page
from .places import Place
from .references import References


class PageFile(NamedTuple):
    page: Page
    references: References

    def place(self, line: int) -> Place:
        return Place(self.page.path, line)
