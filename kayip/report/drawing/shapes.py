"""Strokes and text, in pixels from the top left, and the room that they take."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple, Union

from .pens import BLACK, Pen, Point

FONT = 20  # the size of all text but a title
LEADING = 26  # from one line of text to the next
BOLDER = 1.15  # how much wider bold letters are
# Those of DejaVu Sans, which a bare Linux shows for Arial. Arial and TeX's are narrower.
LETTER_WIDTHS = {
    0.28: "'ijlı",
    0.32: " .,Iİ",
    0.36: "/:;|f-",
    0.42: "()[]!rt",
    0.55: "cçsşz_",
    0.60: "kvxy",
    0.84: "w#&+<=>^~−",
    1.00: "mMW@%",
}


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def meets(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom

    def nearest_to(self, point: Point) -> Point:
        x, y = point
        return max(self.left, min(x, self.right)), max(self.top, min(y, self.bottom))

    def distance_to(self, point: Point) -> float:
        return dist(point, self.nearest_to(point))

    def corners(self) -> list[Point]:
        left, top, right, bottom = self
        return [(left, top), (right, top), (right, bottom), (left, bottom)]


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
    colour: str = BLACK
    bold: bool = False


Shape = Union[Stroke, Text]


def filled(box: Box, colour: str) -> Stroke:
    return Stroke(Pen(colour, 0, fill=colour), box.corners(), closed=True)


def mark_at(point: Point, pen: Pen) -> Stroke:
    corners = [(point[0] + dx, point[1] + dy) for dx, dy in pen.mark]
    return Stroke(Pen(pen.colour, 2, fill=pen.fill), corners, closed=True)


def letter_width(letter: str) -> float:
    """As a share of the font's size."""
    for width, letters in LETTER_WIDTHS.items():
        if letter in letters:
            return width
    if letter > "\u017f":  # not a Latin letter
        return 1.0
    return 0.79 if letter.isupper() else 0.64


def text_width(words: str, size: float = FONT) -> float:
    return size * sum(map(letter_width, words))


def wrapped(words: str, room: float, size: float = FONT) -> list[str]:
    """In lines that fit the room, as far as breaks at spaces can make them."""
    lines: list[str] = []
    for word in words.split():
        if lines and text_width(f"{lines[-1]} {word}", size) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def shrunk_to_fit(text: Text, room: float) -> Text:
    largest = room / text_width(text.words, size=BOLDER if text.bold else 1)
    return text._replace(size=min(text.size, largest))
