"""`update` and `check`: one comparison, after which only `update` writes."""

import os
import re
import shlex
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from difflib import unified_diff
from functools import cache

from ..command import files
from ..command.errors import UsageError, say
from ..command.running import carried_out
from ..report.document import document, parts
from ..report.request import DRAWINGS, Request
from ..report.table import Table
from . import course
from .blocks import bare
from .markers import Value, numbered, one_line_end
from .pages import Page, load, refreshed
from .values import Sheets, sheets

FIGURE = re.compile(r"(?<!\d)(\d+)(?:[.,]|\{,\})(\d{4})(?!\d)")


@contextmanager
def reported(failures: list[str]) -> Iterator[None]:
    """An error is said at once, and the other files go on."""
    try:
        yield
    except UsageError as error:
        failures += error.args
        for message in error.args:
            say(message)


def marked_pages(words: Sequence[str], failures: list[str]) -> list[Page]:
    paths, pages = {}, []
    for word in words:
        with reported(failures):
            for path in course.named_by(word):
                paths[os.path.realpath(path)] = path
    for path in paths.values():
        with reported(failures):
            pages += [page for page in [load(path)] if page.marked]
    if not pages and not failures:
        raise UsageError(f"{', '.join(words)}: no kayip marker to be found, outside code")
    return pages


def stale(
    words: Sequence[str], jobs: int, failures: list[str]
) -> list[tuple[Page, Page]]:
    """Each stale file as it is and as it should be. All are read before any training."""
    pages = marked_pages(words, failures)
    requests = dict.fromkeys(block.request for page in pages for block in page.blocks())
    experiments = [e for request in requests for e in request.experiments()]
    found = dict(zip(experiments, list(carried_out(experiments, jobs))))

    @cache
    def render(request: Request) -> tuple[str, Sheets]:
        made = list(parts(request, (found[e] for e in request.experiments())))
        tables = (part for part in made if isinstance(part, Table))
        return "".join(document(request, made)), sheets(tables)

    pairs = []
    for page in pages:
        with reported(failures):
            pairs.append((page, refreshed(page, render)))
    return [(old, new) for old, new in pairs if old != new]


def report(old: Page, new: Page, updated: bool) -> None:
    """What differs, by its line in the file as that now stands."""
    for a, b in zip(old.marks, new.marks):
        was, now = old.content(a), new.content(b)
        where = f"{old.path}:{(b if updated else a).line}"
        if was == now:
            continue
        if isinstance(a, Value):
            change = f"{a.name}: {was or '(empty)'} -> {now}"
            print(f"{where}: {'updated' if updated else 'stale value'} {change}")
        elif updated:
            print(f"{where}: updated")
        elif a.request.format in DRAWINGS:
            print(f"{where}: stale figure")
        else:
            sides = (re.sub(r"\n{3,}", "\n\n", bare(t)).splitlines() for t in (was, now))
            diff = unified_diff(next(sides), next(sides), "notes", "kayip", lineterm="")
            print(f"{where}: stale block", *diff, sep="\n")
    list_quotes(new if updated else old, figures(old) - figures(new))


def figures(page: Page) -> set[tuple[str, str]]:
    return {f for block in page.blocks() for f in FIGURE.findall(page.content(block))}


def list_quotes(page: Page, gone: set[tuple[str, str]]) -> None:
    """The lines of prose that still have one of these figures, unmarked."""
    starts = [0, *(mark.end for mark in page.marks)]
    ends = [*(mark.start for mark in page.marks), len(page.text)]
    found = (m for gap in zip(starts, ends) for m in FIGURE.finditer(page.text, *gap))
    lines: dict[int, dict[str, None]] = {}
    for line, m in numbered(
        one_line_end(page.text), [m for m in found if m.groups() in gone]
    ):
        lines.setdefault(line, {})[m[0]] = None
    for line, quoted in lines.items():
        print(
            f"{page.path}:{line}: quotes {' and '.join(quoted)}, which no fresh block has"
        )


def update(words: Sequence[str], jobs: int) -> int:
    failures: list[str] = []
    pairs, written = stale(words, jobs, failures), []
    for old, _ in pairs:
        with reported(failures):
            files.check_writable(old.path)
            files.check_unchanged(old.path, old.whole())
    try:
        for old, new in [] if failures else pairs:
            files.write(new.path, new.whole(), expected=old.whole())
            written.append((old, new))
    except UsageError as error:
        names = ", ".join(old.path for old, _ in written)
        raise UsageError(f"{error}; already updated: {names or 'no file'}") from None
    finally:  # only now, so that a closed pipe cannot stop the writing half way
        for old, new in written:
            report(old, new, updated=True)
    return 2 if failures else 0


def check(words: Sequence[str], jobs: int) -> int:
    failures: list[str] = []
    pairs = stale(words, jobs, failures)
    for old, new in pairs:
        report(old, new, updated=False)
    if pairs:
        print(
            "To repair: python -m kayip update", *(quoted(old.path) for old, _ in pairs)
        )
    return 2 if failures else 1 if pairs else 0


def quoted(path: str) -> str:
    """In double quotes, the only ones that `cmd` knows, unless `sh` would look inside."""
    path = os.path.join(".", path) if path.startswith("-") else path
    if re.fullmatch(r"[\w./:+-]+", path):
        return path
    unsafe = sys.platform != "win32" and re.search(r'[$`"!]|\\\\|\\$', path)
    return shlex.quote(path) if unsafe else f'"{path}"'
