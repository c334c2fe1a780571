r"""Notes that earlier releases wrote still open, whole.

Each folder is named for the release that wrote it, and holds these kinds of mark:

5d32d02  blocks
9c0f147  values, SVG records, TikZ
49575ec  `code`, `--part`, `--bare`, `--miss-cost`, the sentences' numbers, `basamak`
30d5512  a value before its table
0ad755f  a pandoc caption in a block
caaa3f0  a caption with no space after its colon
0cc5aa1  values under variants of one table, and a value after a percent sign
b17dbdf  checksums of every kind of block and of an SVG file, ids, percentages
ad0ddd1  percentages with no sign, and figures that are found in a folder above
75d533a  figures that are only named, `{{ }}` as the root, a table of the same runs that
         lacks the row, and the endings `.latex`, `.ltx`, `.Rnw` and `.mkd`
f6ddd99  converted figures, Hugo's `static`, and an id that two files share
0a7701c  a comment's whole path, its id beside a missing figure, `![](b)` and `[s]: b`
e83f5b4  figures behind a `\graphicspath`, and a symbolic link's second id
1124ead  included files, a page's or a picture's path in a comment, `\svgpath`, and a
         no-break space in a marker

`code-names.txt` lists the names that a `code` marker could hold in that release.
"""

import os
import re
import shutil
import unittest

from ..course_notes import CLOSE, STORED, NotesTest, numbers_in, without_checksums
from ..support import kayip


def written_by(release, name):
    return (STORED / f"written-by-{release}" / name).read_bytes().decode()


class StoredNotes(NotesTest):
    def assert_same_but_for(self, blocks, fresh, stored):
        """The pattern's two groups are a block's markers, which must stay."""
        self.assertEqual(re.sub(blocks, r"\1\2", fresh), re.sub(blocks, r"\1\2", stored))

    def assert_redrawn(self, release, arguments):
        figure = self.output(arguments, "--format", "svg")
        self.assertEqual(
            self.updated(written_by(release, "figure.svg"), "a.svg"),
            without_checksums(figure),
        )

    def test_notes_from_5d32d02_keep_all_but_a_minus_sign(self):
        for name in "notes.md", "notes.tex":
            stored = written_by("5d32d02", name)
            emptied = re.sub(
                r"(?s)(kayip [^\n]*--[a-z][^\n]*\n).*?([^\n]*/kayip)", r"\1\2", stored
            )
            self.assertLess(len(emptied), 600)
            for page in stored, emptied:  # pdfLaTeX stops at the one − in notes.md
                self.assertEqual(self.updated(page, name), stored.replace("−", "-"))

    def test_notes_from_9c0f147_keep_all_but_their_drawings(self):
        drawing = re.compile(r"(?s)(--format tikz -->).*?(<!-- /kayip)")
        latex, markdown = (written_by("9c0f147", n) for n in ("notes.tex", "notes.md"))
        self.assertEqual(self.updated(latex, "a.tex"), latex)
        fresh = self.updated(markdown)
        right = re.sub(r"(% needs .*\n)(\\begin.*\n)", r"\2\1", markdown)  # for pandoc
        self.assertEqual(drawing.sub("", fresh), drawing.sub("", right))
        self.assert_redrawn("9c0f147", "outlier --seed 42 --decimal-comma")

    def test_notes_from_49575ec_keep_all_but_their_drawings_and_code(self):
        may_improve = r"(?s)(kayip code [-A-Z][^\n]*|tikz -->).*?(/kayip)"
        for name in "notes.md", "notes.tex":
            stored = written_by("49575ec", name)
            self.assert_same_but_for(may_improve, self.updated(stored, name), stored)
        self.assert_redrawn("49575ec", "stop --epochs 5 --miss-cost 2.0 --part 4 --bare")

    def test_notes_from_30d5512_keep_all_but_their_drawings_and_code(self):
        may_improve = r"(?s)(kayip code [^\n]*).*?(/kayip)"
        markdown, latex = (written_by("30d5512", n) for n in ("notes.md", "notes.tex"))
        stale, count = re.subn(r'">\d+,\d+', '">0,1', markdown)
        self.assertEqual(count, 2)
        self.assert_same_but_for(
            may_improve, self.updated(stale), markdown.replace("−", "-")
        )
        self.assert_same_but_for(may_improve, self.updated(latex, "a.tex"), latex)
        self.assert_redrawn("30d5512", "errors --epochs 1 --part 1 --bare")

    def test_notes_from_0ad755f_keep_all_but_their_code(self):
        may_improve = r"(?s)(kayip code [^\n]*).*?(/kayip)"
        for name, values in ("notes.md", 2), ("notes.tex", 1):
            stored = written_by("0ad755f", name)
            stale, count = re.subn(r'(">|=0.99}{)\d+,\d+', r"\g<1>0,1", stored)
            self.assertEqual(count, values)
            for page in stored, stale:
                self.assert_same_but_for(may_improve, self.updated(page, name), stored)

    def test_a_tight_caption_from_0ad755f_gains_an_empty_line_and_nothing_else(self):
        stored = written_by("0ad755f", "tight-caption.md")
        self.assertEqual(self.status(stored), 1)
        self.assertEqual(self.updated(stored), stored.replace(CLOSE, f"\n{CLOSE}"))

    def test_notes_from_caaa3f0_are_current_and_keep_their_captions(self):
        stored = written_by("caaa3f0", "notes.md")
        self.assertEqual((self.status(stored), self.updated(stored)), (0, stored))
        stale, count = re.subn("50[.,]5|313.35", lambda n: n[0] + "9", stored)
        self.assertEqual(count, 4)
        self.assertEqual(self.updated(stale), stored)

    def test_notes_from_0cc5aa1_keep_all_but_their_code_and_a_percentage(self):
        may_improve = r"(?s)(kayip code [^\n]*).*?(/kayip)"
        for name in "notes.md", "notes.tex":
            stored = written_by("0cc5aa1", name)
            right = stored.replace("{0,7778}.", "{77,78}.")  # the value after \%
            self.assert_same_but_for(may_improve, self.updated(stored, name), right)

    def test_a_figure_from_0cc5aa1_is_current(self):
        self.assertEqual(self.status(written_by("0cc5aa1", "figure.svg"), "a.svg"), 0)

    def test_every_name_that_a_code_marker_could_hold_still_opens(self):
        counts = {"49575ec": 58, "30d5512": 69, "0ad755f": 76, "0cc5aa1": 79}
        counts["b17dbdf"] = 80
        for release, count in counts.items():
            names = written_by(release, "code-names.txt").split()
            self.assertEqual(len(names), count)
            page = self.updated(f"<!-- kayip code --bare {' '.join(names)} -->\n{CLOSE}")
            defined = re.findall(r"(?m)^(?:def |class |(?=\w+(?:: .*)? = ))(\w+)", page)
            self.assertCountEqual(defined, set(names) - {"stop_at_lost_weights"})

    def test_the_check_for_lost_weights_opens_as_the_check_that_does_its_work(self):
        self.assertEqual(
            self.output("code stop_at_lost_weights"), self.output("code check_inputs")
        )


class StoredChecksums(NotesTest):
    """If what a checksum covers changes, these blocks pass for edited ones."""

    NAMES = "notes.md", "notes.tex", "figure.svg"

    def course(self, change=str):
        folder = self.folder()
        for name in self.NAMES:
            self.save(change(written_by("b17dbdf", name)), name, folder)
        return folder

    def test_they_are_current(self):
        folder = self.course()
        done = kayip("check", "--strict", folder)
        self.assertEqual(
            (done.returncode, done.stderr),
            (0, "kayip: checked 11 blocks, 8 values and 2 figures\n"),
        )
        self.assertEqual(self.output("update", folder), "")
        for name in self.NAMES:
            stored = written_by("b17dbdf", name)
            self.assertEqual((folder / name).read_bytes().decode(), stored)

    def test_each_takes_a_new_setting(self):
        def with_new_settings(page):
            page = page.replace("--rows 30", "--rows 40").replace("--seed 42", "--seed 7")
            page = page.replace("kayip gradients", "kayip gradients --rows 40")
            return page.replace("kayip code --bare", "kayip code")

        done = kayip("update", self.course(with_new_settings))
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertRegex(done.stderr, "changed 11 of 11 blocks, .* and 2 of 2 figures")
        self.assertNotIn("removed", done.stdout)


class StoredCourseTest(NotesTest):
    """A copy of what `RELEASE` stored: pages in `hafta`, and their figures above it."""

    def setUp(self):
        stored = STORED / f"written-by-{self.RELEASE}"
        self.pages = sorted((stored / "hafta").glob("notes*"))
        self.course = self.folder() / "ders"
        self.week = self.course / "hafta"
        shutil.copytree(stored, self.course)

    def assert_as_stored_after_an_update(self, *options):
        self.output("update", self.course, *options)
        for page in self.pages:
            self.assertEqual((self.week / page.name).read_bytes(), page.read_bytes())

    def assert_is_current(self, counts):
        done = kayip("check", "--strict", self.week)
        self.assertEqual(
            (done.returncode, done.stderr), (0, f"kayip: checked {counts}\n")
        )
        self.assert_as_stored_after_an_update()

    def assert_stale_values_are_mended(self):
        for page in self.pages:
            stored = page.read_text("utf-8")
            stale = re.sub(r"(?<=[>{])(0,7578|75[,.]78|26[,.]90)", r"\g<0>1", stored)
            self.assertNotEqual(stale, stored)
            self.save(stale, page.name, self.week)
        self.assert_as_stored_after_an_update("--accept")


class StoredWithFiguresAbove(StoredCourseTest):
    RELEASE = "ad0ddd1"

    def test_the_pages_are_current(self):
        self.assert_is_current("2 blocks, 8 values and 0 figures")

    def test_a_stale_percentage_with_an_id_is_mended(self):
        for name in "hafta/notes.md", "hafta/notes.tex":
            stale, count = re.subn(r"\b75(?=\W+78)", "70", written_by("ad0ddd1", name))
            self.assertEqual(count, 1)
            self.save(stale, name, self.course)
        self.assert_as_stored_after_an_update()


class StoredWithNamedFigures(StoredCourseTest):
    RELEASE = "75d533a"

    def test_the_pages_are_current(self):
        self.assert_is_current("3 blocks, 9 values and 0 figures")

    def test_a_stale_value_is_mended_from_its_own_figure(self):
        self.assert_stale_values_are_mended()


class StoredWithConvertedFigures(StoredCourseTest):
    RELEASE = "f6ddd99"

    def test_the_pages_are_current(self):
        self.assert_is_current("2 blocks, 7 values and 3 figures")

    def test_a_stale_value_is_mended_from_its_own_figure(self):
        self.assert_stale_values_are_mended()


class StoredWithPathsInComments(StoredCourseTest):
    RELEASE = "0a7701c"

    def test_the_pages_are_current(self):
        self.assert_is_current("1 block, 5 values and 2 figures")

    def test_a_stale_value_is_mended_from_its_own_figure(self):
        self.assert_stale_values_are_mended()


@unittest.skipUnless(os.name == "posix", "needs links")
class StoredWithAGraphicsPath(StoredCourseTest):
    RELEASE = "e83f5b4"

    def setUp(self):
        """The link is made here, since not every clone or archive can hold one."""
        super().setUp()
        (self.week / "son.svg").symlink_to("sekil/tohum.svg")

    def test_the_pages_are_current(self):
        self.assert_is_current("1 block, 5 values and 1 figure")

    def test_a_stale_value_is_mended_from_its_own_figure(self):
        self.assert_stale_values_are_mended()


class StoredWithIncludedFiles(StoredCourseTest):
    RELEASE = "1124ead"

    def test_the_pages_are_current(self):
        self.assert_is_current("1 block, 7 values and 1 figure")

    def test_a_stale_value_is_mended_from_its_own_source(self):
        self.assert_stale_values_are_mended()

    def test_a_new_seed_changes_every_value_with_no_question(self):
        for path in self.course.rglob("*.*"):
            path.write_bytes(re.sub(rb"--seed\W+42", b"", path.read_bytes()))
        self.output("update", self.course)
        pages = "".join(page.read_text("utf-8") for page in self.week.glob("notes*"))
        lessons = ["0,7579"] * 4 + ["0.7579", "75,79", "26,90"]
        self.assertCountEqual(numbers_in(pages), lessons)
