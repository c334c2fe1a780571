"""`update` prints every line that it removes."""

import re

from .course_notes import CLOSE, NotesTest

MARKDOWN, LATEX = f"<!-- kayip outlier -->\n{CLOSE}\n", "% kayip outlier\n% /kayip\n\n"


class Removed(NotesTest):
    def removed(self, text, name="notes.md"):
        return re.findall(
            r":1: removed: (.*)", self.output("update", self.save(text, name))
        )

    def test_an_added_line_is_printed_as_it_goes(self):
        for page, name in (MARKDOWN, "a.md"), (LATEX, "a.tex"):
            opening, rest = self.updated(page, name).split("\n", 1)
            for line in "Eklediğim bir cümle.", "9.99", "| 3 | 80.70 | 23.42 | 17.04 |":
                self.assertEqual(self.removed(f"{opening}\n{line}\n{rest}", name), [line])

    def test_so_are_words_added_to_a_line_of_kayips(self):
        page = self.updated(MARKDOWN).replace("313.35", "313.35 (!)")
        self.assertRegex("\n".join(self.removed(page)), r"^\| +100 .*313.35 \(!\).*$")

    def test_a_line_whose_numbers_changed_is_not(self):
        tikz = LATEX.replace("outlier", "outlier --format tikz")
        for page, name in (MARKDOWN, "a.md"), (LATEX, "a.tex"), (tikz, "a.tex"):
            page = self.updated(page, name).replace(
                "outlier", "outlier --seed 2 --decimal-comma"
            )
            self.assertEqual(self.removed(page, name), [])

    def test_a_row_that_has_no_successor_is(self):
        page = self.updated(f"<!-- kayip trace --epochs 10,25,50 --bare -->\n{CLOSE}")
        rows = self.removed(page.replace("10,25,50", "10,50"))
        self.assertEqual([row.split("|")[2].strip() for row in rows], ["25", "25"])

    def test_so_is_a_sentence_of_kayips_whose_words_changed(self):
        page = self.updated(f"<!-- kayip trace --epochs 10,25,50 -->\n{CLOSE}")
        removed = self.removed(page.replace("--epochs", "--step 3 --epochs"))
        self.assertIn("hep düşüyor", "\n".join(removed))

    def test_in_an_svg_file(self):
        figure = self.output("outlier --seed 1 --format svg").replace("seed 1", "seed 2")
        added = ['<text x="9" y="9">Benim notum</text>', '<circle r="5"/>']
        edited = figure.replace("</svg>", "\n".join([*added, "</svg>"]))
        self.assertEqual(self.removed(edited, "a.svg"), added)
        pictured = figure.replace("<title>", '<image href="a.png"/><title>')
        self.assert_refused(pictured, "2: redrawing would remove this image", "a.svg")
