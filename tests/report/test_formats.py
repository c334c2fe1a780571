"""Each format keeps the lesson's figures, and real tools read it."""

import csv
import io
import json
import os
import re
import shutil
import subprocess
import unittest
from unittest import mock

from kayip.report import formats
from kayip.report.latex import escape_latex, missing_letters
from kayip.report.sections import SECTIONS
from kayip.report.table import Column, Table

from ..documents import AWKWARD, LatexTest, Page
from ..support import CommandTest, golden, kayip, process

SHORT = "gradients trace --epochs 10"
EVERYTHING = f"{' '.join(SECTIONS)} --epochs 1,9 --decimal-comma"
ROW = ["1", "10", "0.4861", "0.7800", "0.7619", "1"]  # the first of `trace`
TRICKY = Table(
    "", [Column("söz", 0, None), Column("x", 0, 2)], [[AWKWARD, -1.5]], [AWKWARD]
)


class Formats(CommandTest):
    def test_every_figure_and_sentence_is_kept(self):
        expected = re.findall(r"\d+\.\d+", golden("gradients", "compare"))
        for name in "markdown", "latex":
            printed = self.output("gradients compare --format", name)
            self.assertEqual(re.findall(r"\d+\.\d+", printed), expected)
            self.assertIn("doğrulamadan seçilen: kare hata, 25 tur", printed)
            self.assertIn("sınıflandırma, gerçek etiket 0:", printed)

    def test_decimal_comma_leaves_ordinals_alone(self):
        expected = golden("trace").replace("0.", "0,").replace(", turda", ". turda")
        self.assertEqual(expected, self.output("trace --decimal-comma"))

    def test_html(self):
        printed = self.output(SHORT, "--format", "html")
        page = Page(printed)
        self.assertIn(ROW, page.rows)
        self.assertIn("sınama kümesindeki şüpheli sayısı 61", page.words)
        self.assertEqual(len([w for w in page.words if re.match(r"koşum \d:", w)]), 2)
        self.assertIn(
            "koşum 1: kayıp 0.4861, sınama 10. turda 0.7619; yakalanan şüpheli 1",
            page.words,
        )
        self.assertTrue(printed.endswith("</svg>\n</body>\n</html>\n"))
        self.assertEqual((len(page.all("table")), len(page.all("svg"))), (3, 2))
        self.assertEqual(page.all("meta")[0], {"charset": "utf-8"})
        self.assertTrue(all("align:right" in cell["style"] for cell in page.all("td")))
        self.assertNotRegex(printed, r"src=|href=|url\(|<script")

    def test_html_keeps_text_as_text(self):
        self.assertEqual(Page(formats.html(TRICKY, False)).words.count(AWKWARD), 2)

    def test_csv(self):
        rows = list(csv.reader(io.StringIO(self.output(SHORT, "--format", "csv"))))
        self.assertEqual([len(row) for row in rows], ([6] * 6 + [0]) * 2 + [6] * 3)
        self.assertEqual((rows[0][0], rows[-2]), ("çıktı", ROW))

    def test_a_spreadsheet_that_also_splits_at_commas_keeps_a_decimal_whole(self):
        lines = self.output("outlier --format csv --decimal-comma").splitlines()
        self.assertEqual(lines[1], '1;"26,90";"17,45";"17,04"')

    def test_csv_for_a_turkish_spreadsheet(self):
        printed = self.output(SHORT, "--format", "csv", "--decimal-comma")
        self.assertTrue(printed.startswith("\ufeffçıktı;çapraz kayıp;"))
        self.assertEqual(printed.count("\ufeff"), 1)
        self.assertIn('\n1;10;"0,4861";"0,7800";"0,7619";1\n', printed)

    def test_utf8_whatever_the_console(self):
        path = self.folder() / "eğimler.md"
        env = {
            "PYTHONIOENCODING": "cp1252",
            "PYTHONUTF8": "0",
            "LC_ALL": "C",
        }  # no ğ, no ı
        line = "gradients --format markdown"
        self.assertIn("| çıktı |", self.output(line, run=process, **env))
        self.assertEqual(self.output(line, "-o", path, run=process, **env), "")
        self.assertIn("| çıktı |", path.read_text("utf-8"))
        self.assert_fails(process("eğim", **env), 2)


class OutputFile(CommandTest):
    def test_a_failed_run_leaves_the_file(self):
        path = self.folder() / "table.txt"
        path.write_text("before")
        self.assert_fails(kayip("--step", "1e300", "-o", path), 1, "diverged")
        self.assertEqual(path.read_text(), "before")
        self.output("gradients -o", path)
        self.assertEqual(path.read_text(), golden("gradients"))
        self.assertEqual(list(path.parent.iterdir()), [path])

    def test_names_that_only_look_like_a_descriptors(self):
        for name in "fd/table.txt", "7":
            path = self.save("before", name)
            self.output("gradients -o", path)
            self.assertEqual(path.read_text(), golden("gradients"))

    def test_a_bad_place_is_refused_before_training(self):
        folder = self.folder()
        for path in folder, folder / "missing" / "table.txt", "":
            self.assert_fails(kayip("--step", "1e300", "-o", path), 2, "cannot write")

    def test_the_ending_chooses_the_format(self):
        folder = self.folder()
        for form, names in {
            "markdown": ["a.md", "a.markdown", "a.mkd", "a.qmd", "a.Rmd"],
            "latex": ["a.tex", "a.latex", "a.ltx", "a.Rnw"],
            "html": ["a.html", "a.HTM"],
            "csv": ["a.png.csv"],
            "svg": ["a.SVG"],
            "text": ["a.txt", "a.text", "md"],
        }.items():
            for name in names:
                self.output("outlier -o", folder / name)
                expected = self.output("outlier --format", form)
                self.assertEqual((folder / name).read_text("utf-8"), expected)
        self.output("code relu -o", folder / "a.md")
        self.assertIn("```python\n", (folder / "a.md").read_text("utf-8"))

    def test_an_explicit_format_wins(self):
        path = self.folder() / "a.svg"
        self.output("gradients --format text -o", path)
        self.assertEqual(path.read_text(), golden("gradients"))

    def test_a_kind_of_file_that_kayip_cannot_write_is_refused_before_training(self):
        for name, options, words in [
            ("a.png", [], [".svg file", "rsvg-convert"]),
            ("a.PDF", [], ["no .pdf", ".html file"]),
            ("a.png", ["--format", "svg"], ["rsvg-convert"]),
            ("a.docx", ["--format", "text"], ["pandoc"]),
            ("a.xlsx", [], [".csv file"]),
        ]:
            path = self.save("before", name)
            done = kayip("trace", "--step", "1e300", *options, "-o", path)
            self.assert_fails(done, 2, name, *words)
            self.assertEqual(path.read_text(), "before")

    def test_a_file_that_is_open_in_excel(self):
        path, denied = (
            self.save("before", "a.csv"),
            PermissionError(13, "Access is denied"),
        )
        for call, step in ("os.replace", 0.3), ("builtins.open", 1e300):
            with mock.patch(call, side_effect=denied):
                done = kayip("trace", "--epochs", 1, "--step", step, "-o", path)
            self.assert_fails(done, 2, path, "close it and run this again")
            self.assertEqual(path.read_text(), "before")

    def test_nul_on_windows(self):
        windows = mock.patch.multiple(os.path, realpath=lambda _: r"\\.\nul")
        writing = mock.patch("builtins.open", mock.mock_open())
        with windows, mock.patch("os.devnull", "nul"), writing as opened:
            self.assertEqual(self.output("gradients -o NUL"), "")
        opened.assert_called_once_with("NUL", "wb")

    @unittest.skipUnless(hasattr(os, "mkfifo"), "needs named pipes")
    def test_a_pipe_is_written_to_and_not_replaced(self):
        path = self.folder() / "pipe"  # not a real device, which a fault would replace
        os.mkfifo(path)
        with open(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
            self.assertEqual(self.output("gradients -o", path), "")
            self.assertEqual(reader.read().decode(), golden("gradients"))
        self.assertTrue(path.is_fifo())


@unittest.skipUnless(shutil.which("pandoc"), "needs pandoc")
class Pandoc(CommandTest):
    def convert(self, text, dialect):
        command = ["pandoc", "--from", dialect, "--to", "html", "--wrap", "none"]
        return Page(subprocess.check_output(command, input=text, encoding="utf-8"))

    def test_tables_in_both_dialects(self):
        printed = self.output(SHORT, "--format", "markdown")
        for dialect in "markdown", "gfm":
            page = self.convert(printed, dialect)
            self.assertEqual(len(page.all("table")), 3)
            self.assertIn(ROW, page.rows)
            self.assertTrue(all("right" in cell["style"] for cell in page.all("td")))

    def test_latex_blocks_in_markdown_pass_through_whole(self):
        blocks = (
            "outlier --format tikz",
            "history --epochs 7 --format latex",
            "code relu --format latex",
        )
        path = self.save(
            "".join(f"<!-- kayip {b} -->\n<!-- /kayip -->\n" for b in blocks)
        )
        self.output("update", path)
        tree = json.loads(subprocess.check_output(["pandoc", "--to", "json", path]))
        self.assertEqual({block["t"] for block in tree["blocks"]}, {"RawBlock"})
        self.assertEqual(path.read_text("utf-8").count("\n% needs"), 3)

    def test_markdown_has_no_letter_that_pdflatex_lacks(self):
        printed = self.output(EVERYTHING, "--runs", 3, "--format", "markdown")
        self.assertLessEqual({c for c in printed if not c.isascii()}, set("çğıöşü–→"))

    def test_text_stays_text(self):
        for dialect in "markdown", "gfm":
            page = self.convert(formats.markdown(TRICKY, False), dialect)
            self.assertEqual(page.words.count(AWKWARD), 2)


class Latex(LatexTest):
    def test_every_section_fits_and_long_tables_break(self):
        fragment = self.output(EVERYTHING, "--runs", 3, "--format", "latex")
        self.assertGreater(self.compile(fragment), 20)
        self.assertNotRegex("".join(fragment.split("$")[1::2]), ",")  # none in math mode

    def test_babel_gets_no_bare_equals_sign(self):
        self.assertRegex(self.output("compare --epochs 1 --format latex"), r"\d \$=\$ \d")

    def test_short_tables_need_no_package(self):
        fragment = self.output(SHORT, "--format", "latex") + formats.latex(TRICKY, False)
        letters = [c for c in map(chr, range(0xA0, 0x250)) if not missing_letters(c)]
        self.assertLess(set("çğıöşüÇĞİÖŞÜâîûéñ"), set(letters))
        fragment += escape_latex(" ".join(letters) + " a.py:L!")
        self.assertNotIn("usepackage", fragment)
        self.assertEqual(self.compile(fragment), 1)
