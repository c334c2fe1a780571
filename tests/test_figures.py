"""The figures, read back from their SVG."""

import random
import unittest
from xml.etree import ElementTree

from kayip.report.plot import Axis

from .support import CommandTest, golden, kayip


def points(line):
    return [tuple(map(float, point.split(","))) for point in line.get("points").split()]


class Drawing:
    def __init__(self, text):
        self.root = ElementTree.fromstring(text)
        self.words = [element.text for element in self.root.findall("{*}text")]
        self.lines = [points(line) for line in self.root.findall("{*}polyline")]

    def curves(self, length):
        """The lines of this many points, read against the ticks beside them."""
        ticks = []
        for element in self.root:
            if element.get("text-anchor") == "end":
                value = float(element.text.replace("−", "-"))
                ticks.append((float(element.get("y")) - 6, value))
            elif element.get("points") and len(points(element)) == length:
                (y0, v0), (y1, v1) = ticks[-2:]
                yield [v0 + (y - y0) * (v1 - v0) / (y1 - y0) for _, y in points(element)]


class Figures(CommandTest):
    def draw(self, line):
        return Drawing(self.output(line, "--format", "svg"))

    def test_gradients(self):
        drawing = self.draw("gradients")
        cross, squared = drawing.curves(101)
        self.assertAlmostEqual(cross[90], 0.9, delta=0.005)
        self.assertAlmostEqual(squared[90], 0.162, delta=0.005)
        self.assertEqual([round(side[50]) for side in drawing.curves(100)], [-1, 1])
        self.assertLessEqual({"çıktı", "eğim", "mutlak hata"}, set(drawing.words))

    def test_compare_draws_the_lessons_accuracies(self):
        drawing = self.draw("compare --epochs 25")
        expected = [
            float(row.split()[-1]) for row in golden("compare").split("\n")[1:9:2]
        ]
        self.assertEqual(len(list(drawing.curves(25))), 4)
        for curve, accuracy in zip(drawing.curves(25), expected):
            self.assertAlmostEqual(curve[-1], accuracy, delta=0.002)
        self.assertIn("taban çizgisi 0.7579", drawing.words)

    def test_trace_draws_loss_accuracy_and_caught(self):
        curves = list(self.draw("trace --epochs 10").curves(10))
        self.assertEqual(len(curves), 8)
        for curve, value in zip(curves, (0.4861, 0.4995, 0.7619, 0.7817, 1, 10)):
            self.assertAlmostEqual(curve[-1], value, delta=0.004 if value < 1 else 0.3)

    def test_repeat_draws_each_runs_difference(self):
        rows = golden("compare").split("\n")[1:9:2]
        a, b, c, d = (round(252 * float(row.split()[-1])) for row in rows)
        drawing = self.draw("repeat --epochs 25 --runs 4")
        self.assertEqual(list(map(round, next(drawing.curves(4))))[:2], [a - c, b - d])
        self.assertIn("sıfır", drawing.words)

    def test_nothing_leaves_the_picture(self):
        for line in (
            "compare --output-bias 6 --epochs 9",
            "compare --runs 10 --epochs 1",
            "trace --runs 10 --epochs 3",
            "trace --step 1e-300 --epochs 3",
            "repeat --output-bias -20 --runs 2 --epochs 1",
        ):
            drawing = self.draw(line)
            width, height = (int(drawing.root.get(side)) for side in ("width", "height"))
            everywhere = [point for line in drawing.lines for point in line]
            self.assertTrue(all(0 < x < width and 0 < y < height for x, y in everywhere))

    def test_decimal_comma_changes_only_the_words(self):
        line = "compare --epochs 2"
        point, comma = self.draw(line), self.draw(line + " --decimal-comma")
        self.assertEqual([w.replace(".", ",") for w in point.words], comma.words)
        self.assertEqual(point.lines, comma.lines)

    def test_one_section_with_a_figure(self):
        for sections in [], ["data"], ["compare", "trace"]:
            self.assert_fails(kayip(*sections, "--format", "svg"), 2, "one section")


class Ticks(unittest.TestCase):
    def test_round_apart_and_in_range(self):
        rng = random.Random(1)
        for _ in range(2000):
            low = rng.uniform(-30, 30)
            values = [low, low + rng.choice([0, 10 ** rng.uniform(-9, 3)])]
            axis = Axis(values, 0, 180, 26)
            first, second, *_ = axis.ticks
            self.assertIn(f"{second - first:e}"[:5], ("1.000", "2.000", "5.000"))
            self.assertGreater(axis.pixel(second) - axis.pixel(first), 22)
            for value in *values, *axis.ticks:
                self.assertTrue(-1e-6 < axis.pixel(value) < 180 + 1e-6)
