"""`--part` and `--bare`: one thing to a slide."""

import re

from ..course_notes import CLOSE, NotesTest
from ..documents import Page
from ..figure_checks import FigureTest
from ..support import golden, kayip

COMPARE = "compare --epochs 1 --format svg"

GRADIENTS = golden("gradients").splitlines(keepends=True)


class Tables(NotesTest):
    def test_a_part_is_one_table_with_its_sentences(self):
        self.assertEqual(self.output("gradients --part 1"), "".join(GRADIENTS[:9]))
        self.assertEqual(self.output("gradients --part 2"), "".join(GRADIENTS[10:]))

    def test_html(self):
        for options, counts in {"--part 2": [1, 0, 2], "--bare": [2, 1, 0]}.items():
            page = Page(self.output(f"gradients --seed 1 --format html {options}"))
            self.assertEqual(
                [len(page.all(tag)) for tag in ("table", "svg", "p")], counts
            )

    def test_a_wrong_part_lists_them_by_name(self):
        for line, words in {
            "gradients --part 3": "etiket 0), 2 (bağlanım, artık r)",
            "gradients --part 0": "no table 0",
            "gradients --part -1": "no table -1",
            f"{COMPARE} --part 5": "4 (koşum 2: sınama doğruluğu)\n",
            "--part 1": "one section",
        }.items():
            done = kayip(*line.split())
            self.assert_fails(done, 2, words)
            self.assertEqual(done.stdout, "")
        self.assert_refused(
            "\n% kayip outlier --part 2\n% /kayip", "2: outlier has no table"
        )

    def test_in_a_marker(self):
        page = self.updated(
            f"<!-- kayip gradients --part 2 --bare --format text -->\n{CLOSE}"
        )
        self.assertIn(f"```text\n{''.join(GRADIENTS[11:])}```", page)


class Panels(FigureTest, NotesTest):
    def test_every_panel_fills_a_frame_in_type_of_nine_points(self):
        quick = "--epochs 2,9 --runs 2"
        for section in (
            "gradients",
            "compare",
            "trace",
            "repeat",
            "outlier",
            "errors",
            "stop",
        ):
            for part, panel in enumerate(self.draw(f"{section} {quick}").panels, 1):
                line = f"{section} {quick} --part {part}"
                with self.subTest(line):
                    drawing = self.draw(line)
                    self.assertEqual([p.title for p in drawing.panels], [panel.title])
                    self.assert_tidy(drawing, least_size=20)
                    self.assertEqual(drawing.size, (760, 372))
                    self.assertEqual(drawing.root.get("width"), "1120")
        code = self.output(line, "--format", "tikz")
        points = int(re.search(r"\\linewidth>(\d+)pt", code)[1])
        self.assertGreaterEqual(20 * points / 760, 9)

    def test_a_bare_figure_has_no_title(self):
        titled, bare = (
            self.draw(f"outlier --seed 1 {option}") for option in ("", "--bare")
        )
        self.assertEqual(titled.words[1], "dersten farklı: tohum 1")
        self.assertEqual(titled.words[2:], bare.words)
        self.assertTrue(titled.root[0].text.startswith(titled.words[0]))
        self.assertEqual(bare.root[0].text, "; ".join(p.title for p in bare.panels))

    def test_both_are_kept_in_the_record(self):
        figure = self.output("gradients --bare --part 2 --format svg")
        self.assertIn('arguments="gradients --bare --part 2"', figure)
        other = self.output("gradients --part 1 --format svg")
        self.assertEqual(
            self.written(figure.replace("--bare --part 2", "--part 1"), "a.svg"), other
        )
