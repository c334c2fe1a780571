"""`update` and `check`: one comparison, after which only `update` writes."""

import os
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ..command import files
from ..command.messages import UsageError, say, say_notes
from ..command.shell import command_as_started, shell_quoted
from ..report.request import DRAWINGS
from .changes import changes, stale_report, update_report
from .course import files_named_by
from .lookalikes import describe
from .markers import Mark, Value
from .pages import Page, load_page
from .refresh import refreshed
from .renderer import Renderer


class Comparison:
    """A course's pages beside their fresh selves. All are read before any training."""

    def __init__(self, words: Sequence[str], jobs: int) -> None:
        self.failed = False
        self.notes: list[str] = []
        self.pages = self.load(words)  # by path, as they stand
        if not self.failed and not any(page.is_marked for page in self.pages.values()):
            self.failed = True
            say(f"{', '.join(words)}: no kayip marker to be found, outside code")
        renderer = Renderer(list(self.pages.values()), jobs, self.notes.append)
        self.stale: list[tuple[Page, Page]] = []
        for page in self.pages.values():
            with self.going_on_after_errors():
                if (fresh := refreshed(page, renderer)) != page:
                    self.stale.append((page, fresh))

    def load(self, words: Sequence[str]) -> dict[str, Page]:
        paths, pages = {}, {}
        for word in words:
            with self.going_on_after_errors():
                for path in files_named_by(word, self.notes.append):
                    paths[os.path.realpath(path)] = path
        for path in paths.values():
            with self.going_on_after_errors():
                page = load_page(path)
                if page.is_marked or page.passed_over:
                    pages[path] = page
        return pages

    @contextmanager
    def going_on_after_errors(self) -> Iterator[None]:
        try:
            yield
        except UsageError as error:
            self.failed = True
            for message in error.args:
                say(message)

    def say_what_was_passed_over(self) -> None:
        sys.stdout.flush()
        say_notes(self.notes)
        for page in self.pages.values():
            if page.passed_over:
                say(f"{page.path}: {describe(page.passed_over)}")

    def totals(self) -> dict[str, str]:
        """Such as "2 blocks", for each kind of mark."""
        counts = Counter(noun_for(mark) for p in self.pages.values() for mark in p.marks)
        return {
            noun: f"1 {noun}" if counts[noun] == 1 else f"{counts[noun]} {noun}s"
            for noun in ("block", "value", "figure")
        }


def noun_for(mark: Mark) -> str:
    if isinstance(mark, Value):
        return "value"
    return "figure" if mark.request.format in DRAWINGS else "block"


def update(words: Sequence[str], jobs: int) -> int:
    course = Comparison(words, jobs)
    for old, _ in course.stale:
        with course.going_on_after_errors():
            files.check_writable(old.path)
            files.check_unchanged(old.path, old.whole())
    if not course.failed:
        write_pages(course.stale)
        course.pages.update({new.path: new for _, new in course.stale})
    course.say_what_was_passed_over()
    if course.failed:
        return 2
    changed = Counter(
        noun_for(change.old) for pages in course.stale for change in changes(*pages)
    )
    shares = (f"{changed[noun]} of {total}" for noun, total in course.totals().items())
    say("changed {}, {} and {}".format(*shares))
    return 0


def write_pages(stale: Sequence[tuple[Page, Page]]) -> None:
    written = []
    try:
        for old, new in stale:
            files.write(new.path, new.whole(), expected=old.whole())
            written.append((old, new))
    except UsageError as error:
        names = ", ".join(old.path for old, _ in written)
        raise UsageError(f"{error}; already updated: {names or 'no file'}") from None
    finally:  # only now, so that a closed pipe cannot stop the writing half way
        for old, new in written:
            print(*update_report(old, new), sep="\n")


def check(words: Sequence[str], jobs: int, strict: bool) -> int:
    course = Comparison(words, jobs)
    for old, new in course.stale:
        print(*stale_report(old, new), sep="\n")
    if course.stale:
        paths = (shell_quoted(old.path) for old, _ in course.stale)
        print(f"To repair: {command_as_started()} update", *paths)
    course.say_what_was_passed_over()
    if not course.failed:
        say("checked {block}, {value} and {figure}".format(**course.totals()))
    any_passed_over = any(page.passed_over for page in course.pages.values())
    if course.failed or (strict and any_passed_over):
        return 2
    return 1 if course.stale else 0
