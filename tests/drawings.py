"""A figure's numbers, read back from its SVG against the labels on its axes."""

from xml.etree import ElementTree


def points(element):
    return [tuple(map(float, p.split(","))) for p in element.get("points").split()]


def number(text):
    return float(text.replace("−", "-").replace(",", "."))


def middle(element):
    return tuple(sum(side) / len(side) for side in zip(*points(element)))


def looks(element):
    keys = "stroke", "stroke-width", "stroke-dasharray", "fill"
    return [element.get(key) for key in keys]


def scale(pixels):
    """From pixel to value, given {pixel: value} for some ticks."""
    (p0, v0), *_, (p1, v1) = sorted(pixels.items())
    return lambda pixel: v0 + (pixel - p0) * (v1 - v0) / (p1 - p0)


class Panel:
    def __init__(self):
        self.levels, self.grid, self.labels = {}, [], {}
        self.lines, self.marks = [], []

    def y(self, pixel):
        return scale(self.levels)(pixel)


class Drawing:
    def __init__(self, text):
        self.root = ElementTree.fromstring(text)
        self.texts = self.root.findall("{*}text")
        self.words = [element.text for element in self.texts]
        self.strokes = [element for element in self.root if element.get("points")]
        self.legend, self.panels = {}, {}
        panel = sample = None
        titled = False
        for element in self.root[2:]:
            anchor, colour = element.get("text-anchor"), element.get("stroke")
            if not titled:  # the legend comes first
                if anchor == "start":
                    self.legend[element.text], sample = sample, None
                sample = sample or ([] if colour else None)
                if colour:
                    sample.append(element)
                titled = anchor == "middle"
            elif anchor == "start":
                panel = self.panels[element.text] = Panel()
            elif panel and colour == "#dddddd":
                (x, y), (other, _) = points(element)
                if x == other:
                    panel.grid.insert(0, x)
            elif anchor == "end":
                panel.levels[y] = number(element.text)
            elif panel and anchor and float(element.get("x")) in panel.grid:
                panel.labels.setdefault(float(element.get("x")), element.text)
            elif element.tag.endswith("polygon"):
                panel.marks.append(element)
            elif (colour, element.get("stroke-width")) == ("#000000", "1"):
                panel.frame = (*points(element)[0], *points(element)[-1])
            elif colour:
                panel.lines.append(element)

    def panel(self, words):
        (found,) = (panel for title, panel in self.panels.items() if words in title)
        return found

    def line(self, panel, label):
        """The line in a panel that is drawn as the legend draws this label."""
        sample = looks(self.legend[label][0])
        return [line for line in self.panel(panel).lines if looks(line) == sample]

    def values(self, panel, label):
        """Of the marks that are drawn as the legend draws this label's, from the left."""
        sample, found = self.legend[label][-1], self.panel(panel)
        same = [m for m in found.marks if looks(m) == looks(sample)]
        return [found.y(y) for _, y in sorted(map(middle, same))]

    def ends(self, panel, label):
        """The first and last value of each line of this label."""
        y = self.panel(panel).y
        lines = map(points, self.line(panel, label))
        return [y(line[end][1]) for line in lines for end in (0, -1)]
