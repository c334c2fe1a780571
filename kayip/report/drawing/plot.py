"""One panel as shapes: its axes, its lines and the words on them."""

from collections.abc import Iterator
from itertools import groupby

from ..words import Notation
from .axes import Scale, round_ticks
from .figure import Line, Panel
from .labels import LineName, end_names, place_notes
from .pens import Pen, Point, polygon
from .shapes import FONT, Box, Shape, Stroke, Text, filled, mark_at, text_width

GRID_LINE, AXIS, SHADE = Pen("#dddddd", 1), Pen(width=1), "#ececec"
SWATCH = Pen("#cccccc", mark=polygon([14] * 4, 1 / 8), fill=SHADE)  # in the legend
INSET = 14  # from the frame to the furthest point
LEAST_WIDTH = 250  # that must be left of a frame, if names are to stand at its side


class Plot:
    """A panel in a box. The y axis's numbers are inside the box, the x axis's below."""

    def __init__(self, panel: Panel, box: Box, notation: Notation) -> None:
        self.panel, self.notation = panel, notation
        self.heights = [*(y for _, y in panel.points()), *panel.reaches]
        self.levels = round_ticks(self.heights, most=min(7, (box.bottom - box.top) / 30))
        numbers = map(notation.rewrite, self.levels.values())
        numbers_width = max(40, *map(text_width, numbers))
        self.frame = box._replace(left=box.left + numbers_width + 8)
        self.xs = [*(x for x, _ in panel.points()), *panel.ticks]
        self.names_width = 0.0  # right of the frame, for names at the lines' ends

    def name(self, line: Line) -> LineName:
        pen = line.pen if line.marked else line.pen._replace(mark=())
        return LineName(self.notation.write(line.label), pen, bool(line.joined))

    def lines_to_the_edge(self) -> list[Line]:
        """The labelled ones that could have their names at their ends."""
        edge = max(self.xs) - (max(self.xs) - min(self.xs)) / 50
        lines = [n for n in self.panel.lines if n.label and n.joined and not n.in_legend]
        return [line for line in lines if line.joined[-1][0] >= edge]

    def width_of_end_names(self) -> float:
        return max((self.name(n).width() for n in self.lines_to_the_edge()), default=0)

    def has_room_for_names(self, width: float) -> bool:
        left, top, right, bottom = self.frame
        height = sum(self.name(line).height() for line in self.lines_to_the_edge())
        return right - left - width >= LEAST_WIDTH and height <= bottom - top

    def legend_names(self) -> list[LineName]:
        at_ends = self.lines_to_the_edge() if self.names_width else []
        names = [self.name(n) for n in self.panel.lines if n.label and n not in at_ends]
        if band := self.panel.band:
            names.append(
                LineName(self.notation.write(band.meaning), SWATCH, is_joined=False)
            )
        return names

    def draw(self) -> list[Shape]:
        frame = self.frame._replace(right=self.frame.right - self.names_width)
        heights = [*self.heights, *self.levels]
        across = Scale(
            min(self.xs), max(self.xs), frame.left + INSET, frame.right - INSET
        )
        up = Scale(min(heights), max(heights), frame.bottom - INSET, frame.top + INSET)

        def pixel(point: Point) -> Point:
            return across.pixel(point[0]), up.pixel(point[1])

        shapes: list[Shape] = []
        if band := self.panel.band:
            left, right = across.pixel(band.left), across.pixel(band.right)
            shapes.append(filled(frame._replace(left=left, right=right), SHADE))
        shapes += [*self.y_axis(frame, up), *self.x_axis(frame, across)]
        strokes = [
            Stroke(line.pen, thinned(list(map(pixel, line.joined))))
            for line in self.panel.lines
            if line.joined
        ]
        for line in self.panel.lines:
            points = uncrowded(list(map(pixel, line.marked)))
            strokes += [mark_at(point, line.pen) for point in points]
        if self.names_width:
            ends = [(pixel(n.joined[-1]), self.name(n)) for n in self.lines_to_the_edge()]
            shapes += end_names(ends, frame)
        notes = [(pixel(n.point), self.notation.write(n.words)) for n in self.panel.notes]
        return [*shapes, *strokes, *place_notes(notes, strokes, frame)]

    def y_axis(self, frame: Box, up: Scale) -> Iterator[Shape]:
        for level, number in self.levels.items():
            y = up.pixel(level)
            yield Stroke(GRID_LINE, [(frame.left, y), (frame.right, y)])
            yield Text(self.notation.rewrite(number), frame.left - 8, y + FONT / 3, "end")

    def x_axis(self, frame: Box, across: Scale) -> Iterator[Shape]:
        left, top, right, bottom = frame
        yield Stroke(AXIS, [(left, top), (left, bottom), (right, bottom)])
        taken: list[Box] = []
        for tick, plain in self.panel.ticks.items():
            number = self.notation.rewrite(plain)
            x, reach = across.pixel(tick), text_width(number) / 2 + 4
            box = Box(x - reach, bottom, x + reach, bottom + FONT)
            if not any(map(box.meets, taken)):
                taken.append(box)
                yield Stroke(AXIS, [(x, bottom), (x, bottom + 5)])
                yield Text(number, x, bottom + 23)


def thinned(points: list[Point]) -> list[Point]:
    """Of each three pixels across, the top and bottom points: TeX's memory is small."""
    kept = {0, len(points) - 1}
    for _, near in groupby(range(len(points)), key=lambda index: points[index][0] // 3):
        by_height = sorted(near, key=lambda index: points[index][1])
        kept |= {by_height[0], by_height[-1]}
    return [points[index] for index in sorted(kept)]


def uncrowded(points: list[Point]) -> list[Point]:
    """Where marks crowd, one stands for those within a few pixels of it."""
    return list({(x // 5, y // 5): (x, y) for x, y in points}.values())
