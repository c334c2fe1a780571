"""A page's own file, and those that it includes at any depth. They are only read."""

import os
import posixpath
from collections import deque
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple, Optional

from ...command.endings import format_of
from ..reading.pages import Page, load_included_page
from ..reading.places import PageComment, Place
from .file_search import File, FileSearch, Starts
from .graphics_path import Prefixes, in_force
from .includes import Include
from .references import References, references_in
from .svg_addresses import as_path


class PageFile(NamedTuple):
    page: Page
    references: References
    included: str = ""  # its path from the page's folder, unless it is the page's own
    root: str = ""  # the page's folder, or that of the page that a comment names
    via: Optional[PageComment] = None  # that comment
    graphics_path: Prefixes = ()  # that is in force here, from whichever file
    svg_path: Prefixes = ()

    def place(self, line: int) -> Place:
        return Place(self.page.path, line, self.included, self.via)

    def starts(self) -> Starts:
        r"""\input and Quarto keep the page's folder, but \subfile takes the file's."""
        return tuple(dict.fromkeys([self.root, posixpath.dirname(self.included)]))


class Wanted(NamedTuple):
    """A file that is found, but not yet read."""

    file: File
    is_latex: bool
    root: str
    via: Optional[PageComment]


class Reader:
    """Reads an included file once, however many of a course's pages include it."""

    def __init__(self, named_paths: Mapping[str, str]) -> None:
        self.named_paths = named_paths  # of the command's own files, by their real paths
        self.read = cache(read_included)

    def files_of(self, page: Page, search: FileSearch) -> list[PageFile]:
        """Its own comes first. Each comes once, so a circle does no harm.

        Only its own comments name pages, or each week would bring all the earlier ones.
        """
        own = PageFile(page, references_in(page))
        files, seen = [own], {os.path.realpath(page.path)}
        for first_ones in included_by(own, search), named_in_comments_of(own, search):
            waiting = deque(first_ones)
            while waiting:
                wanted = waiting.popleft()
                if wanted.file.real_path not in seen:
                    seen.add(wanted.file.real_path)
                    files.append(self.page_file(page, wanted))
                    waiting += included_by(files[-1], search)
        return with_paths_in_force(files)

    def page_file(self, page: Page, wanted: Wanted) -> PageFile:
        file, is_latex, root, via = wanted
        unnamed = os.path.normpath(os.path.join(os.path.dirname(page.path), file.path))
        path = self.named_paths.get(file.real_path, unnamed)
        its_page, references = self.read(path, file.real_path, is_latex)
        return PageFile(its_page, references, file.path, root, via)


def read_included(path: str, real_path: str, is_latex: bool) -> tuple[Page, References]:
    page = load_included_page(path, real_path, is_latex)
    return page, references_in(page)


def included_by(includer: PageFile, search: FileSearch) -> Iterator[Wanted]:
    for include in includer.references.includes:
        for file in files_meant_by(include, includer.starts(), search):
            yield Wanted(file, include.is_latex, includer.root, includer.via)


def named_in_comments_of(own: PageFile, search: FileSearch) -> Iterator[Wanted]:
    """Each is a page of its own, so its addresses start only at its own folder."""
    for comment in own.references.pages_in_comments:
        include = Include((comment.words, as_path(comment.words)))
        via = PageComment(own.page.path, comment.line, comment.words)
        for file in files_meant_by(include, own.starts(), search):
            yield Wanted(file, include.is_latex, posixpath.dirname(file.path), via)


def files_meant_by(include: Include, starts: Starts, search: FileSearch) -> list[File]:
    """An SVG file counts as a figure, and not here."""
    for address in include.addresses:
        if found := search.find(address, starts):
            return [file for file in found if format_of(file.path) != "svg"]
    return []


def with_paths_in_force(files: list[PageFile]) -> list[PageFile]:
    graphics_paths = in_force([file.references.graphics_path for file in files])
    svg_paths = in_force([file.references.svg_path for file in files])
    return [
        file._replace(graphics_path=graphics_path, svg_path=svg_path)
        for file, graphics_path, svg_path in zip(files, graphics_paths, svg_paths)
    ]
