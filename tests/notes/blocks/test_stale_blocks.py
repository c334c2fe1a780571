"""A block is stale if a reader would see a difference, and only then."""

import re
import shutil
import subprocess
import textwrap
import unittest

from ...course_notes import CLOSE, TEX, WRITTEN, NotesTest, block, without_checksums
from ...support import kayip


class Formatters(NotesTest):
    """Each change is tried on a block with a checksum, and on one without."""

    def assert_current(self, text, changes, name="notes.md"):
        """And that such a block still takes a new setting."""
        for old, new in changes:
            for page in text, without_checksums(text):
                with self.subTest(old=old, new=new):
                    changed = re.sub(old, new, page)
                    self.assertNotEqual(changed, page)
                    self.assertEqual(self.status(changed, name), 0)
                    changed = re.sub(
                        r"kayip (trace|gradients)", r"\g<0> --decimal-comma", changed
                    )
                    self.assertEqual(self.status(changed, name), 1)

    def assert_seen(self, text, changes, name="notes.md"):
        for old, new in changes:
            with self.subTest(old=old, new=new):
                changed = re.sub(old, new, text)
                self.assertEqual(self.status(changed, name), 2)
                self.assertIn(self.status(without_checksums(changed), name), (1, 2))

    def test_markdown(self):
        for indent in "", "> ", "  ":
            markers = f"<!-- kayip trace --epochs 10,25 -->\n{CLOSE}"
            text = self.written(textwrap.indent(markers, indent))
            same = [
                (", ", f",\n{indent}"),
                (r"25\. ", rf"\n{indent}25\\. "),
                (r" *\| *(?=\w)", "|"),
            ]
            self.assert_current(text, [*same, ("-+:", "-:"), (r"\| (?=\w)", "|    ")])
            other = [("0.4861 ", "0.4862 "), (r"-: \|\n", "- |\n"), ("hep d", "hepd")]
            other += [(r"\|\n(?=.*\|)", "| "), (r"\n[> ]*\n[> ]*koşum 2", " koşum 2")]
            other += [(r"\n(.*)(\|.*\|.*\|.*\|.*\|.*\|.*\|)", r"\n\1    \2")]
            self.assert_seen(text, other)

    def test_two_hyphens_are_a_dash(self):
        for section in "errors --epochs 1", "compare --epochs 1":
            text = self.written(block(f"{section} --rows 30"))
            for page in text, without_checksums(text):
                typed = page.replace("–", "--")
                self.assertNotEqual(typed, page)
                self.assertEqual(self.written(typed), text.replace("–", "--"))
                changed = typed.replace("--rows", "--decimal-comma --rows")
                self.assertEqual(self.status(changed), 1)
            self.assertEqual(self.status(text.replace("–", "-")), 2)

    @unittest.skipUnless(shutil.which("pandoc"), "needs pandoc")
    def test_pandoc_from_markdown_to_markdown(self):
        text = self.written(block("gradients compare trace errors --epochs 1 --rows 30"))
        form = "markdown-raw_attribute-simple_tables-multiline_tables-grid_tables"
        command = ["pandoc", "--to", form, "--columns=999"]
        again = subprocess.check_output(command, input=text.encode()).decode()
        self.assertNotIn("–", again)
        self.assertEqual(self.status(again), 0)
        self.assertEqual(self.status(again.replace("rows 30", "rows 31")), 1)

    def test_a_minus_sign_that_pdflatex_lacks_is_repaired(self):
        text = self.updated(f"<!-- kayip errors repeat --epochs 1 --runs 2 -->\n{CLOSE}")
        self.assertIn("hatası \\|a - y\\| her", text)
        self.assertIn("fark = çapraz düzensizlik - kare hata", text)
        self.assertEqual(self.updated(text.replace(" - ", " − ")), text)

    def test_a_latex_comment_that_pandoc_would_print_is_repaired(self):
        text = self.updated(f"<!-- kayip history --epochs 7 --format latex -->\n{CLOSE}")
        outside, count = re.subn(r"(\\begin.*\n)(% needs.*\n)", r"\2\1", text)
        self.assertEqual(count, 1)
        self.assertEqual(self.updated(outside), text)

    def test_latex(self):
        text = self.written("% kayip trace --epochs 10,25\n% /kayip\n", "a.tex")
        same = [
            ("\n", "\n\t"),
            (" & ", "   &"),
            (", ", ",\n"),
            (r"\{\\small", "{%\n \\\\small"),
        ]
        self.assert_current(text, same, "a.tex")
        other = [("0.4861 ", "0.4862 "), ("\n1 & 10", "\n% 1 & 10"), ("hep d", "hepd")]
        self.assert_seen(text, other, "a.tex")

    def test_in_a_text_block_spacing_counts(self):
        self.assert_current(
            WRITTEN, [("```", "~~~~"), ("\n\n```", "\n```"), (r"\n(?!<)", "\n  ")]
        )
        other = [("  0.99", " 0.99"), ("\n\nbag", "\nbag"), ("```.*\n", "")]
        self.assert_seen(WRITTEN, other)
        text = self.written(TEX.replace("ts", "ts --format text"), "a.tex")
        self.assert_current(text, [(r"\\(begin|end)", r"\t\\\1")], "a.tex")
        self.assert_seen(text, [*other[:2], (r"\n(?![%\\])", "\n\t")], "a.tex")

    def test_no_break_spaces_before_the_markers_are_an_indent(self):
        for arguments, fresh in [
            ("outlier --format text", "313.35"),
            ("outlier", "313.35"),
            ("code scrambled", "% 2**32"),
            ("code scrambled --format latex", "% 2**32"),
        ]:
            lines = f"<!-- kayip {arguments} -->\n{CLOSE}"
            page = "- Madde\n\n" + textwrap.indent(lines, "  ")
            plain = self.updated(page)
            pasted = self.updated(page.replace("\n  ", "\n\xa0\xa0"))
            self.assertEqual(pasted, plain.replace("\n  <!--", "\n\xa0\xa0<!--"))
            all_pasted = plain.replace("\n  ", "\n\xa0\xa0")
            self.assertEqual(self.status(all_pasted), 0)
            self.assertEqual(self.status(all_pasted.replace(fresh, fresh + "1")), 1)

    def test_a_stale_drawing_gets_no_diff(self):
        text = self.written(TEX.replace("ts", "ts --part 1 --format tikz"), "a.tex")
        self.assert_current(text, [("\n", "\n  "), (" -- ", "\n-- ")], "a.tex")
        done = kayip("check", self.save(text.replace("ts ", "ts --bare ", 1), "a.tex"))
        self.assertRegex(done.stdout, r"^.*:1: stale figure\nTo repair.*\n$")
