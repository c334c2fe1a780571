"""The files that an address leads to: from a folder, and then from each one above."""

import os
import posixpath
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

Starts = tuple[str, ...]  # the folders at which a search starts, from the page's folder
AT_THE_PAGE = ("",)


class File(NamedTuple):
    path: str  # from the page's folder
    real_path: str
    is_above: bool  # whether the address fits only from a folder above

    def name(self) -> str:
        return posixpath.basename(self.path)


class Folder(NamedTuple):
    path: str  # from the page's folder
    whole_path: str
    is_above: bool


class FileSearch:
    """For one page. It tries each address, and never lists what a folder holds."""

    def __init__(self, page_path: str) -> None:
        self.page_folder = os.path.dirname(os.path.abspath(page_path))
        self.folders = cache(self.find_folders)  # many addresses have the same ones

    def find(self, address: str, starts: Starts = AT_THE_PAGE) -> list[File]:
        return self.find_behind([""], address, starts)

    def find_behind(
        self, prefixes: Iterable[str], address: str, starts: Starts
    ) -> list[File]:
        """Each prefix and start counts, so no stray file stands in for the right one."""
        return [
            file
            for prefix in prefixes
            for start in starts
            for file in self.find_from(start, prefix + address)
        ]

    def find_from(self, start: str, address: str) -> list[File]:
        """The nearest. For `/b.svg`, every one that fits."""
        folders, name = posixpath.split(address)
        found = []
        for folder in self.folders(start, folders):
            if os.path.isfile(file := os.path.join(folder.whole_path, name)):
                path = posixpath.normpath(posixpath.join(folder.path, name))
                found.append(File(path, os.path.realpath(file), folder.is_above))
                if not address.startswith("/"):
                    break
        return found

    def find_folders(self, start: str, address: str) -> list[Folder]:
        """The nearest comes first.

        `/sekil` starts at a site's root, which may be any folder on the way up, or the
        `static` in one of them, where Hugo keeps its files.
        """
        is_from_root = address.startswith("/")
        names = [f".{address}", f"static{address}"] if is_from_root else [address]
        nearest = Path(os.path.normpath(os.path.join(self.page_folder, start)))
        found = []
        for steps_up, base in enumerate([nearest, *nearest.parents]):
            for name in names:
                if os.path.isdir(folder := os.path.join(base, name)):
                    path = posixpath.join(start, "../" * steps_up + name)
                    found.append(Folder(path, folder, steps_up > 0))
        return found
