"""What the tests of figures share: a way to draw one, and what every one must obey."""

from itertools import combinations

from .drawings import Drawing, box, points
from .support import CommandTest

CROSS, SQUARED = "çapraz düzensizlik", "kare hata"


def apart(a, b):
    return a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1]


class FigureTest(CommandTest):
    def draw(self, line, *more):
        return Drawing(self.output(line, *more, "--format", "svg"))

    def assert_near(self, found, expected, delta):
        self.assertEqual(len(found), len(expected), found)
        for one, other in zip(found, expected):
            self.assertAlmostEqual(one, other, delta=delta)

    def assert_tidy(self, drawing, least_size=12):
        """All is on the page, no words touch, and only notes are on a plot."""
        width, height = drawing.size
        boxes = dict(zip(drawing.texts, map(box, drawing.texts)))
        corners = [corner for b in boxes.values() for corner in (b[:2], b[2:])]
        for x, y in *corners, *(p for line in drawing.strokes[1:] for p in points(line)):
            self.assertTrue(0 < x < width and 0 < y < height, (x, y))
        for one, other in combinations(drawing.texts, 2):
            self.assertTrue(apart(boxes[one], boxes[other]), (one.text, other.text))
        for text in drawing.texts:
            self.assertGreaterEqual(float(text.get("font-size")), least_size, text.text)
        for one, other in combinations(drawing.panels, 2):
            self.assertTrue(apart(one.frame, other.frame))
        for panel in drawing.panels:
            self.assertTrue(panel.title and panel.lines)
            self.assertGreaterEqual(min(len(panel.levels), len(panel.labels)), 1)
            self.assertGreaterEqual(panel.frame[3] - panel.frame[1], 109)
            for text in boxes.keys() - panel.notes.keys():
                self.assertTrue(apart(boxes[text], panel.frame), text.text)
            for line in panel.lines:
                self.assertTrue(all(map(panel.holds, points(line))))
        samples = [s for entry in drawing.legend.values() for s in entry]
        for text in drawing.texts:
            left, top, right, bottom = boxes[text]
            for x, y in (p for sample in samples for p in points(sample)):
                self.assertFalse(
                    left - 4 < x < right + 16 and top < y < bottom, text.text
                )
