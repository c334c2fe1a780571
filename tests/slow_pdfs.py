"""The manual's recipes for a PDF, built as they are written."""

import re
import shutil
import subprocess
import unittest

from kayip.report.sections import SECTIONS

from .course_notes import NotesTest, block
from .documents import LatexTest, page_count
from .manual import TEXT, examples, fenced, part
from .notes.outside.picture_paths import LISTS, PICTURE, PICTURES, PLAIN_LIST
from .support import process

PANDOC = re.search(r"(?m)^pandoc ders.md .*", TEXT)[0]
HEADER = next(each for each in examples("yaml") if "lang: tr" in each)  # pandoc's


def examples_in(*headings):
    """The language and the text of each example under these headings."""
    return [example for heading in headings for example in fenced(part(heading))]


class ManualsLatex(LatexTest, NotesTest):
    def test_a_long_table_runs_over_pages_and_takes_one_number(self):
        captioned = [page for page in examples("latex") if "\\caption" in page]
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
    def test_the_manuals_command_builds_every_section_and_it_fits(self):
        landscape = re.search(r"geometry:\S*landscape[^`]*", TEXT)[0]
        wide = ["history", "data"]
        for sections, line in [
            ([name for name in SECTIONS if name not in wide], PANDOC),
            (wide, re.sub(r"geometry:\S*", landscape, PANDOC)),
        ]:
            page = self.output("--epochs 1,2 --runs 2 --format markdown", *sections)
            folder = self.save(page, "ders.md").parent
            done = subprocess.run(
                [*line.split(), "--verbose"], cwd=folder, capture_output=True
            )
            self.assertEqual(done.returncode, 0, done.stderr[-2000:])
            self.assertNotIn(b"Overfull \\hbox", done.stderr)
            self.assertTrue((folder / "ders.pdf").exists())


@unittest.skipUnless(
    all(map(shutil.which, ["pandoc", "pdftotext", "rsvg-convert"])),
    "needs pandoc, pdftotext and rsvg-convert",
)
class FromAnEmptyFolder(LatexTest):
    def setUp(self):
        self.here = self.folder()

    def type_in(self, lines):
        for line in lines.splitlines():
            if line.startswith("python -m kayip "):
                arguments = line.removeprefix("python -m kayip ")
                self.output(arguments, run=process, cwd=self.here)
            else:
                done = process(command=line.split(), cwd=self.here)
                self.assertEqual(done.returncode, 0, done.stdout[-2000:] + done.stderr)

    def pdf_text(self, *options):
        (pdf,) = self.here.glob("ders*.pdf")
        return self.output(run=process, command=["pdftotext", *options, pdf, "-"])

    def assert_is_the_whole_page(self):
        self.output("check --strict .", run=process, cwd=self.here)
        (page,) = self.pdf_text("-layout").split("\f")[:-1]
        for words in (
            "1 50 0,3899 0,8133 0,7937 20",
            "Tablo 1: Turlara göre kayıp ve doğruluk",
            "50. turda 0,7937 doğruluğa",
            "taban çizgisi",  # in the figure
            "Şekil 1: Eğitimin seyri",
        ):
            self.assertIn(words, " ".join(page.split()))

    def test_in_markdown(self):
        path = self.save("", "ders.md", self.here)
        steps = "A table and a value", "Captions", "Figures", "Making a PDF"
        for language, example in examples_in(*steps):
            page = path.read_text("utf-8")
            if language == "sh":
                self.type_in(example)
            elif language == "yaml":
                path.write_text(example + page, "utf-8")
            elif example.startswith("Table:"):
                path.write_text(page.replace("<!-- /", f"{example}<!-- /"), "utf-8")
            else:
                path.write_text(f"{page}\n{example}", "utf-8")
        self.assert_is_the_whole_page()

    def test_the_header_takes_a_tikz_block(self):
        self.save(f"{HEADER}\n{block('outlier --format tikz')}", "ders.md", self.here)
        self.type_in(f"python -m kayip update ders.md\n{PANDOC}")
        self.assertIn("313.35", self.pdf_text())

    def test_no_text_is_lost_where_a_table_and_a_figure_meet_a_pages_end(self):
        """With pandoc 2.17 and figures that float, 36 to 40 paragraphs lose the end."""
        self.type_in("python -m kayip trace --epochs 3 --bare -o a.svg")
        self.type_in("python -m kayip outlier --bare -o b.svg")
        ending = (
            "![Bir](a.svg)\n\n## Seyir\n\n"
            "<!-- kayip trace --epochs 1,2,3,4,5 --bare -->\n"
            "Table: Turlar\n<!-- /kayip -->\n\n## Okuma\n\n![İki](b.svg)\n\nSonsöz\n"
        )
        for length in range(32, 45, 2):
            self.save(HEADER + "\nSöz.\n" * length + f"\n{ending}", "ders.md", self.here)
            self.type_in(f"python -m kayip update ders.md\n{PANDOC}")
            text = self.pdf_text()
            for words in "Şekil 1", "Tablo 1", "Okuma", "Şekil 2", "Sonsöz":
                self.assertIn(words, text, length)

    def test_in_latex_with_the_table_centred(self):
        (_, page), (_, commands) = examples_in("In LaTeX")
        self.save(page, "ders-latex.tex", self.here)
        self.type_in(commands)
        self.assert_is_the_whole_page()
        boxes = self.pdf_text("-bbox")
        left = re.search(r'xMin="(.*?)".*>koşum<', boxes)[1]  # the first heading
        right = re.search(r'xMax="(.*?)".*>yakalanan<', boxes)[1]  # and the last
        middle_of_a4 = 595 / 2  # in points
        self.assertAlmostEqual((float(left) + float(right)) / 2, middle_of_a4, delta=3)

    def test_the_latex_page_takes_a_picture_with_a_width(self):
        (_, page), (_, commands) = examples_in("In LaTeX")
        self.type_in("python -m kayip outlier -o a.svg\nrsvg-convert a.svg -o a.png")
        end = "\\end{document}"
        page = page.replace(end, f"\\includegraphics[width=5cm]{{a.png}}\n{end}")
        self.save(page, "ders-latex.tex", self.here)
        self.type_in(commands)
        self.assertIn(b"/Subtype /Image", (self.here / "ders-latex.pdf").read_bytes())

    def test_a_long_tables_caption_is_on_its_first_page_wherever_it_starts(self):
        (_, page), (_, commands) = examples_in("In LaTeX")
        (recipe,) = (each for each in examples("latex") if "\\captionof" in each)
        preamble = page.split("\\begin{document}")[0]
        preamble += re.search(r"`(\\usepackage\{caption.*?)`", TEXT)[1]
        heights = range(38, 49)  # in lines: a page has 50
        body = "\\newpage\n".join("Bir satır.\n\n" * lines + recipe for lines in heights)
        page = f"{preamble}\\begin{{document}}\n{body}\\end{{document}}\n"
        self.save(page, "ders-latex.tex", self.here)
        self.type_in(commands)
        captioned = [page for page in self.pdf_text().split("\f") if "Bütün" in page]
        has_rows = ["çapraz" in page for page in captioned]
        self.assertEqual(has_rows, [True] * len(heights))

    def test_pdflatex_finds_a_picture_by_each_graphicspath_that_kayip_is_tested_on(self):
        (self.here / "sekil").mkdir()
        self.type_in("python -m kayip outlier -o b.svg")
        self.type_in("rsvg-convert -f pdf b.svg -o sekil/b.pdf")
        uses = [f"{folders}\n{PICTURE}" for folders in LISTS]
        uses += [f"{PLAIN_LIST}\n{picture}" for picture in PICTURES]
        body = "".join(f"{{{use}}}\\newpage\n" for use in uses)
        preamble = "\\documentclass{article}\\usepackage{graphicx}"
        page = f"{preamble}\\begin{{document}}\n{body}\\end{{document}}\n"
        self.save(page, "ders-latex.tex", self.here)
        self.type_in("pdflatex -halt-on-error ders-latex.tex")
        pages = self.pdf_text().split("\f")[:-1]
        self.assertEqual(["26.90" in page for page in pages], [True] * len(uses))
