"""A value with no id may be about another source than those that kayip sees.

So it changes only if nothing hints at that, or once the teacher accepts the change.
"""

from collections.abc import Sequence

from ...command.messages import UsageError
from ..reading.lookalikes import Resembles
from ..reading.pages import Page
from ..reading.places import Place
from ..reading.surroundings import Surroundings
from .missing_figures import HeldBackError
from .sources import Answer, Sources


class Doubts:
    """Those of one page. `update --accept` answers them all."""

    def __init__(self, sources: Sources, accept: bool) -> None:
        self.sources, self.accept = sources, accept
        self.dead_markers = dead_markers(sources.page, sources.surroundings)

    def examine(self, answers: Sequence[Answer], new: str) -> None:
        """For a value with no id, to which all these answers give a new number."""
        if self.accept:
            return
        change = f"{answers[0].source} would make this value {new}"
        if self.dead_markers:
            place, kind = self.dead_markers[-1]
            verb = "ends" if kind is Resembles.CLOSING else "starts"
            raise UsageError(
                f"the block that {verb} on {place} is commented out or mistyped, and "
                f"{change}: restore that block, remove it, name the value's source with "
                "an id, or run `update --accept`"
            )
        if self.sources.surroundings.missing:
            raise HeldBackError(change)


def dead_markers(page: Page, surroundings: Surroundings) -> list[tuple[Place, Resembles]]:
    """Those of the included files, and then the page's own."""
    lookalikes = [
        (file.place(found.line), found)
        for file in surroundings.included
        for found in file.page.passed_over
    ]
    lookalikes += [(Place(page.path, found.line), found) for found in page.passed_over]
    return [(place, found.kind) for place, found in lookalikes if found.is_dead_marker()]
