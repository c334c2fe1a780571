"""A page's own file, and those that it includes at any depth. They are only read."""

import os
import posixpath
from collections import deque
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from ...command.endings import format_of
from .file_search import File, FileSearch, Starts
from .graphics_path import Prefixes, in_force
from .includes import Include
from .pages import Page, load_included_page
from .places import Place
from .references import References, references_in


class PageFile(NamedTuple):
    page: Page
    references: References
    included: str = ""  # its path from the page's folder, unless it is the page's own
    graphics_path: Prefixes = ()  # that is in force here, from whichever file
    svg_path: Prefixes = ()

    def place(self, line: int) -> Place:
        return Place(self.page.path, line, self.included)

    def starts(self) -> Starts:
        r"""\input and Quarto keep the page's folder, but \subfile takes the file's."""
        return tuple(dict.fromkeys(["", posixpath.dirname(self.included)]))


class Reader:
    """Reads an included file once, however many of a course's pages include it."""

    def __init__(self, named_paths: Mapping[str, str]) -> None:
        self.named_paths = named_paths  # of the command's own files, by their real paths
        self.read = cache(read_included)

    def files_of(self, page: Page, search: FileSearch) -> list[PageFile]:
        """Its own comes first. Each comes once, so a circle does no harm."""
        own = PageFile(page, references_in(page))
        files, waiting, seen = [], deque([own]), {os.path.realpath(page.path)}
        while waiting:
            files.append(includer := waiting.popleft())
            for file, is_latex in included_by(includer, search):
                if file.real_path not in seen:
                    seen.add(file.real_path)
                    waiting.append(self.page_file(page, file, is_latex))
        return with_paths_in_force(files)

    def page_file(self, page: Page, file: File, is_latex: bool) -> PageFile:
        unnamed = os.path.normpath(os.path.join(os.path.dirname(page.path), file.path))
        path = self.named_paths.get(file.real_path, unnamed)
        return PageFile(*self.read(path, file.real_path, is_latex), file.path)


def read_included(path: str, real_path: str, is_latex: bool) -> tuple[Page, References]:
    page = load_included_page(path, real_path, is_latex)
    return page, references_in(page)


def included_by(includer: PageFile, search: FileSearch) -> Iterator[tuple[File, bool]]:
    """Each with whether it is LaTeX. An SVG file counts as a figure, and not here."""
    for include in includer.references.includes:
        for file in files_meant_by(include, includer.starts(), search):
            if format_of(file.path) != "svg":
                yield file, include.is_latex


def files_meant_by(include: Include, starts: Starts, search: FileSearch) -> list[File]:
    for address in include.addresses:
        if found := search.find(address, starts):
            return found
    return []


def with_paths_in_force(files: list[PageFile]) -> list[PageFile]:
    graphics_paths = in_force([file.references.graphics_path for file in files])
    svg_paths = in_force([file.references.svg_path for file in files])
    return [
        file._replace(graphics_path=graphics_path, svg_path=svg_path)
        for file, graphics_path, svg_path in zip(files, graphics_paths, svg_paths)
    ]
