"""The files of a course: those named, those in a folder, those that fit a pattern."""

import glob
import os
import stat
from collections.abc import Iterator
from typing import Callable

from ..command.endings import format_of
from ..command.messages import UsageError
from .outside.svg_addresses import ENDING_OF_A_COPY

SEARCHED_FORMATS = ("markdown", "latex", "svg")
LITTER = ("._", ".#")  # what macOS and Emacs leave beside a file


def files_named_by(word: str, warn: Callable[[str], None]) -> Iterator[str]:
    paths = [word]
    if not os.path.lexists(word) and glob.escape(word) != word:  # as Windows leaves it
        paths = sorted(glob.glob(word, recursive=True))
    if not paths:
        raise UsageError(f"no file fits {word}")
    for path in paths:
        for file in files_in_folder(path) if os.path.isdir(path) else [path]:
            if file == word or not is_pipe_or_dangling(file):
                yield file
            else:
                warn(f"{file} is a pipe or a link to nothing, and was not read")


def is_pipe_or_dangling(path: str) -> bool:
    """A file that may not be read is neither, so that reading it reports the cause."""
    try:
        return not stat.S_ISREG(os.stat(path).st_mode)
    except OSError as error:
        return not isinstance(error, PermissionError)


def files_in_folder(top: str) -> Iterator[str]:
    unreadable: list[OSError] = []
    for folder, below, names in os.walk(top, onerror=unreadable.append):
        below[:] = sorted(name for name in below if not name.startswith("."))
        for name in sorted(names):
            if format_of(name) in SEARCHED_FORMATS and not name.startswith(LITTER):
                yield os.path.join(folder, name)
    if unreadable:
        raise UsageError(*(f"cannot read {e.filename}: {e.strerror}" for e in unreadable))


def copies_beside(svg_path: str) -> list[str]:
    """b.png and b.pdf, which may have been made from b.svg.

    If b.svg is a symbolic link, those of the file that it leads to count as well.
    """
    stem, _ = os.path.splitext(svg_path)
    copies = []
    for path in sorted(glob.glob(f"{glob.escape(stem)}.???")):
        _, ending = os.path.splitext(path)
        if ENDING_OF_A_COPY.fullmatch(ending) and os.path.isfile(path):
            copies.append(path)
    if os.path.islink(svg_path):
        copies += copies_beside(os.path.realpath(svg_path))
    return copies
