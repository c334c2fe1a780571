"""The README's recipes for a PDF, built as they are written."""

import re
import shutil
import subprocess
import unittest

from kayip.report.sections import SECTIONS

from .course_notes import NotesTest
from .test_docs import TEXT
from .test_formats import LatexTest, page_count


class ReadmesLatex(LatexTest, NotesTest):
    def test_a_long_table_runs_over_pages_and_takes_one_number(self):
        examples = re.findall(r"(?s)```latex\n(.*?)```", TEXT)
        captioned = [page for page in examples if "\\caption" in page]
        whole, long = (self.updated(page, "a.tex") for page in captioned)
        short = re.search(r"(?s)\\begin\{table\}.*?\\end\{table\}\n", whole)[0]
        uncaptioned = long.split("\\end{center}")[1]
        number = "\\typeout{number=\\thetable, indent=\\the\\parindent}\n"
        pieces = ["% needs \\usepackage{caption}\n", short, long, uncaptioned, ""]
        log = self.log_of(number.join(pieces))
        found = re.findall(r"number=(\d+), indent=(\S+)", log)
        self.assertEqual(found, [(number, "15.0pt") for number in "0123"])
        self.assertNotIn("caption Warning", log)
        self.assertGreaterEqual(page_count(log), 2 * 3)

    @unittest.skipUnless(shutil.which("pandoc"), "needs pandoc")
    def test_a_wide_text_table_is_made_tiny_and_nothing_after_it(self):
        row = re.search(r"too wide for A4 \|.*", TEXT)[0]
        before, after = re.findall("`(.*?)`", row)
        size = "\\typeout{size=\\the\\baselineskip}\n"
        markdown = "<!-- kayip trace --format text -->\n<!-- /kayip -->"
        page = self.updated("\n\n".join([before, markdown, after, size]), "a.md")
        converted = subprocess.check_output(
            ["pandoc", "--to", "latex", "--no-highlight"], input=page.encode()
        )
        latex = "% kayip trace --format text\n% /kayip"
        written = self.updated("\n\n".join([before, latex, after, size]), "a.tex")
        for fragment in converted.decode(), written:
            self.assertIn("size=12.0pt", self.log_of(fragment))


@unittest.skipUnless(shutil.which("pandoc"), "needs pandoc")
class PandocsPdf(LatexTest):
    def test_the_readmes_command_builds_every_section_and_it_fits(self):
        command = re.search(r"(?m)^pandoc ders.md .*", TEXT)[0]
        landscape = re.search(r"geometry:\S*landscape[^`]*", TEXT)[0]
        wide = ["history", "data"]
        for sections, line in [
            ([name for name in SECTIONS if name not in wide], command),
            (wide, re.sub(r"geometry:\S*", landscape, command)),
        ]:
            page = self.output("--epochs 1,2 --runs 2 --format markdown", *sections)
            folder = self.save(page, "ders.md").parent
            done = subprocess.run(
                [*line.split(), "--verbose"], cwd=folder, capture_output=True
            )
            self.assertEqual(done.returncode, 0, done.stderr[-2000:])
            self.assertNotIn(b"Overfull \\hbox", done.stderr)
            self.assertTrue((folder / "ders.pdf").exists())
