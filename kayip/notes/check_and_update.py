"""`update` and `check`: one comparison, after which only `update` writes."""

import os
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from ..command import files
from ..command.messages import UsageError, say, say_notes
from ..command.shell import command_as_started, shell_quoted
from ..report.request import DRAWINGS
from .changes import changes, stale_marks, stale_report, update_report
from .course import files_named_by
from .outside.included_files import Reader
from .outside.surroundings import Surroundings, surroundings_of
from .reading.lookalikes import describe
from .reading.marks import Mark, Value
from .reading.pages import Page, load_page
from .refresh import NewLines, Refresher, Revision
from .renderer import Renderer
from .values.numbers import Undecided


class Comparison:
    """A course's pages beside their fresh selves. All are read before any training."""

    def __init__(self, words: Sequence[str], jobs: int, accept: bool = False) -> None:
        self.failed = False
        self.errors: set[str] = set()  # said already, so no later page repeats them
        self.notes: list[str] = []
        paths = self.find(words)
        self.pages = self.load(paths.values())  # by path, as they stand
        if not self.failed and not any(page.is_marked for page in self.pages.values()):
            self.failed = True
            say(f"{', '.join(words)}: no kayip marker to be found, outside code")
        surroundings = self.load_surroundings(Reader(paths))
        renderer = Renderer(
            list(self.pages.values()), surroundings.values(), jobs, self.notes.append
        )
        revisions: list[Revision] = []
        has_asked = False
        for path, around in surroundings.items():
            refresher = Refresher(self.pages[path], around, renderer, accept)
            with self.going_on_after_errors():
                revisions.append(refresher.revision())
            has_asked = has_asked or bool(refresher.doubts.questions)
        if has_asked:
            say(how_to_answer(words))
        self.changed = [each for each in revisions if each.new.text != each.old.text]
        self.undecided = {each.old.path: each.undecided for each in revisions}

    def find(self, words: Sequence[str]) -> dict[str, str]:
        """Each file's path under its real path, so that it counts once."""
        paths = {}
        for word in words:
            with self.going_on_after_errors():
                for path in files_named_by(word, self.notes.append):
                    paths[os.path.realpath(path)] = path
        return paths

    def load(self, paths: Iterable[str]) -> dict[str, Page]:
        pages = {}
        for path in paths:
            with self.going_on_after_errors():
                page = load_page(path)
                if page.is_marked or page.passed_over:
                    pages[path] = page
        return pages

    def load_surroundings(self, reader: Reader) -> dict[str, Surroundings]:
        """By a page's path. A page is left out if they have an error."""
        surroundings = {}
        for path, page in self.pages.items():
            with self.going_on_after_errors():
                surroundings[path] = surroundings_of(page, reader)
        return surroundings

    @contextmanager
    def going_on_after_errors(self) -> Iterator[None]:
        try:
            yield
        except UsageError as error:
            self.failed = True
            for message in error.args:
                if message not in self.errors:
                    say(message)
            self.errors.update(error.args)

    def take_the_new_pages(self) -> None:
        """Once they are written, it is their lines that are named."""
        new_lines = NewLines(self.changed)
        for revision in self.changed:
            self.pages[revision.new.path] = revision.new
        for path, values in self.undecided.items():
            self.undecided[path] = [
                value._replace(
                    line=new_lines.of(path, value.line),
                    included=tuple(map(new_lines.moved, value.included)),
                )
                for value in values
            ]

    def any_passed_over(self) -> bool:
        lookalikes = (page.passed_over for page in self.pages.values())
        return any(lookalikes) or any(self.undecided.values())

    def say_what_was_passed_over(self) -> None:
        sys.stdout.flush()
        say_notes(self.notes)
        for page in self.pages.values():
            if page.passed_over:
                say(f"{page.path}: {describe(page.passed_over)}")
            for message in describe_undecided(self.undecided.get(page.path, [])):
                say(f"{page.path}: {message}")

    def totals(self) -> dict[str, str]:
        """Such as "2 blocks", for each kind of mark."""
        counts = Counter(noun_for(mark) for p in self.pages.values() for mark in p.marks)
        return {
            noun: f"1 {noun}" if counts[noun] == 1 else f"{counts[noun]} {noun}s"
            for noun in ("block", "value", "figure")
        }


def how_to_answer(words: Sequence[str]) -> str:
    """The advice for all of a command's questions about typed numbers."""
    paths = " ".join(map(shell_quoted, words))
    return (
        "if such a sentence is about another run, name that run's page or SVG file in a "
        "comment: <!-- PATH --> or, in LaTeX, % PATH. "
        f"If not, run: {command_as_started()} update --accept {paths}"
    )


def describe_undecided(values: Sequence[Undecided]) -> Iterator[str]:
    """One message for those that have the same cause and the same cure."""
    places: dict[tuple[str, str], list[str]] = {}
    for line, name, cause, advice, included in dict.fromkeys(values):
        if included:
            advice += f". Among its sources: {', '.join(map(str, included))}"
        places.setdefault((cause, advice), []).append(f"`{name}` on line {line}")
    for (cause, advice), its_places in places.items():
        yield f"passed over because its {cause}: {', '.join(its_places)}. {advice}"


def noun_for(mark: Mark) -> str:
    if isinstance(mark, Value):
        return "value"
    return "figure" if mark.request.format in DRAWINGS else "block"


def update(words: Sequence[str], jobs: int, accept: bool) -> int:
    course = Comparison(words, jobs, accept)
    for revision in course.changed:
        with course.going_on_after_errors():
            files.check_writable(revision.old.path)
            files.check_unchanged(revision.old.path, revision.old.whole())
    if not course.failed:
        write_pages(course.changed)
        course.take_the_new_pages()
    course.say_what_was_passed_over()
    if course.failed:
        return 2
    changed = Counter(
        noun_for(change.old)
        for revision in course.changed
        for change in changes(revision.old, revision.new)
    )
    shares = (f"{changed[noun]} of {total}" for noun, total in course.totals().items())
    say("changed {}, {} and {}".format(*shares))
    return 0


def write_pages(revisions: Sequence[Revision]) -> None:
    written = []
    try:
        for revision in revisions:
            old, new = revision.old, revision.new
            files.write(new.path, new.whole(), expected=old.whole())
            written.append(revision)
    except UsageError as error:
        names = ", ".join(revision.old.path for revision in written)
        raise UsageError(f"{error}; already updated: {names or 'no file'}") from None
    finally:  # only now, so that a closed pipe cannot stop the writing half way
        new_lines = NewLines(written)
        for revision in written:
            print(*update_report(revision, new_lines), sep="\n")


def check(words: Sequence[str], jobs: int, strict: bool) -> int:
    course = Comparison(words, jobs)
    stale = [each for each in course.changed if stale_marks(each.old, each.new)]
    for revision in stale:
        print(*stale_report(revision.old, revision.new), sep="\n")
    if stale:
        paths = (shell_quoted(revision.old.path) for revision in stale)
        print(f"To repair: {command_as_started()} update", *paths)
    course.say_what_was_passed_over()
    if not course.failed:
        say("checked {block}, {value} and {figure}".format(**course.totals()))
    if course.failed or (strict and course.any_passed_over()):
        return 2
    return 1 if stale else 0
