"""The files of a course: those named, those in a folder, those that fit a pattern."""

import glob
import os
from collections.abc import Iterator

from ..command.errors import UsageError

ENDINGS = (".md", ".markdown", ".qmd", ".tex", ".svg")
LITTER = ("._", ".#")  # what macOS and Emacs leave beside a file


def named_by(word: str) -> Iterator[str]:
    paths = [word]
    if not os.path.lexists(word) and glob.escape(word) != word:  # as Windows leaves it
        paths = sorted(glob.glob(word, recursive=True))
    if not paths:
        raise UsageError(f"no file fits {word}")
    for path in paths:
        yield from in_folder(path) if os.path.isdir(path) else [path]


def in_folder(top: str) -> Iterator[str]:
    unreadable: list[OSError] = []
    for folder, below, names in os.walk(top, onerror=unreadable.append):
        below[:] = sorted(name for name in below if not name.startswith("."))
        for name in sorted(names):
            if name.lower().endswith(ENDINGS) and not name.startswith(LITTER):
                yield os.path.join(folder, name)
    if unreadable:
        raise UsageError(*(f"cannot read {e.filename}: {e.strerror}" for e in unreadable))
