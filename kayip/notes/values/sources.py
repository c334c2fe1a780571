"""A page's tables and figures, and what each of them has under a value's name."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import cache
from typing import Callable, NamedTuple, Optional

from ...command.messages import UsageError
from ...report.request import DRAWINGS, Request
from ...report.section import baseline
from ...report.words import Facts
from ...settings import NamedLoss, Settings
from ..outside.surroundings import Surroundings
from ..reading.pages import Page
from ..reading.places import Place
from ..reading.text import as_in_text
from .missing_figures import WaitingError, advice_for_an_unknown_figure
from .names import ValueName
from .sheets import (
    Sheets,
    columns_of_numbers,
    rows_that_fit,
    why_no_row_fits,
    why_several_rows_fit,
    with_headings,
)

BASELINE = "taban_cizgisi"
Training = tuple[frozenset[NamedLoss], Settings]


class Source(NamedTuple):
    """A block or a named SVG file: on the page, or in a file that it includes."""

    place: Place
    request: Request
    id: Optional[str]
    path: str = ""  # of the file

    def is_table(self) -> bool:
        return self.request.format not in DRAWINGS

    def is_hard_to_find(self) -> bool:
        """A block in another file, or anything that only a comment brings in."""
        return bool(self.place.via or (self.place.included and not self.path))

    def __str__(self) -> str:
        if self.path:
            return f"{self.path} on {self.place}"
        return f"the `{' '.join(self.request.sections)}` block on {self.place}"


class State(Enum):
    """Of the numbers that a source shows, beside those that its settings give."""

    CURRENT = auto()
    CHANGED = auto()  # kayip filled it in, and would now write other numbers
    EMPTY_OR_EDITED = auto()  # stale, but with no sign that its settings have changed


class Answer(NamedTuple):
    """The one row that fits a name in some table of a source, or why there is none."""

    source: Source
    row: Optional[Facts]
    problem: str = ""
    lacks_the_row: bool = False  # as opposed to having several that fit


class Sources:
    """Where they stand on the page makes no difference."""

    def __init__(
        self,
        page: Page,
        surroundings: Surroundings,
        state_of: Callable[[Source], State],
        sheets_of: Callable[[Request, Sequence[str]], list[Sheets]],
    ) -> None:
        self.page, self.surroundings = page, surroundings
        self.state_of, self.sheets_of = state_of, sheets_of
        blocks = [(Place(page.path, block.line), block) for block in page.blocks()]
        for file in surroundings.included:
            blocks += [(file.place(block.line), block) for block in file.page.blocks()]
        self.all: list[Source] = []
        for place, block in blocks:
            if isinstance(block.request, Request):  # quoted code has no numbers
                self.all.append(Source(place, block.request, block.id))
        for figure in surroundings.figures:
            self.all.append(
                Source(figure.place, figure.request, figure.id, path=figure.path)
            )
        self.by_id: dict[str, list[Source]] = {}  # files of one name share an id
        for source in self.all:
            if source.id is not None:
                self.by_id.setdefault(as_in_text(source.id), []).append(source)
        self.answers = cache(self.find_answers)

    def find_answers(self, name: ValueName) -> list[Answer]:
        """From the sources that have the name's headings. There is at least one."""
        if not self.all:
            raise self.lack(name, "this page has no table or figure to give this value")
        if name.id is not None and name.id not in self.by_id:
            problem = f"nothing on this page has the id {name.id!r}"
            raise self.lack(name, problem, self.how_to_mend_an_id(name.id))
        asked = self.all if name.id is None else self.by_id[name.id]
        found = [answer for source in asked for answer in self.ask(source, name)]
        if not found:
            known = [BASELINE]
            for source in asked:
                for sheets in self.sheets_of(source.request, source.request.sections):
                    known += (
                        " ".join(columns_of_numbers(rows)) for rows in sheets.values()
                    )
            subject = "no block has" if name.id is None else f"{asked[0]} does not have"
            raise self.lack(
                name,
                f"{subject} the columns {' '.join(name.headings())!r}",
                f"use {'; or '.join(dict.fromkeys(filter(None, known)))}",
            )
        return self.without_those_that_give_way(found, name)

    def without_those_that_give_way(
        self, answers: list[Answer], name: ValueName
    ) -> list[Answer]:
        """One gives way if it lacks a row that another table of the same runs has."""
        if not any(answer.lacks_the_row for answer in answers):
            return answers
        with_the_row: set[Training] = set()
        for answer in answers:
            if not answer.lacks_the_row:
                with_the_row |= self.trainings(answer.source, name)

        def gives_way(answer: Answer) -> bool:
            if not answer.lacks_the_row:
                return False
            return self.trainings(answer.source, name) <= with_the_row

        return [answer for answer in answers if not gives_way(answer)]

    def trainings(self, source: Source, name: ValueName) -> set[Training]:
        """The losses and settings of each of its sections that has the headings."""
        found = set()
        for section in self.sections_with_headings(source, name):
            settings, losses, _, _ = source.request.experiment(section)
            # These three do not change how a run is trained.
            settings = replace(settings, epochs=[1], runs=2, miss_cost=0)
            found.add((frozenset(losses), settings))
        return found

    def sections_with_headings(self, source: Source, name: ValueName) -> list[str]:
        found = []
        for section in source.request.sections:
            its_sheets = self.sheets_of(source.request, (section,))
            if any(with_headings(sheets, name) for sheets in its_sheets):
                found.append(section)
        return found

    def is_stale_table(self, source: Source) -> bool:
        return source.is_table() and self.state_of(source) is not State.CURRENT

    def working_id(self, source: Source) -> Optional[str]:
        """As a value's name must spell it, if it has one that no other source shares."""
        if source.id is None or len(self.by_id[as_in_text(source.id)]) > 1:
            return None
        return as_in_text(source.id)

    def how_to_mend_an_id(self, wanted: str) -> str:
        if ids := "|".join(filter(None, map(self.working_id, self.all))):
            return f"use id={ids}"
        if is_a_files_id(wanted):  # a block must not stand in for that file
            return ""
        return f"add --id {wanted} to a marker"

    def lack(self, name: ValueName, problem: str, cure: str = "") -> UsageError:
        """No source has what a value asks for. The likeliest cure comes first."""
        message = f"{problem}: {cure}" if cure else problem
        if not self.may_be_of_an_unknown_figure(name):
            return UsageError(message)
        if self.surroundings.missing:  # another source's id would give another number
            return WaitingError(message if name.id is None else problem)
        return UsageError(f"{message}. {advice_for_an_unknown_figure(self.page)}")

    def may_be_of_an_unknown_figure(self, name: ValueName) -> bool:
        if name.id is None or not self.all:
            return True
        return is_a_files_id(name.id) and name.id not in self.by_id

    def ask(self, source: Source, name: ValueName) -> Iterator[Answer]:
        """An answer for each of its tables in which a row fits."""
        if name.headings() == [BASELINE]:
            settings = source.request.experiments()[0].settings
            yield Answer(source, {BASELINE: baseline(settings)})
            return
        tried = []
        for sheets in self.sheets_of(source.request, source.request.sections):
            tables = with_headings(sheets, name)
            fits = [fit for rows in tables if (fit := rows_that_fit(rows, name))]
            for rows in fits:
                if len(rows) == 1:
                    yield Answer(source, rows[0])
                else:
                    yield Answer(source, None, why_several_rows_fit(rows, str(source)))
            if fits:
                return
            tried += tables
        if tried:
            problem = why_no_row_fits(tried[0], name, str(source))
            yield Answer(source, None, problem, lacks_the_row=True)


def is_a_files_id(source_id: str) -> bool:
    return source_id.lower().endswith(".svg")
