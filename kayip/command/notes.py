"""`update` and `check`: one comparison, after which only `update` writes."""

import io
import os
import re
import shlex
from collections.abc import Iterator, Sequence
from difflib import unified_diff
from functools import cache
from typing import Callable, NamedTuple
from unicodedata import normalize

from ..checks import DivergenceError
from ..report.document import document, parts
from ..report.request import Request
from . import files
from .errors import UsageError
from .markers import Block, blocks
from .running import carried_out

FIGURE = re.compile(r"(?<!\d)(\d+)(?:[.,]|\{,\})(\d{4})(?!\d)")
WRAPPERS = {
    "markdown": "```text\n{}```\n",
    "latex": "\\begin{{verbatim}}\n{}\\end{{verbatim}}\n",
}


class Notes(NamedTuple):
    path: str
    bom: str
    lines: list[str]  # with their ends
    blocks: list[Block]

    def text(self) -> str:
        return self.bom + "".join(self.lines)

    def content(self, block: Block) -> list[str]:
        return self.lines[block.opening : block.closing - 1]

    def figures(self) -> set[tuple[str, str]]:
        return {f for b in self.blocks for f in FIGURE.findall("".join(self.content(b)))}

    def prose(self) -> Iterator[tuple[int, str]]:
        marked = {n for b in self.blocks for n in range(b.opening, b.closing + 1)}
        return ((n, line) for n, line in enumerate(self.lines, 1) if n not in marked)


def load(path: str) -> Notes:
    text = files.read(path)
    bom = "\ufeff" if text.startswith("\ufeff") else ""
    lines = io.StringIO(text[len(bom) :], newline="").readlines()
    return Notes(path, bom, lines, blocks(path, lines))


def filling(block: Block, output: str, end: str) -> list[str]:
    """The lines that belong between a block's markers."""
    if block.request.format == "text":
        output = WRAPPERS[block.style].format(output)
    if block.style == "latex":  # not indented, since `verbatim` would print the indent
        return [line + end for line in output.splitlines()]
    # Without the empty lines, Markdown would take a marker for part of the table.
    return [
        (block.indent + line).rstrip() + end for line in ["", *output.splitlines(), ""]
    ]


def bare(lines: list[str]) -> list[str]:
    """Without what editors change unseen: line ends, end spaces, how ş is composed."""
    return [normalize("NFC", line.rstrip()) for line in lines]


def refreshed(notes: Notes, render: Callable[[Request], str]) -> Notes:
    lines: list[str] = []
    moved, done, size = [], 0, len(notes.text().encode())
    for block in notes.blocks:
        marker, old = notes.lines[block.opening - 1], notes.content(block)
        where = f"{notes.path}:{block.opening}"
        try:
            new = filling(
                block, render(block.request), marker[len(marker.rstrip("\r\n")) :]
            )
        except DivergenceError as error:
            raise UsageError(f"{where}: {error}") from None
        new = old if bare(new) == bare(old) else new
        size += len("".join(new).encode()) - len("".join(old).encode())
        if size > files.LIMIT:
            raise UsageError(f"{where}: this block takes the file {files.OVER_LIMIT}")
        lines += notes.lines[done : block.opening]
        moved.append(
            block._replace(opening=len(lines), closing=len(lines) + len(new) + 1)
        )
        lines += new
        done = block.closing - 1
    return notes._replace(lines=lines + notes.lines[done:], blocks=moved)


def stale_files(paths: Sequence[str], jobs: int) -> list[tuple[Notes, Notes]]:
    """Each stale file as it is and as it should be. All are read before any training."""
    every = [load(path) for path in {os.path.realpath(p): p for p in paths}.values()]
    requests = {block.request for notes in every for block in notes.blocks}
    experiments = [e for request in requests for e in request.experiments()]
    found = dict(zip(experiments, list(carried_out(experiments, jobs))))

    @cache
    def render(request: Request) -> str:
        results = (found[experiment] for experiment in request.experiments())
        return "".join(document(request, parts(request, results)))

    pairs = [(notes, refreshed(notes, render)) for notes in every]
    return [(old, new) for old, new in pairs if old != new]


def changes(old: Notes, new: Notes) -> Iterator[tuple[Block, Block]]:
    pairs = zip(old.blocks, new.blocks)
    return ((a, b) for a, b in pairs if old.content(a) != new.content(b))


def list_quotes(notes: Notes, gone: set[tuple[str, str]]) -> None:
    for number, line in notes.prose():
        if quoted := [m[0] for m in FIGURE.finditer(line) if m.groups() in gone]:
            figures = " and ".join(dict.fromkeys(quoted))
            print(f"{notes.path}:{number}: quotes {figures}, which no fresh block has")


def update(paths: Sequence[str], jobs: int) -> int:
    stale = stale_files(paths, jobs)
    for old, _ in stale:
        files.check_writable(old.path)
        if files.special(old.path) or files.read(old.path) != old.text():
            raise UsageError(f"{old.path}: the file changed meanwhile: run this again")
    for old, new in stale:
        files.write(new.path, new.text())
        for _, block in changes(old, new):
            print(f"{new.path}:{block.opening}: updated")
        list_quotes(new, old.figures() - new.figures())
    return 0


def check(paths: Sequence[str], jobs: int) -> int:
    stale = stale_files(paths, jobs)
    for old, new in stale:
        for a, b in changes(old, new):
            print(f"{old.path}:{a.opening}: stale block")
            sides = bare(old.content(a)), bare(new.content(b))
            print(*unified_diff(*sides, "notes", "kayip", lineterm=""), sep="\n")
        list_quotes(old, old.figures() - new.figures())
    if stale:
        names = shlex.join(old.path for old, _ in stale)
        print(f"To repair: python -m kayip update {names}")
    return 1 if stale else 0
