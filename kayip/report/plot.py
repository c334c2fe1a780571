"""Panels of lines as SVG. Marks and dashes tell lines apart; colour only helps."""

from collections.abc import Sequence
from html import escape
from itertools import count
from typing import NamedTuple

from .table import decimals, written

Point = tuple[float, float]
WIDTH, FONT, LEFT, ABOVE, BELOW, INSET = 1100, 17, 92, 40, 60, 10


class Pen(NamedTuple):
    colour: str = "black"
    mark: str = ""  # a path that starts from the point it marks
    fill: str = "white"
    dash: str = "none"
    width: float = 2.5  # at 0, every point gets a mark and nothing joins them


class Line(NamedTuple):
    label: str
    pen: Pen
    points: Sequence[Point]


class Panel(NamedTuple):
    title: str
    x_label: str
    y_label: str
    lines: Sequence[Line]
    levels: Sequence[tuple[str, Pen, float]] = ()  # lines right across, at one height


class Figure(NamedTuple):
    title: str
    rows: Sequence[Sequence[Panel]]  # each row has one legend
    floored: bool = False  # whether the floor on probabilities lowered a loss in it


class Axis:
    """The values laid from pixel `start` to `end`, with round ticks `gap` or more apart.

    >>> Axis([0.758, 0.794], start=0, end=200, gap=40).ticks
    {0.76: '0.76', 0.77: '0.77', 0.78: '0.78', 0.79: '0.79'}
    """

    def __init__(self, values: list[float], start: float, end: float, gap: int) -> None:
        low, high = min(values), max(values)
        finest = 0 if all(value % 1 == 0 for value in values) else -2
        steps = (
            (size * 10.0**p, max(0, -p)) for p in count(finest) for size in (1, 2, 5)
        )
        least = (high - low) * gap / abs(end - start)
        step, digits = next(pair for pair in steps if pair[0] >= least)
        first, last = round(low / step), round(high / step)
        if first == last:  # a flat line: one tick would give no scale
            first, last = first - (first != 0), last + 1
        ticks = [round(n * step, digits) for n in range(first, last + 1)]
        self.ticks = {tick: written(tick, digits, comma=False) for tick in ticks}
        self.start, self.low = start, min(low, ticks[0])
        self.scale = (end - start) / (max(high, ticks[-1]) - self.low)

    def pixel(self, value: float) -> float:
        return self.start + (value - self.low) * self.scale


class Canvas:
    """SVG elements, gathered in the order that they are drawn."""

    def __init__(self, comma: bool) -> None:
        self.comma = comma
        self.elements: list[str] = []

    def text(self, words: str, x: float, y: float, anchor: str, more: str = "") -> None:
        if words:
            place = f'x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"{more}'
            words = escape(decimals(words, self.comma).replace("-", "−"))
            self.elements.append(f"<text {place}>{words}</text>")

    def line(self, pen: Pen, points: Sequence[Point]) -> None:
        path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        self.elements.append(
            f'<polyline points="{path}" fill="none" stroke="{pen.colour}" '
            f'stroke-width="{pen.width}" stroke-dasharray="{pen.dash}"/>'
        )

    def marks(self, pen: Pen, points: Sequence[Point]) -> None:
        for x, y in points if pen.mark else ():
            self.elements.append(
                f'<path d="M{x:.1f},{y:.1f}{pen.mark}" fill="{pen.fill}" '
                f'stroke="{pen.colour}" stroke-width="1.5"/>'
            )

    def panel(
        self, panel: Panel, left: float, top: int, right: float, bottom: int
    ) -> None:
        points = [point for line in panel.lines for point in line.points]
        xs = [0] + [x for x, _ in points]
        ys = [y for _, y in points] + [level for _, _, level in panel.levels]
        across = Axis(xs, left + INSET, right - INSET, 24 + 9 * len(f"{max(xs):.0f}"))
        up = Axis(ys, bottom - INSET, top + INSET, 26)
        grid, middle = Pen("#ddd", width=1), (top + bottom) / 2
        for x, tick in zip(map(across.pixel, across.ticks), across.ticks.values()):
            self.line(grid, [(x, top), (x, bottom)])
            self.text(tick, x, bottom + 22, "middle")
        for y, tick in zip(map(up.pixel, up.ticks), up.ticks.values()):
            self.line(grid, [(left, y), (right, y)])
            self.text(tick, left - 8, y + 6, "end")
        self.line(Pen(width=1), [(left, top), (left, bottom), (right, bottom)])
        self.text(
            panel.title, (left + right) / 2, top - 12, "middle", ' font-weight="bold"'
        )
        self.text(panel.x_label, (left + right) / 2, bottom + 46, "middle")
        x = left - 22 - 10 * max(map(len, up.ticks.values()))
        self.text(panel.y_label, -middle, x, "middle", ' transform="rotate(-90)"')
        for index, (_, pen, places) in enumerate(panel.lines):
            pixels = [(across.pixel(x), up.pixel(y)) for x, y in places]
            self.line(pen, pixels)
            # Staggered, so that lines which coincide still show their own marks.
            every = max(1, len(pixels) // 5) if pen.width else 1
            self.marks(pen, pixels[int(every * (0.3 + index * 0.382) % every) :: every])
        for _, pen, level in panel.levels:
            self.line(pen, [(left, up.pixel(level)), (right, up.pixel(level))])

    def legend(self, row: Sequence[Panel], left: float, top: float) -> None:
        for index, (label, pen) in enumerate(entries(row).items()):
            y = top + 12 + 27 * index
            self.line(pen, [(left, y), (left + 56, y)])
            self.marks(pen, [(left + 28, y)])
            self.text(label, left + 64, y + 6, "start")


def entries(row: Sequence[Panel]) -> dict[str, Pen]:
    lines = [line for panel in row for line in (*panel.lines, *panel.levels)]
    return {label: pen for label, pen, _ in lines}


def svg(figure: Figure, comma: bool) -> str:
    canvas = Canvas(comma)
    longest = max(len(label) for row in figure.rows for label in entries(row))
    edge = WIDTH - 110 - 8.6 * longest  # of the panels: the legends have the rest
    height, top = max(200, 460 // len(figure.rows)), 50
    canvas.text(figure.title, WIDTH / 2, 32, "middle", ' font-size="22"')
    for row in figure.rows:
        top += ABOVE if row[0].title else 10
        share = edge / len(row)
        for i, panel in enumerate(row):
            canvas.panel(panel, i * share + LEFT, top, (i + 1) * share, top + height)
        canvas.legend(row, edge + 24, top)
        top += height + (BELOW if row[0].x_label else 30)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{top}" '
            f'viewBox="0 0 {WIDTH} {top}" role="img" font-size="{FONT}" '
            'font-family="Arial, Helvetica, sans-serif" stroke-linejoin="round">',
            f"<title>{escape(figure.title)}</title>",
            '<rect width="100%" height="100%" fill="white"/>',
            *canvas.elements,
            "</svg>\n",
        ]
    )
