"""A figure as data: panels of lines and notes, in the units of what they measure."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Optional

from ..words import Words
from .pens import Pen, Point


class Line(NamedTuple):
    label: Words  # at its end or in the legend, unless it is empty
    pen: Pen
    joined: Sequence[Point]
    marked: Sequence[Point] = ()
    in_legend: bool = False  # even where its end has room


class Note(NamedTuple):
    """Words beside a point, on whichever side is free."""

    point: Point
    words: Words


class Band(NamedTuple):
    """A grey stretch of the x axis."""

    left: float
    right: float
    meaning: Words  # for the legend


class Panel(NamedTuple):
    title: str  # what the y axis measures
    x_label: str
    ticks: Mapping[float, str]  # on the x axis; where they crowd, the earlier ones show
    lines: Sequence[Line]
    notes: Sequence[Note] = ()
    heading: str = ""  # what it shares with the panels beside it, such as the run
    band: Optional[Band] = None
    reaches: Sequence[float] = ()  # heights that the y axis spans, besides the lines'
    floored: bool = False  # whether the floor on probabilities lowered a loss in it

    @property
    def name(self) -> str:
        return f"{self.heading}: {self.title}" if self.heading else self.title

    def points(self) -> list[Point]:
        return [point for line in self.lines for point in (*line.joined, *line.marked)]


class Figure(NamedTuple):
    title: str
    panels: Sequence[Panel]  # in reading order
    columns: int
    subtitle: Words = ""
    bare: bool = False  # drawn without its title and subtitle

    def description(self) -> str:
        """For someone who cannot see it."""
        names = "; ".join(panel.name for panel in self.panels)
        return names if self.bare else f"{self.title}. {names}"


def on_one_scale(panels: Sequence[Panel]) -> list[Panel]:
    heights = [y for panel in panels for _, y in panel.points()]
    return [panel._replace(reaches=(min(heights), max(heights))) for panel in panels]
