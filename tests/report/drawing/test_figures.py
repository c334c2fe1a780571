"""The figures' numbers against the lesson's, and their layout."""

import random
import re
import statistics
import unittest

from kayip.report.drawing.axes import round_ticks
from kayip.report.drawing.figure import Figure, Line, Panel
from kayip.report.drawing.layout import lay_out
from kayip.report.drawing.pens import Pen
from kayip.report.drawing.plot import thinned
from kayip.report.drawing.shapes import Text

from ...drawings import (
    BLACK,
    BLUE,
    GREEN,
    GREY,
    ORANGE,
    box,
    looks,
    middle,
    place,
    points,
)
from ...figure_checks import CROSS, SQUARED, FigureTest
from ...manual import PAGES, README
from ...support import ROOT, golden, kayip, published

FAINT_BLUE, WHITE = "#7fafd3", "#ffffff"
GRADIENTS = [list(map(float, r.split())) for r in golden("gradients").split("\n")[4:9]]
COMPARE = [float(row.split()[-1]) for row in golden("compare").split("\n")[1:9]]
TRACE = [list(map(float, row.split())) for row in golden("trace").split("\n")[2:12]]


class Numbers(FigureTest):
    def test_gradients(self):
        slopes, residual_slopes, values, residual_values = self.draw("gradients").panels
        for panel, first, delta in (values, 1, 0.005), (slopes, 2, 0.001):
            for colour, name, column in (
                (BLUE, CROSS, first),
                (ORANGE, SQUARED, first + 2),
            ):
                expected = [row[column] for row in GRADIENTS]
                self.assert_near(panel.heights(colour), expected, delta)
                ((start, *_, end),) = panel.curves(colour)
                self.assert_near([start[1], end[1]], expected[::4], delta)
                self.assertEqual(panel.name(colour), name)
        self.assert_near(residual_slopes.heights(ORANGE), [1, 2, 4, 10, 20], 0.02)
        self.assert_near(residual_slopes.heights(GREEN), [1] * 5, 0.02)
        self.assert_near(residual_values.heights(ORANGE), [0.25, 1, 4, 25, 100], 0.1)
        self.assert_near(residual_values.heights(GREEN), [0.5, 1, 2, 5, 10], 0.1)
        self.assertRegex(f"{slopes.title}|{values.title}", "^eğim: sınıf.*kayıp: sınıf")

    def test_the_ratio_is_marked_where_it_is_measured(self):
        slopes, residuals, values, _ = self.draw("gradients").panels
        notes = [list(panel.notes.values()) for panel in (slopes, residuals, values)]
        self.assertEqual(notes, [["50.5 kat"], ["20.0 kat"], []])
        ((foot, head),) = slopes.curves(BLACK)
        self.assert_near([*foot, *head], [0.99, 0.0196, 0.99, 0.99], 0.001)
        _, top, right, bottom = box(*slopes.notes)
        self.assertAlmostEqual(slopes.y((top + bottom) / 2), 0.5, delta=0.05)
        self.assertTrue(0.9 < slopes.x(right) < 0.99)
        self.assertEqual(self.draw("gradients --loss squared-error").panels[0].notes, {})

    def test_compare_sets_the_losses_from_one_start_side_by_side(self):
        drawing = self.draw("compare")
        self.assertEqual(drawing.headings, ["koşum 1", "koşum 2"])
        self.assertIn("Aynı ağ, iki kayıp", drawing.words)
        accuracies = drawing.panels[1::2]
        found = [y for ink in (BLUE, ORANGE) for p in accuracies for y in p.heights(ink)]
        self.assert_near(found, COMPARE, 0.0005)
        for panel in accuracies:
            self.assert_near([y for _, y in panel.curves(GREY)[0]], [0.7579] * 2, 0.0005)
            self.assertEqual(panel.name(GREY), "taban çizgisi 0.7579")
        for one, other in accuracies, drawing.panels[::2]:
            self.assertEqual([*one.levels.values()], [*other.levels.values()])

    def test_compare_shows_the_delay_from_epoch_1(self):
        caught = self.draw("compare").panels[0]
        self.assert_near(caught.curves(BLUE)[0][0], [1, 33], 0.1)  # as in stop.csv
        self.assertEqual(sorted(caught.notes.values()), ["20", "6"])
        ((foot, head),) = caught.curves(BLACK)
        self.assert_near([*foot, *head], [50, 6, 50, 20], 0.1)
        self.assertEqual(sorted(map(int, caught.labels.values())), [1, 25, 50, 100])

    def test_trace(self):
        loss, accuracy, caught, false_alarms = self.draw("trace").panels
        for fill, rows in (BLUE, TRACE[:5]), (WHITE, TRACE[5:]):
            # 191 of the 252 test rows are right when nobody is flagged.
            alarms = [191 + row[5] - round(252 * row[4]) for row in rows]
            for panel, expected, delta in [
                (loss, [row[2] for row in rows], 0.001),
                (accuracy, [row[4] for row in rows], 0.0001),
                (caught, [row[5] for row in rows], 0.1),
                (false_alarms, alarms, 0.1),
            ]:
                epochs, heights = zip(*panel.dots(BLUE, fill))
                self.assert_near(heights, expected, delta)
                self.assert_near(epochs, [10, 25, 50, 100, 200], 0.2)
        self.assertEqual(loss.name(BLUE), "koşum 2 koşum 1")  # as they end, from the top

    def test_the_rings_are_at_the_peaks_of_the_tables_own_lines(self):
        drawing = self.draw("trace --part 2")
        (panel,) = drawing.panels
        peaks = sorted(max(line, key=lambda p: p[1]) for line in panel.curves(BLUE))
        self.assert_near([y for _, y in peaks], [0.7817, 0.7937], 0.0001)
        self.assert_near(sum(panel.dots(BLACK, "none"), ()), sum(peaks, ()), 0.1)
        self.assertCountEqual(panel.notes.values(), ["0.7937", "0.7817"])
        self.assertEqual(list(drawing.legend), ["her tur", "tablonun en yükseği"])
        top = max(y for line in panel.curves(FAINT_BLUE) for _, y in line)
        self.assertAlmostEqual(top, 0.7976, delta=0.0001)

    def test_each_loss_has_a_loss_axis_of_its_own(self):
        line = "trace --epochs 10,25 --loss cross-entropy --loss squared-error"
        drawing = self.draw(line)
        self.assertEqual(drawing.headings, [CROSS, SQUARED])
        cross, squared = drawing.panels[::4]
        self.assertEqual((cross.curves(ORANGE), squared.curves(BLUE)), ([], []))
        self.assertLess(max(squared.levels.values()), min(cross.levels.values()))
        self.assertAlmostEqual(squared.heights(ORANGE)[1], 0.1556, delta=0.0002)
        for above, below in zip(drawing.panels[1:4], drawing.panels[5:]):
            self.assertEqual([*above.levels.values()], [*below.levels.values()])
        runs = [looks(drawing.legend[f"koşum {run}"][-1])[::3] for run in (1, 2)]
        self.assertEqual(runs, [[BLACK, BLACK], [BLACK, WHITE]])

    def test_one_printed_epoch_is_drawn_from_the_start_with_no_peak(self):
        drawing = self.draw("trace --epochs 10")
        self.assertEqual(list(map(len, drawing.panels[0].curves(BLUE))), [10, 10])
        self.assertEqual(drawing.legend, {})

    def test_many_runs_give_their_mean_and_their_extremes(self):
        line = "trace --runs 4 --epochs 2,5"
        rows = [row.split() for row in self.output(line).split("\n")[2:10]]
        first, last = ([float(row[2]) for row in rows[i::2]] for i in (0, 1))
        drawing = self.draw(line)
        panel, means = drawing.panels[0], [statistics.mean(first), statistics.mean(last)]
        self.assert_near(panel.heights(BLUE), means, 0.001)
        thin = [line[end][1] for line in panel.curves(FAINT_BLUE) for end in (0, -1)]
        self.assert_near(thin, [min(first), min(last), max(first), max(last)], 0.001)
        self.assertEqual(drawing.headings, [f"{CROSS}, 4 koşumun ortalaması ve uçları"])
        caught = [statistics.mean(float(row[5]) for row in rows[i::2]) for i in (0, 1)]
        drawing = self.draw(line.replace("trace", "compare"))
        self.assert_near(drawing.panels[0].heights(BLUE), caught, 0.1)
        self.assertEqual(drawing.headings, ["4 koşumun ortalaması ve uçları"])

    def test_outlier(self):
        readings, pull = self.draw("outlier").panels
        nine = readings.heights(BLACK)
        self.assertEqual(len(nine), 9)
        summary = [max(nine), statistics.mean(nine), statistics.median(nine)]
        self.assert_near(summary, [269, 44.35, 17.04], 0.1)
        self.assert_near(readings.heights(BLACK, WHITE), [26.9], 0.1)
        self.assertEqual(list(readings.notes.values()), ["26.90 yerine 269.00"])
        for colour, name, fit in (ORANGE, SQUARED, 44.35), (GREEN, "mutlak hata", 17.04):
            self.assert_near([y for _, y in readings.curves(colour)[0]], [fit] * 2, 0.1)
            self.assertEqual(readings.name(colour), f"{name} {fit}")
        for factor, fit in pull.curves(ORANGE)[0]:  # a straight line, on straight axes
            self.assertAlmostEqual(fit, 17.45 + (factor - 1) * 26.9 / 9, delta=0.3)
        self.assertEqual(list(pull.notes.values()), ["313.35", "17.04"])

    def test_repeat(self):
        line = "repeat --runs 2"
        drawing, correct = self.draw(line), [round(252 * x) for x in COMPARE]
        gaps = [correct[i] - correct[i + 4] for i in (0, 2, 1, 3)]
        self.assert_near(drawing.panels[0].heights(GREY), gaps, 0.02)
        rows = self.output(line).split("\n")[2:8]
        for index, panel in enumerate(drawing.panels):
            lines = panel.curves(looks(drawing.legend["ortalama"][0])[0])
            means = [float(row.split()[-5]) for row in rows[index::3]]
            self.assert_near([line[0][1] for line in lines], means, 0.02)
            self.assert_near([(a[0] + b[0]) / 2 for a, b in lines], [25, 100], 0.2)
            self.assert_near([y for _, y in panel.curves(BLACK)[0]], [0, 0], 0.02)
            self.assertEqual(panel.levels, drawing.panels[0].levels)
        self.assertEqual(drawing.headings, [f"fark = {CROSS} − {SQUARED}"])

    def test_each_of_repeats_dots_lies_in_its_own_epochs_band(self):
        """An epoch's band is as wide as its mean's line, and its runs are centred."""
        epochs = [1, 2, 3]  # evenly spaced, so that the axis can be read as numbers
        for runs in 2, 5:
            drawing = self.draw(f"repeat --epochs 1,2,3 --rows 9 --runs {runs}")
            colour = looks(drawing.legend["ortalama"][0])[0]
            self.assertEqual(len(drawing.panels), 3)
            for panel in drawing.panels:
                places = [x for x, _ in panel.dots(GREY)]
                self.assertEqual(len(set(places)), len(epochs) * runs)
                bands = [
                    [x for x in places if left < x < right]
                    for (left, _), (right, _) in panel.curves(colour)
                ]
                self.assertEqual(list(map(len, bands)), [runs] * len(epochs))
                self.assert_near(list(map(statistics.mean, bands)), epochs, 0.01)

    def test_errors(self):
        gradient, *histograms = self.draw("errors").panels
        self.assertEqual(list(gradient.notes.values()), ["50.5 kat"])
        for epoch, panel in zip(("1", "25", "100"), histograms):
            rows = [row for row in published("errors") if row[2] == epoch]
            self.assertTrue(panel.title.startswith(f"{epoch}. turda"))
            largest = max(row[-1] for row in rows)
            self.assertEqual(list(panel.notes.values()), [f"en büyük {largest}"])
            self.assertAlmostEqual(panel.curves(BLACK)[0][0][0], float(largest), 2)
            for colour, runs in (BLUE, rows[:2]), (ORANGE, rows[2:]):
                (steps,) = panel.curves(colour)
                area = sum(y * (to - x) for (x, y), (to, _) in zip(steps, steps[1:]))
                ends = [statistics.mean(int(run[i]) for run in runs) for i in (3, 6)]
                self.assert_near([steps[0][1], steps[-1][1]], ends, 0.2)
                self.assertAlmostEqual(10 * area, 300, delta=1)
            edges = sorted({panel.x(x) for x, _ in points(*panel.shades)})
            self.assert_near(edges, [0.9, 1], 0.001)
        self.assertEqual(len(histograms), 3)

    def test_the_legend_says_what_the_grey_band_is(self):
        for options, edge in ("", "0.9"), ("--part 2 --bare --decimal-comma", "0,9"):
            drawing = self.draw(f"errors {options}")
            (swatch,) = drawing.legend[f"ağın emin yanıldığı bölge: hata {edge} ve üstü"]
            self.assertEqual(swatch.get("fill"), drawing.panels[0].shades[0].get("fill"))

    def test_stop(self):
        rows, panels = published("stop"), self.draw("stop").panels
        for rule, (panel, best) in enumerate(zip(panels, (min, max, max, min))):
            epochs = [int(rows[5 * run + rule][3]) for run in (0, 1)]
            self.assertEqual(list(panel.notes.values()), [f"{n}. tur" for n in epochs])
            chosen = [
                (epoch, best(y for _, y in curve))
                for epoch, curve in zip(epochs, panel.curves(BLUE))
            ]
            rings = panel.dots(BLACK, "none")
            self.assert_near(sum(rings, ()), sum(sorted(chosen), ()), 0.2)
        self.assertEqual(len(panels), 4)


class Looks(FigureTest):
    def test_tidy_and_whole_on_a_screen(self):
        every = ",".join(map(str, range(1, 10)))
        for line in (
            *("gradients", "compare", "trace", "outlier", "errors", "stop"),
            "compare --runs 4 --epochs 1",
            "trace --step 1e-300 --epochs 3",
            "repeat --output-bias -20 --runs 2 --epochs 1",
            f"repeat --runs 2 --epochs {every}",
            "errors --epochs 1",
            "stop --epochs 1 --runs 4",
            f"trace --seed 4294967295 --step 0.123456789 --epochs {every} --runs 3 "
            "--hidden 3,3,3,3,3,3,3,3 --rows 20 --threshold 0.45 --output-bias -0.5",
        ):
            with self.subTest(line):
                drawing = self.draw(line)
                self.assert_tidy(drawing, least_size=20)
                self.assertEqual(drawing.size, (1120, 620))

    def test_names_stand_by_their_lines_ends(self):
        for panel in self.draw("gradients").panels:
            for line in panel.lines[-2:]:
                own = [t for t in panel.names if t.get("fill") == line.get("stroke")]
                height = statistics.mean(place(text)[1] - 7 for text in own)
                self.assertAlmostEqual(height, points(line)[-1][1], delta=10)

    def test_lines_that_end_together_have_their_marks_by_their_names(self):
        for line, count in ("compare --part 2", 2), ("gradients --part 1", 0):
            drawing = self.draw(line)
            right = drawing.panels[0].frame[2]
            keys = [s for s in drawing.strokes if "polygon" in s.tag]
            self.assertEqual(sum(middle(key)[0] > right for key in keys), count)

    def test_only_the_lowest_panels_name_their_x_axis(self):
        drawing = self.draw("trace")
        labels = [place(text) for text in drawing.texts if text.text == "tur"]
        frames = [panel.frame for panel in drawing.panels[2:]]
        expected = [
            ((left + right) / 2, bottom + 48) for left, _, right, bottom in frames
        ]
        self.assert_near(sum(labels, ()), sum(expected, ()), 0.2)

    def test_a_long_heading_is_broken_into_lines_and_keeps_its_size(self):
        line = Line("", Pen(BLACK, 3), [(0, 0), (1, 1)], [])
        panel = Panel("kayıp", "tur", {0: "0", 1: "1"}, [line], heading="o " * 100)
        shapes = lay_out(Figure("Başlık", [panel], columns=1), comma=False).shapes
        headings = [shape for shape in shapes if isinstance(shape, Text) and shape.bold]
        self.assertGreater(len(headings), 1)
        self.assertEqual({heading.size for heading in headings}, {20})

    def test_the_plots_use_the_room(self):
        for line in "compare", "gradients", "trace", "outlier --part 1":
            drawing = self.draw(line)
            frames = [panel.frame for panel in drawing.panels]
            area = sum((x1 - x0) * (y1 - y0) for x0, y0, x1, y1 in frames)
            self.assertGreater(area, 0.35 * drawing.size[0] * drawing.size[1], line)

    def test_lines_differ_in_grey(self):
        for line, count in ("compare", 2), ("trace --runs 3 --epochs 5", 3):
            lines = [s for s in self.draw(line).panels[0].lines if looks(s)[1] == "3"]
            self.assertEqual(len({looks(line)[2] for line in lines}), count)

    def test_settings_that_differ_are_stated(self):
        for line, expected in {
            "gradients --step 0,3 --runs 2": [],
            "compare --epochs 100,25": [],
            "gradients --output-bias -6": ["dersten farklı: çıkış yanması −6"],
            "repeat --runs 2 --epochs 2,5": ["dersten farklı: tur 2, 5; 2 koşum"],
        }.items():
            self.assertEqual(
                [w for w in self.draw(line).words if "dersten" in w], expected
            )
        page = self.output("outlier --step 0.1 --format html --decimal-comma")
        self.assertIn("<p>dersten farklı: adım 0,1</p>", page)
        self.assertNotIn("dersten", self.output("gradients --format html"))

    def test_decimal_comma_changes_only_the_numbers(self):
        for line in "compare --epochs 2", "outlier", "errors --epochs 2":
            point, comma = self.draw(line), self.draw(line + " --decimal-comma")
            expected = [re.sub(r"\.(?=\d)", ",", words) for words in point.words]
            self.assertEqual(expected, comma.words)
            self.assertEqual([*map(points, point.strokes)], [*map(points, comma.strokes)])

    def test_one_section_with_a_figure(self):
        for sections in [], ["data"], ["compare", "trace"]:
            self.assert_fails(kayip(*sections, "--format", "svg"), 2, "one section")

    def test_the_readmes_figure_is_current(self):
        path = re.search(r"!\[.*\]\((.*)\)", PAGES[README])[1]
        done = kayip("check", "--strict", ROOT / path)
        self.assertEqual((done.returncode, done.stdout), (0, ""))
        self.assertIn("1 figure", done.stderr)


class Tikz(FigureTest):
    def test_it_has_the_shapes_of_the_svg(self):
        line = "trace --decimal-comma"
        drawing, code = self.draw(line), self.output(line, "--format", "tikz")
        strokes, texts = [], []
        for row in code.splitlines():
            if row.startswith(r"\definecolor"):
                stroke, fill = (f"#{c.lower()}" for c in re.findall(r"HTML}{(\w+)", row))
                width, *dash, _ = (2 * float(n) for n in re.findall(r"([\d.]+)pt", row))
                pen = [stroke, f"{width:g}", " ".join(f"{n:g}" for n in dash) or "none"]
            elif row.startswith((r"\draw", r"\filldraw")):
                corners = " ".join(re.findall(r"\((.*?)\)", row))
                shade = fill if "fill" in row else "none"
                strokes.append([corners, "cycle" in row, *pen, shade])
            elif "pgftext" in row:
                texts.append((fill, row))
        expected = [
            [s.get("points"), "polygon" in s.tag, *looks(s)] for s in drawing.strokes
        ]
        self.assertEqual(strokes, expected)
        sides = {"start": ",left", "middle": "", "end": ",right"}
        self.assertEqual(len(texts), len(drawing.texts))
        for text, (colour, row) in zip(drawing.texts, texts):
            x, y, size, anchor = map(text.get, ("x", "y", "font-size", "text-anchor"))
            scale = rf"\pgftransformscale{{{float(size) / 20:.2f}}}"
            style = r"\color{kayip}" + r"\bfseries " * bool(text.get("font-weight"))
            words = rf"\pgftext[base{sides[anchor]}]{{{style}{text.text}}}"
            self.assertIn(f"{{{x}}}{{{y}}}}}{scale}{words}", row)
            self.assertEqual(colour, text.get("fill"))

    def test_the_first_shape_is_a_white_background(self):
        drawing = self.draw("outlier")
        self.assertEqual(drawing.root[1].get("fill"), WHITE)
        self.assertEqual(points(drawing.root[1])[::2], [(0, 0), drawing.size])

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
