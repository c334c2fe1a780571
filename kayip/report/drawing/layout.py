"""A whole figure as shapes: its title, its panels in rows, and its legend."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..words import Notation
from .figure import Figure, Panel
from .labels import legend
from .pens import WHITE
from .plot import Plot
from .shapes import (
    BOLDER,
    FONT,
    LEADING,
    Box,
    Shape,
    Text,
    filled,
    shrunk_to_fit,
    wrapped,
)

SCREEN = 1120, 620  # for several panels: whole on a screen of 1280 by 720
SLIDE = 760, 372  # for one: at half a point to the pixel, it fits a 16:9 Beamer frame
MARGIN, TITLE = 12, 24
ABOVE_PLOT, BELOW_PLOT = 30, 32  # for a panel's title, and the numbers of its x axis
LEAST_PLOT = 110  # a figure grows taller before its plots get lower than this


class Canvas(NamedTuple):
    width: float
    height: float
    shapes: list[Shape]


def lay_out(figure: Figure, comma: bool) -> Canvas:
    notation = Notation(comma, minus="−")
    width = SLIDE[0] if len(figure.panels) == 1 else SCREEN[0]
    titles = [] if figure.bare else list(title_lines(figure, width, notation))
    top = titles[-1].y + 8 if titles else 0
    # Whether names fit at the lines' ends shows only once the panels are in place.
    legend_rows: list[list[Shape]] = []
    while True:
        below = LEADING + (LEADING + 4) * len(legend_rows)
        grid = Grid(figure, width, top, below, notation)
        names = [name for plot in grid.plots for name in plot.legend_names()]
        room_for, legend_rows = len(legend_rows), legend(names, MARGIN, width - MARGIN)
        if len(legend_rows) <= room_for:
            break
    shapes = [filled(Box(0, 0, width, grid.height), WHITE), *titles, *grid.draw()]
    for number, row in enumerate(reversed(legend_rows)):
        y = grid.height - (LEADING + 4) * (number + 0.5)
        shapes += [moved_down(shape, y) for shape in row]
    return Canvas(width, grid.height, shapes)


def title_lines(figure: Figure, width: float, notation: Notation) -> Iterator[Text]:
    room, y = width - 2 * MARGIN, 2.0
    for words, size in (figure.title, TITLE), (notation.write(figure.subtitle), FONT):
        for line in wrapped(words, room, size):
            y += size + 4
            yield shrunk_to_fit(Text(line, width / 2, y, size=size), room)


def moved_down(shape: Shape, distance: float) -> Shape:
    if isinstance(shape, Text):
        return shape._replace(y=shape.y + distance)
    return shape._replace(points=[(x, y + distance) for x, y in shape.points])


class Grid:
    """The panels in rows of one height, from `top` down, with `below` left under them."""

    def __init__(
        self, figure: Figure, width: float, top: float, below: float, notation: Notation
    ) -> None:
        self.columns = figure.columns
        self.column_width = (width - MARGIN) / figure.columns
        self.plots: list[Plot] = []
        self.headings: list[Text] = []
        starts = range(0, len(figure.panels), figure.columns)
        rows = [figure.panels[start : start + figure.columns] for start in starts]
        headings = new_headings(rows, width - 2 * MARGIN)
        for_words = top + below + len(rows) * (ABOVE_PLOT + BELOW_PLOT)
        for_words += LEADING * sum(map(len, headings))
        usual = SLIDE[1] if len(figure.panels) == 1 else SCREEN[1]
        self.height = max(usual, for_words + LEAST_PLOT * len(rows))
        plot_height = (self.height - for_words) / len(rows)
        y = top
        for row, heading in zip(rows, headings):
            for line in heading:
                y += LEADING
                text = Text(line, MARGIN, y - 2, "start", bold=True)
                self.headings.append(shrunk_to_fit(text, width - 2 * MARGIN))
            y += ABOVE_PLOT
            for column, panel in enumerate(row):
                left = MARGIN + column * self.column_width
                box = Box(left, y, left + self.column_width - 2 * MARGIN, y + plot_height)
                self.plots.append(Plot(panel, box, notation))
            y += plot_height + BELOW_PLOT
        self.make_room_for_names()

    def make_room_for_names(self) -> None:
        """In every panel or in none, and as much all down a column."""
        columns = [self.plots[first :: self.columns] for first in range(self.columns)]
        widths = {
            plot: max(other.width_of_end_names() for other in column)
            for column in columns
            for plot in column
        }
        if all(plot.has_room_for_names(width) for plot, width in widths.items()):
            for plot, width in widths.items():
                plot.names_width = width

    def draw(self) -> Iterator[Shape]:
        yield from self.headings
        for index, plot in enumerate(self.plots):
            left = MARGIN + index % self.columns * self.column_width
            title = Text(plot.panel.title, left, plot.frame.top - 7, "start")
            yield shrunk_to_fit(title, self.column_width - MARGIN)
            yield from plot.draw()
            if index + self.columns >= len(self.plots):  # no panel is under it
                middle = (plot.frame.left + plot.frame.right - plot.names_width) / 2
                yield Text(plot.panel.x_label, middle, plot.frame.bottom + 48)


def new_headings(rows: Sequence[Sequence[Panel]], room: float) -> list[list[str]]:
    """Each row's heading in lines, or none if the row above has the same."""
    headings = [row[0].heading for row in rows]
    return [
        [] if heading == above else wrapped(heading, room / BOLDER)
        for above, heading in zip(["", *headings], headings)
    ]
