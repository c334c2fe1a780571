"""A PNG or PDF file that was made from a figure is named when the figure is redrawn."""

import os
import re
import unittest

from ..course_notes import NotesTest, block
from ..support import kayip


class OldCopies(NotesTest):
    def figure_beside(self, *names):
        figure = self.save(self.output("outlier --format svg"), "hafta [1]/b.svg")
        for name in names:
            self.save("eski", name, figure.parent)
        return figure

    def edit(self, figure, old, new):
        figure.write_text(re.sub(old, new, figure.read_text("utf-8")), "utf-8")

    def give_a_new_seed(self, figure):
        self.edit(figure, '="outlier', '="outlier --seed 42')

    def test_one_line_names_them_and_they_are_left_as_they_are(self):
        for names in ["b.pdf"], ["b.PNG"], ["b.pdf", "b.png"]:
            figure = self.figure_beside(*names)
            self.give_a_new_seed(figure)
            copies = [figure.with_name(name) for name in names]
            self.assertEqual(
                self.output("update", figure.parent).splitlines(),
                [
                    f"{figure}:1: updated",
                    f"{figure}:1: convert it again: "
                    f"{' and '.join(map(str, copies))} may show the old figure",
                ],
            )
            self.assertEqual({copy.read_bytes() for copy in copies}, {b"eski"})

    def test_they_are_named_however_the_path_is_spelt(self):
        for spelling in "//b.svg", "/./b.svg", "/../hafta [1]//b.svg", "//":
            figure = self.figure_beside("b.pdf")
            self.give_a_new_seed(figure)
            printed = self.output("update", f"{figure.parent}{spelling}")
            named = re.search("convert it again: (.*) may show", printed)
            self.assertTrue(figure.with_name("b.pdf").samefile(named[1]))

    @unittest.skipUnless(os.name == "posix", "needs links")
    def test_through_a_link_the_copies_of_both_names_are_named(self):
        figure = self.figure_beside("b.pdf", "son.png")
        figure.with_name("son.svg").symlink_to("b.svg")
        self.give_a_new_seed(figure)
        printed = self.output("update", figure.parent)
        self.assertRegex(printed, "convert it again: .*son.png and .*b.pdf may show")

    def test_no_other_file_is_a_copy(self):
        others = "b.md", "b.1.pdf", "b.pdf.txt", "ab.png", "eski/b.png", "b.png/a"
        figure = self.figure_beside(*others)
        self.give_a_new_seed(figure)
        self.assertEqual(self.output("update", figure), f"{figure}:1: updated\n")

    def test_check_names_none(self):
        figure = self.figure_beside("b.pdf")
        self.give_a_new_seed(figure)
        done = kayip("check", figure)
        self.assertEqual(done.returncode, 1)
        self.assertNotIn("b.pdf", done.stdout + done.stderr)

    def test_an_update_that_leaves_the_drawing_names_no_copy(self):
        figure = self.figure_beside("b.pdf")
        self.assertEqual(self.output("update", figure), "")
        self.edit(figure, r' data-kayip-checksum="\w+"', "")
        printed = self.output("update", figure)
        self.assertEqual(printed, f"{figure}:1: added its checksum\n")

    def test_a_pages_own_pdf_is_no_copy(self):
        page = self.save(block("outlier --format tikz"), "b.md")
        self.save("eski", "b.pdf", page.parent)
        self.assertEqual(self.output("update", page), f"{page}:1: updated\n")
