"""Where a figure's names and notes go, so that none touches another."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import dist
from typing import NamedTuple

from .pens import BLACK, GREY, Pen, Point
from .shapes import (
    FONT,
    LEADING,
    Box,
    Shape,
    Stroke,
    Text,
    mark_at,
    shrunk_to_fit,
    text_width,
    wrapped,
)

NAME_ROOM = 130  # at a line's end, past which its name takes another line
NAME_INDENT = 34  # from a line's end to its name
SAMPLE, ENTRY_GAP = 56, 28  # in the legend
LEADER = Pen(GREY, 1)  # from a point to words that could not stand right by it
NEAR = 22  # a note that is further from its point gets one
SIDES = [(0, -1), (0, 1), (-1, 0), (1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1)]


class LineName(NamedTuple):
    """A line's label, with what is needed to show whose it is."""

    words: str
    pen: Pen
    is_joined: bool

    def lines(self) -> list[str]:
        return wrapped(self.words, NAME_ROOM)

    def width(self) -> float:
        return NAME_INDENT + max(map(text_width, self.lines()))

    def height(self) -> float:
        return FONT * len(self.lines()) + 6


def end_names(ends: Sequence[tuple[Point, LineName]], frame: Box) -> Iterator[Shape]:
    """Each beside the end of its line, moved only as far as the others make it."""
    ends = sorted(ends, key=lambda end: end[0][1])
    heights = [name.height() for _, name in ends]
    tops = [y - name.height() / 2 for (_, y), name in ends]
    floor = frame.top
    for index, height in enumerate(heights):  # down, clear of the one above
        tops[index] = max(tops[index], floor)
        floor = tops[index] + height
    ceiling = frame.bottom
    for index, height in reversed(list(enumerate(heights))):  # and up, into the frame
        ceiling = tops[index] = min(tops[index], ceiling - height)
    # Where lines end together, only a mark by each name can tell whose it is.
    gaps = [lower[1] - upper[1] for (upper, _), (lower, _) in zip(ends, ends[1:])]
    needs_marks = min(gaps, default=FONT) < FONT / 3
    for (end, name), top in zip(ends, tops):
        x, middle = end[0] + NAME_INDENT, top + name.height() / 2
        if needs_marks or abs(middle - end[1]) > name.height() / 3:
            yield Stroke(LEADER, [(end[0] + 8, end[1]), (x - 13, middle)])
        if needs_marks and name.pen.mark:
            yield mark_at((x - 13, middle), name.pen)
        for number, words in enumerate(name.lines(), 1):
            yield Text(words, x, top + FONT * number, "start", colour=name.pen.colour)


def legend(names: Sequence[LineName], left: float, right: float) -> list[list[Shape]]:
    """Rows of samples and their names, each row about the line y = 0."""
    entries: dict[str, LineName] = {}
    for name in names:
        pen = entries.setdefault(name.words, name).pen
        if pen.colour != name.pen.colour:  # a run, which has each loss's colour in turn
            fill = BLACK if pen.fill == pen.colour else pen.fill
            entries[name.words] = name._replace(pen=pen._replace(colour=BLACK, fill=fill))
    rows: list[list[Shape]] = []
    x = right
    for words, pen, is_joined in entries.values():
        sample = SAMPLE if is_joined else SAMPLE / 2
        width = sample + 8 + text_width(words)
        if x + width > right:
            rows.append([])
            x = left
        if is_joined:
            rows[-1].append(Stroke(pen, [(x, 0), (x + sample, 0)]))
        if pen.mark:
            rows[-1].append(mark_at((x + sample / 2, 0), pen))
        text = Text(words, x + sample + 8, FONT / 3, "start")
        rows[-1].append(shrunk_to_fit(text, right - text.x))
        x += width + ENTRY_GAP
    return rows


def inked_points(strokes: Sequence[Stroke]) -> list[Point]:
    """A point for every few pixels along the strokes, and fewer along thin ones."""
    found = []
    for stroke in strokes:
        for (x0, y0), (x1, y1) in zip(stroke.points, stroke.points[1:]):
            count = 1 + int(dist((x0, y0), (x1, y1)) * stroke.pen.width / 12)
            for n in range(count):
                found.append((x0 + (x1 - x0) * n / count, y0 + (y1 - y0) * n / count))
    return found


def place_notes(
    notes: Sequence[tuple[Point, str]], strokes: Sequence[Stroke], frame: Box
) -> Iterator[Shape]:
    """Each inside the frame, off the other notes, and over as little ink as can be."""
    ink = inked_points(strokes) if notes else []
    taken: list[Box] = []

    def could_be_anothers(box: Box, point: Point) -> bool:
        reach = box.distance_to(point) + FONT / 2
        return any(box.distance_to(p) < reach for p, _ in notes if p != point)

    def harm(box: Box, point: Point) -> tuple[int, float]:
        """The notes that it would cover, and then the pixels worth going to avoid it."""
        doubt = 32 if could_be_anothers(box, point) else 0
        covered = 16 * sum(map(box.holds, ink))
        return sum(map(box.meets, taken)), covered + doubt + box.distance_to(point)

    for point, words in notes:
        boxes = boxes_around(point, text_width(words) + 6, frame)
        box = min(boxes, key=partial(harm, point=point))
        taken.append(box)
        if box.distance_to(point) > NEAR or could_be_anothers(box, point):
            yield Stroke(LEADER, [point, box.nearest_to(point)])
        text = Text(words, (box.left + box.right) / 2, box.bottom - 0.3 * FONT)
        yield shrunk_to_fit(text, frame.right - frame.left)


def boxes_around(point: Point, width: float, frame: Box) -> Iterator[Box]:
    """Places for one line of text, each moved into the frame."""
    height = LEADING - 4
    for distance in 8, 15, 30, 50, 75:
        for across, down in SIDES:
            left = point[0] + across * (distance + width / 2) - width / 2
            top = point[1] + down * (distance + height / 2) - height / 2
            left = max(frame.left, min(left, frame.right - width))
            top = max(frame.top, min(top, frame.bottom - height))
            yield Box(left, top, left + width, top + height)
