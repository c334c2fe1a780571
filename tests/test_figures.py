"""The figures' numbers against the lesson's, and their layout."""

import random
import re
import statistics
import unittest
from itertools import combinations

from kayip.report.drawing.layout import round_ticks, thinned

from .drawings import Drawing, looks, middle, number, points
from .support import CommandTest, golden, kayip

CROSS, SQUARED = "çapraz düzensizlik", "kare hata"
GRADIENTS = [
    list(map(float, row.split())) for row in golden("gradients").split("\n")[4:9]
]
COMPARE = [float(row.split()[-1]) for row in golden("compare").split("\n")[1:9]]
TRACE = [list(map(float, row.split())) for row in golden("trace").split("\n")[2:12]]


def box(text):
    """Left, top, right and bottom, at Arial's mean width for a letter."""
    size, x, y = (float(text.get(key)) for key in ("font-size", "x", "y"))
    width = 0.46 * size * len(text.text)
    x -= width * {"start": 0, "middle": 0.5, "end": 1}[text.get("text-anchor")]
    return x, y - 0.75 * size, x + width, y + 0.1 * size


class FigureTest(CommandTest):
    def draw(self, line, *more):
        return Drawing(self.output(line, *more, "--format", "svg"))

    def assert_near(self, found, expected, delta):
        self.assertEqual(len(found), len(expected), found)
        for one, other in zip(found, expected):
            self.assertAlmostEqual(one, other, delta=delta)

    def assert_tidy(self, drawing):
        """All is on a 1280 by 720 screen, and no words are on others or on a plot."""
        width, height = (int(drawing.root.get(side)) for side in ("width", "height"))
        self.assertTrue(width <= 1280 and height <= 720)
        boxes = list(map(box, drawing.texts))
        corners = [corner for b in boxes for corner in (b[:2], b[2:])]
        for x, y in *corners, *(p for line in drawing.strokes for p in points(line)):
            self.assertTrue(0 < x < width and 0 < y < height, (x, y))
        words = dict(zip(drawing.words, boxes))
        frames = [panel.frame for panel in drawing.panels.values()]
        beside = [words[w] for w in (*drawing.legend, *drawing.panels)]
        for a, b in *combinations(boxes, 2), *combinations(frames + beside, 2):
            self.assertTrue(
                a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1], (a, b)
            )
        for text, (left, top, right, bottom) in zip(drawing.texts, boxes):
            self.assertGreaterEqual(float(text.get("font-size")), 12)
            if not text.text.replace(
                ".", ""
            ).isdecimal():  # only a value may be on a plot
                for x0, y0, x1, y1 in frames:
                    self.assertTrue(right < x0 or x1 < left or bottom < y0 or y1 < top)
            if text.text in drawing.panels:
                edge = left
            elif text.get("text-anchor") == "end":  # a y label stays under its title
                self.assertGreaterEqual(left, edge)
        for panel in drawing.panels.values():
            left, top, right, bottom = panel.frame
            self.assertTrue(all(top < y < bottom for y in panel.levels))
            labels = sorted(panel.labels.items())
            for (x, a), (other, b) in zip(labels, labels[1:]):  # a digit is 11.1 wide
                self.assertGreater(other - x, 11.1 * (len(a) + len(b)) / 2 + 2)
            inside = [p for line in panel.lines for p in points(line)]
            for x, y in *inside, *map(middle, panel.marks):
                self.assertTrue(left < x < right and top < y < bottom, (x, y))


class Numbers(FigureTest):
    def test_gradients(self):
        drawing = self.draw("gradients")
        for name, column in (CROSS, 2), (SQUARED, 4):
            expected = [row[column] for row in GRADIENTS]
            self.assert_near(drawing.values("sınıflandırma", name), expected, 0.001)
            self.assert_near(drawing.ends("sınıflandırma", name), expected[::4], 0.001)
        self.assert_near(drawing.values("bağlanım", SQUARED), [1, 2, 4, 10, 20], 0.02)
        self.assert_near(drawing.values("bağlanım", "mutlak hata"), [1] * 5, 0.02)

    def test_compare(self):
        drawing = self.draw("compare")
        labels = [f"{name}, koşum {run}" for name in (CROSS, SQUARED) for run in (1, 2)]
        self.assertEqual(list(drawing.legend), [*labels, "taban çizgisi 0.7579"])
        for read in drawing.values, drawing.ends:
            found = [y for label in labels for y in read("doğruluğu", label)]
            self.assert_near(found, COMPARE, 0.0001)
        self.assert_near(
            drawing.ends("doğru", "taban çizgisi 0.7579"), [0.7579] * 2, 1e-4
        )
        self.assertIn("Aynı ağ, iki kayıp", drawing.words)
        solid, hollow = (drawing.legend[label][-1] for label in labels[:2])
        self.assertEqual(solid.get("fill"), solid.get("stroke"))
        self.assertEqual(hollow.get("fill"), "#ffffff")

    def test_trace(self):
        drawing = self.draw("trace")
        for run, rows in (1, TRACE[:5]), (2, TRACE[5:]):
            # 191 of the 252 test rows are right when nobody is flagged.
            alarms = [191 + row[5] - round(252 * row[4]) for row in rows]
            for panel, expected, delta in [
                ("eğitim kaybı", [row[2] for row in rows], 0.001),
                ("doğruluğu", [row[4] for row in rows], 0.0001),
                ("yakalanan", [row[5] for row in rows], 0.1),
                ("yanlış alarm", alarms, 0.1),
            ]:
                found = drawing.values(panel, f"{CROSS}, koşum {run}")
                self.assert_near(found, expected, delta)

    def test_the_fall_from_the_peak_is_plain(self):
        drawing = self.draw("trace")
        panel, label = drawing.panel("doğruluğu"), "tablodaki en yüksek: 0.7937; 0.7817"
        self.assert_near(drawing.values("doğruluğu", label), [0.7817, 0.7937], 0.0001)
        self.assertGreater((0.7937 - 0.7817) / (panel.y(0) - panel.y(1)), 80)  # pixels
        epochs = {x: number(words) for x, words in panel.labels.items()}
        self.assertLessEqual({10, 25, 50, 100, 200}, set(epochs.values()))
        nearest = [min(epochs, key=lambda x: abs(x - middle(m)[0])) for m in panel.marks]
        self.assertEqual(
            [epochs[x] for x in nearest], [10, 25, 50, 100, 200] * 2 + [50, 10]
        )
        (first, a), (second, b), *_, (last, c) = sorted(epochs.items())
        self.assertAlmostEqual((second - first) / (last - first), (b - a) / (c - a), 3)

    def test_the_curve_between_printed_epochs(self):
        drawing = self.draw("trace")
        (line,) = drawing.line("doğruluğu", f"{CROSS}, koşum 1")
        top = max(drawing.panel("doğruluğu").y(y) for _, y in points(line))
        self.assertAlmostEqual(top, 0.7976, delta=0.0001)

    def test_one_printed_epoch_is_drawn_from_the_start_with_no_peak(self):
        drawing = self.draw("trace --epochs 10")
        (line,) = drawing.line("kaybı", f"{CROSS}, koşum 1")
        self.assertEqual(len(points(line)), 10)
        self.assertNotIn("yüksek", "".join(drawing.legend))

    def test_many_runs_give_their_mean_and_their_extremes(self):
        line = "trace --runs 4 --epochs 2,5"
        rows = [row.split() for row in self.output(line).split("\n")[2:10]]
        first, last = ([float(row[2]) for row in rows[i::2]] for i in (0, 1))
        drawing = self.draw(line)
        means = drawing.values("kaybı", f"{CROSS}, 4 koşum: ortalama ve uçlar")
        self.assert_near(means, [statistics.mean(first), statistics.mean(last)], 0.001)
        extremes = [min(first), min(last), max(first), max(last)]
        panel = drawing.panel("kaybı")
        thin = [
            panel.y(points(line)[end][1]) for line in panel.lines[1:] for end in (0, -1)
        ]
        self.assert_near(thin, extremes, 0.001)
        self.assertIn("tablodaki en yüksek", drawing.legend)

    def test_outlier(self):
        drawing = self.draw("outlier")
        means = [17.45, 20.43, 29.40, 44.35, 313.35]
        self.assert_near(drawing.values("uydurulan", SQUARED), means, 0.1)
        self.assert_near(drawing.values("uydurulan", "mutlak hata"), [17.04] * 5, 0.1)
        panel = drawing.panel("uydurulan")
        self.assertEqual(list(panel.labels.values()), ["1", "2", "5", "10", "100"])
        self.assert_near([middle(mark)[0] for mark in panel.marks[:5]], panel.labels, 0.2)
        for words, mark in ("313.35", panel.marks[4]), ("17.04", panel.marks[9]):
            left, _, right, bottom = box(drawing.texts[drawing.words.index(words)])
            x, y = middle(mark)
            self.assertTrue(left < x < right and 8 < y - bottom < 30)

    def test_repeat(self):
        line = "repeat --runs 2"
        drawing, correct = self.draw(line), [round(252 * x) for x in COMPARE]
        gaps = [correct[i] - correct[i + 4] for i in (0, 2, 1, 3)]
        self.assert_near(drawing.values("doğru", "bir koşum"), gaps, 0.02)
        rows = self.output(line).split("\n")[2:8]
        for index, measure in enumerate(["doğru", "yakalanan", "yanlış alarm"]):
            means = [float(row.split()[-5]) for row in rows[index::3] for _ in "ab"]
            self.assert_near(drawing.ends(measure, "ortalama"), means, 0.02)
            self.assert_near(drawing.ends(measure, "sıfır"), [0, 0], 0.02)
        panel = drawing.panel("doğru")
        self.assertEqual(list(panel.labels.values()), ["25", "100"])
        xs = [middle(mark)[0] for mark in panel.marks]
        self.assert_near([(xs[0] + xs[1]) / 2, (xs[2] + xs[3]) / 2], panel.labels, 0.2)
        for tick, mean in zip(panel.labels, drawing.line("doğru", "ortalama")):
            self.assertAlmostEqual(middle(mean)[0], tick, delta=0.2)
        self.assertIn(f"fark = {CROSS} − {SQUARED}", drawing.root[0].text)


class Looks(FigureTest):
    def test_tidy(self):
        every = ",".join(map(str, range(1, 10)))
        for line in (
            "gradients",
            "compare",
            "trace",
            "outlier",
            "compare --runs 4 --epochs 1",
            "trace --step 1e-300 --epochs 3",
            "repeat --output-bias -20 --runs 2 --epochs 1",
            f"repeat --runs 2 --epochs {every}",
            f"trace --seed 4294967295 --step 0.123456789 --epochs {every} --runs 3 "
            "--hidden 3,3,3,3,3,3,3,3 --rows 20 --threshold 0.45 --output-bias -0.5",
        ):
            with self.subTest(line):
                self.assert_tidy(self.draw(line))

    def test_words_stand_by_what_they_name(self):
        drawing = self.draw("trace")
        places = [(t.text, float(t.get("x")), float(t.get("y"))) for t in drawing.texts]
        for title, panel in drawing.panels.items():
            left, top, right, bottom = panel.frame
            x, y = next(place[1:] for place in places if place[0] == title)
            self.assertTrue(0 < left - x < 90 and 0 < top - y < 20)
            for level in panel.levels:
                self.assertTrue(
                    any(0 < left - x < 15 and 4 < y - level < 9 for _, x, y in places)
                )
            below = [
                (w, x) for w, x, y in places if left < x < right and 10 < y - bottom < 55
            ]
            if panel.labels:
                self.assertEqual(below[-1][0], "tur")
                self.assertAlmostEqual(below[-1][1], (left + right) / 2, delta=0.2)
                self.assertEqual(len(below), len(panel.labels) + 1)
        self.assertEqual([bool(p.labels) for p in drawing.panels.values()], [0, 0, 1, 1])
        for label, samples in drawing.legend.items():
            x, y = next(place[1:] for place in places if place[0] == label)
            for u, v in map(middle, samples):
                self.assertTrue(30 < x - u < 50 and 4 < y - v < 9)

    def test_the_plots_use_the_room(self):
        for line in "compare --epochs 10,25", "gradients", "trace":
            panels = self.draw(line).panels.values()
            area = sum(
                (x1 - x0) * (y1 - y0) for x0, y0, x1, y1 in (p.frame for p in panels)
            )
            self.assertGreater(area, 0.48 * 1120 * 620, line)
            for panel in panels:  # and every line, the baseline too, runs right across
                left, _, right, _ = panel.frame
                for first, *_, last in map(points, panel.lines):
                    self.assertGreater(last[0] - first[0], 0.85 * (right - left))

    def test_lines_differ_in_grey(self):
        for line in "gradients", "compare", "trace --runs 3 --epochs 2,5":
            samples = [drawn[0] for drawn in self.draw(line).legend.values()]
            greys = {tuple(looks(sample)[1:3]) for sample in samples}
            self.assertEqual(len(greys), len(samples), line)

    def test_settings_that_differ_are_stated(self):
        for line, expected in {
            "gradients --step 0,3 --runs 2": [],
            "compare --epochs 100,25": [],
            "gradients --output-bias 6": ["dersten farklı: çıkış yanması 6"],
            "repeat --runs 2 --epochs 2,5": ["dersten farklı: tur 2, 5; koşum 2"],
        }.items():
            self.assertEqual(
                [w for w in self.draw(line).words if "dersten" in w], expected
            )
        page = self.output("data --step 0.1 --format html --decimal-comma")
        self.assertIn("<p>dersten farklı: adım 0,1</p>", page)
        self.assertNotIn("dersten", self.output("gradients --format html"))

    def test_decimal_comma_changes_only_the_words(self):
        line = "compare --epochs 2"
        point, comma = self.draw(line), self.draw(line + " --decimal-comma")
        self.assertEqual([w.replace(".", ",") for w in point.words], comma.words)
        self.assertEqual([*map(points, point.strokes)], [*map(points, comma.strokes)])

    def test_one_section_with_a_figure(self):
        for sections in [], ["data"], ["compare", "trace"]:
            self.assert_fails(kayip(*sections, "--format", "svg"), 2, "one section")


class Tikz(FigureTest):
    def test_it_has_the_shapes_of_the_svg(self):
        line = "trace --decimal-comma"
        drawing, code = self.draw(line), self.output(line, "--format", "tikz")
        found, pen = [], None
        for row in code.splitlines():
            if row.startswith(r"\definecolor"):
                stroke, fill = (f"#{c.lower()}" for c in re.findall(r"HTML}{(\w+)", row))
                width, *dash, _ = (2 * float(n) for n in re.findall(r"([\d.]+)pt", row))
                pen = [stroke, f"{width:g}", " ".join(f"{n:g}" for n in dash) or "none"]
            elif row.startswith((r"\draw", r"\filldraw")):
                corners = " ".join(re.findall(r"\((.*?)\)", row))
                found.append(
                    [corners, "cycle" in row, *pen, fill if "fill" in row else "none"]
                )
        expected = [
            [s.get("points"), "polygon" in s.tag, *looks(s)] for s in drawing.strokes
        ]
        self.assertEqual(found, expected)
        sides = {"start": ",left", "middle": "", "end": ",right"}
        for text in drawing.texts:
            x, y, size, anchor = map(text.get, ("x", "y", "font-size", "text-anchor"))
            scale = rf"\pgftransformscale{{{float(size) / 20:.2f}}}"
            words = rf"\pgftext[base{sides[anchor]}]{{{text.text}}}"
            self.assertIn(f"{{{x}}}{{{y}}}}}{scale}{words}", code)

    def test_it_draws_one_section(self):
        self.assert_fails(kayip("--format", "tikz"), 2, "tikz draws one section")


class Layout(unittest.TestCase):
    def test_ticks_are_round_few_and_near_the_values(self):
        rng = random.Random(1)
        for _ in range(2000):
            scale = 10.0 ** rng.randint(-9, 9)
            low = rng.uniform(-30, 30) * scale
            high = low + rng.choice([0, 10 ** rng.uniform(-9, 2)]) * scale
            ticks = round_ticks([low, high], most=6)
            first, second, *_ = ticks
            self.assertIn(f"{second - first:.2e}"[:4], ("1.00", "2.00", "5.00"))
            self.assertLessEqual(len(ticks), 8)
            step = second - first
            self.assertLess(max(abs(first - low), abs(max(ticks) - high)), 1.6 * step)
            for tick, words in ticks.items():
                self.assertAlmostEqual(float(words), tick, delta=step / 100)

    def test_counts_get_whole_ticks(self):
        self.assertEqual(round_ticks([0, 0], most=9), {0: "0", 1: "1"})
        self.assertEqual(round_ticks([5, 5], most=9), {4: "4", 5: "5", 6: "6"})

    def test_fractions_get_finer_ones_though_one_is_whole(self):
        self.assertEqual(
            round_ticks([0, 0.4], most=2), {0: "0.0", 0.2: "0.2", 0.4: "0.4"}
        )

    def test_thinning_keeps_ends_and_spikes(self):
        line = [(n / 100, {777: -50, 4321: 90}.get(n, n % 7)) for n in range(100_000)]
        kept = thinned(line)
        self.assertLess(len(kept), 700)
        self.assertLessEqual({line[0], line[777], line[4321], line[-1]}, set(kept))
        self.assertEqual(kept, sorted(kept))
