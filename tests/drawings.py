"""A figure's numbers, read back from its SVG against the labels on its axes."""

from xml.etree import ElementTree

BLUE, ORANGE, GREEN, PURPLE = "#0060a8", "#c84c00", "#007a5a", "#9c27b0"
BLACK, GREY = "#000000", "#666666"
# DejaVu Sans's widths, in thousandths of the size, from its font file. It is the widest
# font that a viewer is likely to show. Other letters have 636 or a little less.
WIDTHS = {278: "ijlı'", 295: "IJİ", 318: " .,", 337: "/:;|", 352: "f", 361: "-"}
WIDTHS |= {392: "()[]t", 411: "r", 500: "_–", 525: "sşz", 550: "cç", 579: "k", 592: "vxy"}
WIDTHS |= {615: "aeoöPTY", 698: "ABCÇKRVXZ", 787: "DGĞHNOÖQUÜ", 818: "w", 838: "=+−"}
WIDTHS |= {863: "M", 974: "m", 989: "W"}


def points(element):
    return [tuple(map(float, p.split(","))) for p in element.get("points").split()]


def number(text):
    return float(text.replace("−", "-").replace(",", "."))


def middle(element):
    return tuple(sum(side) / len(side) for side in zip(*points(element)))


def looks(element):
    keys = "stroke", "stroke-width", "stroke-dasharray", "fill"
    return [element.get(key) for key in keys]


def place(text):
    return float(text.get("x")), float(text.get("y"))


def text_box(words, x, y, anchor, size, bold=False):
    """Left, top, right and bottom."""
    letters = (next((w for w in WIDTHS if c in WIDTHS[w]), 636) for c in words)
    width = size * sum(letters) / 1000 * (1.14 if bold else 1)
    x -= width * {"start": 0, "middle": 0.5, "end": 1}[anchor]
    return x, y - 0.72 * size, x + width, y + 0.1 * size


def box(text):
    size, anchor = float(text.get("font-size")), text.get("text-anchor")
    return text_box(text.text, *place(text), anchor, size, text.get("font-weight"))


def scale(pixels):
    """From pixel to value, given {pixel: value} for some ticks."""
    (p0, v0), *_, (p1, v1) = sorted(pixels.items())
    return lambda pixel: v0 + (pixel - p0) * (v1 - v0) / (p1 - p0)


class Panel:
    """What lies in and around one pair of axes."""

    def __init__(self, axes, texts, strokes):
        self.frame = left, top, right, bottom = (*points(axes)[0], *points(axes)[-1])
        self.levels, self.labels, self.notes, self.names = {}, {}, {}, []
        for text in texts:
            (x, y), anchor = place(text), text.get("text-anchor")
            if anchor == "start" and 0 < left - x < 130 and 0 < top - y < 12:
                self.title = text.text
            elif anchor == "end" and 0 < left - x < 12 and top < y < bottom:
                self.levels[y - 20 / 3] = number(text.text)
            elif anchor == "middle" and left < x < right and 15 < y - bottom < 30:
                self.labels[x] = text.text
            elif anchor == "middle" and self.holds((x, y)):
                self.notes[text] = text.text
            elif anchor == "start" and 0 < x - right < 30 and top < y < bottom:
                self.names.append(text)
        inside = [s for s in strokes if s is not axes and self.holds(middle(s))]
        self.marks = [s for s in inside if "polygon" in s.tag and looks(s)[1] != "0"]
        self.lines = [s for s in inside if "polyline" in s.tag and looks(s)[1] != "1"]
        self.shades = [s for s in inside if looks(s)[1] == "0" and s is not strokes[0]]

    def holds(self, point):
        left, top, right, bottom = self.frame
        return left < point[0] < right and top < point[1] < bottom

    def x(self, pixel):
        return scale({x: number(words) for x, words in self.labels.items()})(pixel)

    def y(self, pixel):
        return scale(self.levels)(pixel)

    def value(self, point):
        return self.x(point[0]), self.y(point[1])

    def curves(self, colour):
        """Each line of this colour, as (x, y) in the axes' units."""
        lines = (line for line in self.lines if line.get("stroke") == colour)
        return [list(map(self.value, points(line))) for line in lines]

    def dots(self, colour, fill=None):
        """The marks of this colour, solid unless a fill is given, from the left."""
        same = [m for m in self.marks if looks(m)[::3] == [colour, fill or colour]]
        return sorted(self.value(middle(mark)) for mark in same)

    def heights(self, colour, fill=None):
        return [y for _, y in self.dots(colour, fill)]

    def name(self, colour):
        """What is written at the ends of the lines of this colour, from the top."""
        return " ".join(text.text for text in self.names if text.get("fill") == colour)


class Drawing:
    def __init__(self, text):
        self.root = ElementTree.fromstring(text)
        self.size = tuple(map(float, self.root.get("viewBox").split()[2:]))
        self.texts = self.root.findall("{*}text")
        self.words = [element.text for element in self.texts]
        self.headings = [text.text for text in self.texts if text.get("font-weight")]
        self.strokes = [element for element in self.root if element.get("points")]
        axes = [s for s in self.strokes if looks(s)[:2] == [BLACK, "1"] and points(s)[2:]]
        self.panels = [Panel(pair, self.texts, self.strokes) for pair in axes]
        self.legend, samples = {}, []
        for element in self.root[2:]:
            y = middle(element)[1] if element.get("points") else place(element)[1]
            if y > self.panels[-1].frame[3] + 55:
                if element.get("points"):
                    samples.append(element)
                else:
                    self.legend[element.text], samples = samples, []
