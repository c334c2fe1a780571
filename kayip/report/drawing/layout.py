"""A figure laid out as plain shapes and text, in pixels from the top left."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from math import floor, log10
from textwrap import wrap
from typing import NamedTuple, Union

from ..table import decimals
from .figure import Figure, Line, Panel, Pen, Point

WIDTH, HEIGHT = 1120, 620  # whole on a screen of 1280 by 720
MARGIN, FONT, LEADING, SAMPLE = 16, 20, 28, 76
LETTER = 0.56  # a letter's usual width, as a share of the font's size
GRID = Pen("#dddddd", 1)


class Stroke(NamedTuple):
    pen: Pen
    points: Sequence[Point]
    closed: bool = False  # and then filled, if the pen has a fill


class Text(NamedTuple):
    words: str
    x: float
    y: float  # of the baseline
    anchor: str = "middle"  # or "start" or "end"
    size: float = FONT


Shape = Union[Stroke, Text]


def span(words: str) -> float:
    """About how wide the words are. Capitals are a third wider."""
    return (len(words) + sum(map(str.isupper, words)) / 3) * LETTER * FONT


def fitted(text: Text, room: float) -> Text:
    return text._replace(size=min(text.size, FONT * room / span(text.words)))


def round_ticks(values: Sequence[float], most: float) -> dict[float, str]:
    """At least two, that about span the values in at most about so many steps.

    >>> round_ticks([0.758, 0.794], most=5)
    {0.76: '0.76', 0.77: '0.77', 0.78: '0.78', 0.79: '0.79'}
    """
    low, high, whole = min(values), max(values), all(x % 1 == 0 for x in values)
    least = max((high - low) / most, 1 if whole else abs(high) / 500, 1e-300)
    power = floor(log10(least))
    step = next(n * 10.0**power for n in (1, 2, 5, 10) if n * 10.0**power >= least)
    first, last = round(low / step), round(high / step)
    if first == last:  # a flat line: one tick would give no scale
        first, last = first - (first != 0), last + 1
    digits = max(0, -floor(log10(step)))
    form = f".{digits}f" if abs(power) < 6 else ".4g"
    return {round(n * step, digits): f"{n * step:{form}}" for n in range(first, last + 1)}


def thinned(points: list[Point]) -> list[Point]:
    """Of each three pixels across, the top and bottom points: TeX's memory is small."""
    kept = {points[0], points[-1]}
    for _, group in groupby(points, key=lambda point: point[0] // 3):
        near = sorted(group, key=lambda point: point[1])
        kept |= {near[0], near[-1]}
    return sorted(kept)


def marks(pen: Pen, points: Iterable[Point]) -> Iterator[Stroke]:
    for x, y in points:
        corners = [(x + dx, y + dy) for dx, dy in pen.mark]
        yield Stroke(Pen(pen.colour, 2, fill=pen.fill), corners, closed=True)


def plot(
    panel: Panel, left: float, top: float, right: float, bottom: float, named: bool
) -> Iterator[Shape]:
    """A panel whose axes end at `bottom`. If it is `named`, its x axis has words."""
    yield Text(panel.title, left, top + FONT + 4, "start")
    xs, ys = zip(*(p for line in panel.lines for p in (*line.joined, *line.marked)))
    top += LEADING + 4
    levels = round_ticks(ys, most=min(10, (bottom - top) / 32))
    left += max(48, *map(span, levels.values())) + 8
    x0, x1 = min(*xs, *panel.ticks), max(*xs, *panel.ticks)
    y0, y1 = min(*ys, *levels), max(*ys, *levels)
    inset = (bottom - top) / 14

    def pixel(point: Point) -> Point:
        across, up = (point[0] - x0) / (x1 - x0), (point[1] - y0) / (y1 - y0)
        x = left + MARGIN + across * (right - left - 3 * MARGIN)
        return x, bottom - inset - up * (bottom - top - 2 * inset)

    for level, words in levels.items():
        y = pixel((x0, level))[1]
        yield Stroke(GRID, [(left, y), (right, y)])
        yield Text(words, left - 8, y + FONT / 3, "end")
    taken: dict[float, float] = {}  # each label's middle, and its width
    for tick, words in panel.ticks.items():
        x = pixel((tick, y0))[0]
        if all(abs(x - at) > (span(words) + w) / 2 + 4 for at, w in taken.items()):
            taken[x] = span(words)
            yield Stroke(GRID, [(x, top), (x, bottom)])
            if named:
                yield Text(words, x, bottom + 24)
    if named:
        yield Text(panel.x_label, (left + right) / 2, bottom + 48)
    yield Stroke(Pen(width=1), [(left, top), (left, bottom), (right, bottom)])
    for line in panel.lines:
        if line.joined:
            yield Stroke(line.pen, thinned([*map(pixel, line.joined)]))
    for line in panel.lines:  # where marks crowd, one stands for those near it
        cell = HEIGHT if line.joined else 5
        apart = {(x // 5, y // cell): (x, y) for x, y in map(pixel, line.marked)}
        yield from marks(line.pen, apart.values())
    for point, words in panel.notes:
        x, y = pixel(point)
        yield Text(words, x, y - 18)


def legend(lines: Iterable[Line]) -> tuple[list[Shape], float]:
    """Samples along the bottom, in as many rows as they take, and where those begin."""
    rows: list[list[tuple[float, Line]]] = []
    x = WIDTH * 1.0
    for line in {line.label: line for line in lines if line.label}.values():
        if x + SAMPLE + span(line.label) > WIDTH:
            rows.append([])
            x = MARGIN
        rows[-1].append((x, line))
        x += SAMPLE + span(line.label)
    top = HEIGHT - 8 - LEADING * len(rows)
    shapes: list[Shape] = []
    for index, row in enumerate(rows):
        y = top + LEADING * (index + 0.5)
        for x, (label, pen, joined, marked) in row:
            shapes += [Stroke(pen, [(x, y), (x + SAMPLE - 8, y)])] if joined else []
            shapes += marks(pen, [(x + SAMPLE / 2, y)] if marked else [])
            text = Text(label, x + SAMPLE, y + FONT / 3, "start")
            shapes.append(fitted(text, WIDTH - text.x))
    return shapes, top


def layout(figure: Figure, comma: bool) -> list[Shape]:
    room = WIDTH - 2 * MARGIN
    panels = [panel for column in figure.columns for panel in column]
    shapes, bottom = legend(line for panel in panels for line in panel.lines)
    shapes.append(fitted(Text(figure.title, WIDTH / 2, 32, size=26), room))
    top = 42
    for words in wrap(figure.subtitle, int(room / LETTER / FONT)):
        shapes.append(Text(words, WIDTH / 2, top + FONT))
        top += LEADING
    width = room / len(figure.columns)
    for i, column in enumerate(figure.columns):
        left, height = MARGIN + i * width, (bottom - 56 - top) / len(column)
        for j, panel in enumerate(column, 1):
            y, right = top + j * height, left + width - MARGIN
            shapes += plot(panel, left, y - height, right, y, named=j == len(column))
    return [
        s._replace(words=decimals(s.words, comma)) if isinstance(s, Text) else s
        for s in shapes
    ]
