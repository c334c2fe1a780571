"""A value with no id may be about another source than those that kayip sees.

So it changes only if nothing hints at that, or once the teacher accepts the change.
"""

from collections.abc import Mapping

from ...command.messages import UsageError
from ...report.words import Number
from ..outside.surroundings import Surroundings
from ..reading.lookalikes import Resembles
from ..reading.marks import Value
from ..reading.pages import Page
from ..reading.places import Place
from .missing_figures import HeldBackError
from .sources import Source, Sources, State
from .typed_numbers import is_placeholder, is_rounded


class Doubts:
    """Those of one page. `update --accept` answers them all."""

    def __init__(self, sources: Sources, accept: bool) -> None:
        self.sources, self.accept = sources, accept
        self.dead_markers = dead_markers(sources.page, sources.surroundings)
        self.questions: list[tuple[Value, str]] = []  # about typed numbers

    def examine(self, value: Value, offers: Mapping[Source, Number], new: str) -> None:
        """For a value with no id, which all these sources would change to `new`."""
        if self.accept:
            return
        source = next(iter(offers))
        change = f"{source} would make this value {new}"
        if self.dead_markers:
            place, kind = self.dead_markers[-1]
            verb = "ends" if kind is Resembles.CLOSING else "starts"
            raise UsageError(
                f"the block that {verb} on {place} is commented out or mistyped, and "
                f"{change}: restore that block, remove it, name the value's source with "
                "an id, or run `update --accept`"
            )
        old = self.sources.page.content(value)
        if not self.may_replace(old, offers):
            self.questions.append((value, f"holds {old}, but {source} gives {new}"))
        if self.sources.surroundings.missing:
            raise HeldBackError(change)

    def may_replace(self, typed: str, offers: Mapping[Source, Number]) -> bool:
        """A number that the teacher means changes only together with its source."""
        return any(
            is_placeholder(typed, number)
            or is_rounded(typed, number)
            or self.sources.state_of(source) is State.CHANGED
            for source, number in offers.items()
        )


def dead_markers(page: Page, surroundings: Surroundings) -> list[tuple[Place, Resembles]]:
    """Those of the included files, and then the page's own."""
    lookalikes = [
        (file.place(found.line), found)
        for file in surroundings.included
        for found in file.page.passed_over
    ]
    lookalikes += [(Place(page.path, found.line), found) for found in page.passed_over]
    return [(place, found.kind) for place, found in lookalikes if found.is_dead_marker()]
