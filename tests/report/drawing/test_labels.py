"""A label in a figure keeps off the curves, and it is plain whose label it is."""

import random
import unittest
from itertools import combinations
from math import dist

from kayip.report.drawing.figure import Line, Panel
from kayip.report.drawing.labels import LineName, end_names, legend, place_notes
from kayip.report.drawing.pens import Pen, polygon
from kayip.report.drawing.plot import Plot
from kayip.report.drawing.shapes import Box, Stroke, Text
from kayip.report.words import Notation

from ...drawings import box, points, text_box
from ...figure_checks import FigureTest, apart

FRAME = Box(100, 50, 700, 450)
CURVE = Pen(width=3)
DOTTED = Pen("#123456", mark=polygon([5] * 4), fill="#123456")


def bounds(text):
    return text_box(text.words, text.x, text.y, text.anchor, text.size)


def gap(point, edges):
    left, top, right, bottom = edges
    x, y = point
    return dist((0, 0), (max(left - x, 0, x - right), max(top - y, 0, y - bottom)))


def crosses(corners, edges):
    """Whether the line through these corners enters the box, tried at every pixel."""
    for (x0, y0), (x1, y1) in zip(corners, corners[1:]):
        steps = 1 + int(dist((x0, y0), (x1, y1)))
        for share in (n / steps for n in range(steps + 1)):
            point = x0 * (1 - share) + x1 * share, y0 * (1 - share) + y1 * share
            if gap(point, edges) == 0:
                return True
    return False


def sorted_out(shapes):
    """The texts, the open strokes and the marks."""
    shapes = list(shapes)
    strokes = [shape for shape in shapes if isinstance(shape, Stroke)]
    return (
        [shape for shape in shapes if isinstance(shape, Text)],
        [stroke for stroke in strokes if not stroke.closed],
        [stroke for stroke in strokes if stroke.closed],
    )


def centre(mark):
    return tuple(round(sum(side) / len(side), 6) for side in zip(*mark.points))


class Notes(unittest.TestCase):
    def placed(self, spots, curves=()):
        """Each note's box, and the leader lines."""
        notes = [(spot, "0.7937") for spot in spots]
        strokes = [Stroke(CURVE, corners) for corners in curves]
        texts, leaders, _ = sorted_out(place_notes(notes, strokes, FRAME))
        return list(map(bounds, texts)), [leader.points for leader in leaders]

    def assert_leads(self, leaders, spot, edges):
        (end,) = [end for start, end in leaders if start == spot]
        self.assertLess(gap(end, edges), 8)

    def test_with_room_it_stands_right_above_its_point_with_no_leader(self):
        (edges,), leaders = self.placed([(400, 250)])
        self.assertEqual(leaders, [])
        self.assertAlmostEqual((edges[0] + edges[2]) / 2, 400)
        self.assertTrue(8 <= 250 - edges[3] <= 16, edges)

    def test_it_keeps_off_a_curve_that_comes_from_any_side(self):
        spot = 400, 250
        for far in polygon([180] * 16):
            end = spot[0] + far[0], spot[1] + far[1]
            opposite = spot[0] - far[0], spot[1] - far[1]
            for curve in [spot, end], [end, spot], [end, opposite]:
                (edges,), _ = self.placed([spot], [curve])
                self.assertFalse(crosses(curve, edges), curve)
                self.assertLess(gap(spot, edges), 30)

    def test_one_that_the_curves_push_away_gets_a_leader(self):
        spot = 400, 250
        curves = [[(100, y), (700, y)] for y in range(214, 290, 6)]
        (edges,), leaders = self.placed([spot], curves)
        self.assertFalse(any(crosses(curve, edges) for curve in curves))
        self.assertGreater(gap(spot, edges), 36)
        self.assert_leads(leaders, spot, edges)

    def test_of_two_close_points_each_note_takes_its_own_side(self):
        (lower, upper), leaders = self.placed([(400, 260), (400, 240)])
        self.assertTrue(upper[3] < 240 and lower[1] > 260)
        self.assertEqual(leaders, [])

    def test_in_a_crowd_each_is_inside_apart_and_can_be_told(self):
        rng = random.Random(1)
        for _ in range(200):
            x, y = rng.choice([114, 400, 626]), rng.choice([64, 250, 376])
            spots = [(x + 60 * rng.random(), y + 60 * rng.random()) for _ in range(3)]
            boxes, leaders = self.placed(spots)
            self.assertTrue(all(apart(*pair) for pair in combinations(boxes, 2)))
            for spot, edges in zip(spots, boxes):
                self.assertEqual((gap(edges[:2], FRAME), gap(edges[2:], FRAME)), (0, 0))
                nearest = min(spots, key=lambda other, e=edges: gap(other, e))
                if nearest != spot or gap(spot, edges) > 30:
                    self.assert_leads(leaders, spot, edges)

    def test_words_wider_than_the_frame_shrink_to_fit_it(self):
        (text,), _, _ = sorted_out(place_notes([((400, 250), "0" * 50)], [], FRAME))
        self.assertAlmostEqual(bounds(text)[2] - bounds(text)[0], 600, delta=10)


class NamesAtTheEnds(unittest.TestCase):
    def placed(self, *heights, words="kare hata"):
        ends = [((700, y), LineName(words, DOTTED, is_joined=True)) for y in heights]
        return sorted_out(end_names(ends, FRAME))

    def test_with_room_each_is_level_with_its_end(self):
        texts, leaders, marks = self.placed(300, 100)
        self.assertEqual((leaders, marks), ([], []))
        for height, (left, top, _, bottom) in zip((100, 300), map(bounds, texts)):
            self.assertAlmostEqual((top + bottom) / 2, height, delta=2)
            self.assertTrue(700 < left < 740)

    def test_one_that_is_moved_gets_a_leader_from_its_own_end(self):
        texts, (leader,), marks = self.placed(200, 210)
        upper, lower = map(bounds, texts)
        self.assertTrue(upper[3] < lower[1] and not marks)
        start, end = leader.points
        self.assertTrue(700 < start[0] < end[0] < lower[0])
        self.assertEqual(start[1], 210)
        self.assertAlmostEqual(end[1], (lower[1] + lower[3]) / 2, delta=2)

    def test_where_lines_end_together_each_name_has_its_mark(self):
        texts, leaders, marks = self.placed(100, 300, 301)
        self.assertEqual([leader.points[-1] for leader in leaders], [*map(centre, marks)])
        self.assertEqual(len(marks), 3)
        for mark, text in zip(marks, texts):
            self.assertTrue(5 < gap(centre(mark), bounds(text)) < 20)

    def test_they_stay_beside_the_frame(self):
        for height in 50, 450:
            texts, _, _ = self.placed(height, height, words="çapraz düzensizlik")
            boxes = list(map(bounds, texts))
            self.assertEqual(len(boxes), 4)
            self.assertTrue(all(apart(*pair) for pair in combinations(boxes, 2)))
            self.assertTrue(
                all(top >= 50 and bottom <= 450 for _, top, _, bottom in boxes)
            )


class RoomForNames(unittest.TestCase):
    def test_they_must_leave_the_plot_250_wide_wherever_it_stands(self):
        panel = Panel("kayıp", "tur", {}, [Line("kare", CURVE, [(0, 0), (1, 1)])])
        for left in 0, 560:
            plot = Plot(panel, Box(left, 50, left + 500, 450), Notation())
            spare = plot.frame.right - plot.frame.left - 250
            self.assertTrue(plot.has_room_for_names(spare - 1))
            self.assertFalse(plot.has_room_for_names(spare + 1))

    def test_they_must_fit_its_height_wherever_it_stands(self):
        lines = [Line(f"koşum {n}", CURVE, [(0, 0), (1, n)]) for n in range(5)]
        panel = Panel("kayıp", "tur", {}, lines)
        needed = 5 * 26  # each name is one line of 20, and a gap of 6
        for top in 0, 400:
            for height, fits in (needed, True), (needed - 1, False):
                plot = Plot(panel, Box(0, top, 500, top + height), Notation())
                self.assertEqual(plot.has_room_for_names(100), fits)


class Legend(unittest.TestCase):
    def test_each_name_follows_its_sample_and_a_full_row_breaks(self):
        names = [LineName(f"koşum {n}", DOTTED, is_joined=True) for n in (1, 2, 3, 1)]
        rows = [sorted_out(row) for row in legend(names, left=10, right=420)]
        self.assertEqual([len(texts) for texts, _, _ in rows], [2, 1])
        for texts, samples, marks in rows:
            self.assertEqual(samples[0].points[0], (10, 0))
            for text, sample, mark in zip(texts, samples, marks):
                (start, _), (end, _) = sample.points
                self.assertEqual(centre(mark), ((start + end) / 2, 0))
                self.assertTrue(start < end < text.x < end + 12)
                self.assertEqual(text.size, 20)

    def test_a_name_longer_than_a_row_shrinks(self):
        (row,) = legend([LineName("0" * 40, DOTTED, is_joined=False)], left=10, right=420)
        self.assertAlmostEqual(bounds(row[-1])[2], 418, delta=2)


class InTheFigures(FigureTest):
    def test_no_note_lies_on_a_bold_line_or_a_mark(self):
        notes = 0
        for section in "gradients", "compare", "trace", "outlier", "errors", "stop":
            for panel in self.draw(section).panels:
                bold = [s for s in panel.lines if float(s.get("stroke-width")) >= 2]
                for note in panel.notes:
                    notes += 1
                    for stroke in *bold, *panel.marks:
                        with self.subTest(note.text):
                            self.assertFalse(crosses(points(stroke), box(note)))
        self.assertGreater(notes, 20)
