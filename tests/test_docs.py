"""The manual and the docstrings say what the code does."""

import doctest
import pkgutil
import re
import textwrap
from importlib import import_module

import kayip
from kayip import CROSS_ENTROPY, SQUARED_ERROR, Settings, train_runs
from kayip.command.options import FORMATS, SETTING_OPTIONS
from kayip.report.sections import SECTIONS
from kayip.subscribers import subscribers

from .course_notes import FILLED, block
from .manual import DOCS, FENCE, PAGES, README, TEXT, examples, part
from .support import CommandTest, process, sharing
from .support import kayip as command


def links_on(page):
    """The file and the anchor of each link into this repository, outside code."""
    prose = re.sub(r"`[^`]*`", "", FENCE.sub("", PAGES[page]))
    return [
        ((page.parent / address).resolve() if address else page, anchor)
        for address, anchor in re.findall(r"\]\((?!https:)([^#)]*)#?(.*?)\)", prose)
    ]


def anchors_on(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", FENCE.sub("", PAGES[page]))
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def load_tests(loader, tests, pattern):
    for module in pkgutil.walk_packages(kayip.__path__, "kayip."):
        tests.addTests(doctest.DocTestSuite(import_module(module.name)))
    return tests


class Manual(CommandTest):
    def test_samples_are_current(self):
        self.assertEqual(self.output("check", *PAGES), "")

    @sharing()
    def test_python_examples(self):
        lines = "".join(examples("pycon"))
        test = doctest.DocTestParser().get_doctest(lines, {}, "manual", None, 0)
        report = []
        failed, tried = doctest.DocTestRunner(verbose=False).run(test, out=report.append)
        self.assertEqual((failed, tried), (0, TEXT.count(">>> ")), "".join(report))

    def test_the_homework_runs_as_it_is_written(self):
        code, line = re.search(r"(?s)```python\n(.*?)```.*?kayip (.*?)\n", TEXT).groups()
        folder = self.save(code, "odev.py").parent
        self.output(line, "--epochs", 1, run=process, cwd=folder)
        self.assertIn("PAHALI</text>", (folder / "odev.html").read_text("utf-8"))

    def test_the_worked_example(self):
        self.assertEqual(examples("markdown")[0].count("\n"), 5)
        for language, name in ("markdown", "a.md"), ("latex", "a.tex"):
            path = self.save(examples(language)[0], name)
            self.assertIn("(empty) -> 0,7937", self.output("update", path))

    def test_a_typed_number_is_replaced_only_once_it_is_accepted(self):
        typed = re.search(r"If you type `(.*?)` here", TEXT)[1]
        path = self.save(examples("markdown")[0].replace("></", f">{typed}</"))
        done = command("update", path)
        self.assertEqual(done.returncode, 2)
        self.assertRegex(done.stderr, f"holds {typed}, but .* gives 0,7937")
        self.assertIn(f"{typed} -> 0,7937, ", self.output("update --accept", path))

    def test_an_answer_key_follows_its_exam(self):
        (key,) = (page for page in examples("markdown") if "Cevap" in page)
        course = self.save(block("trace --step 3"), "final.md").parent
        path = self.save(key.replace("0,7183", "0,8"), "cevap.md", course)
        self.output("update", course)
        self.assertEqual(path.read_text("utf-8"), key)

    def test_the_percentages(self):
        rule = part("The form of a value").split("**Percentages.** Only")[1]
        numbers = re.findall(r"`([\d,]+)`,? gives `([\d,]+)`", rule)
        self.assertEqual(len(numbers), 2)
        for typed, number in numbers:
            path = self.save(examples("markdown")[0].replace("></", f">{typed}</"))
            self.assertIn(f"{typed} -> {number}, ", self.output("update", path))

    def test_quartos_header_has_pandocs_latex_for_its_pdf_alone_and_no_fence(self):
        pandocs, quartos = (each for each in examples("yaml") if "lang: tr" in each)
        latex = re.search(r"(?s)header-includes.*\}\n", pandocs)[0]
        self.assertIn(textwrap.indent(latex, "    "), quartos.split("\n  pdf:\n")[1])
        self.assertNotIn("```", pandocs + quartos)

    def test_quartos_pdf_has_pandocs_engine_and_page(self):
        _, quartos = (each for each in examples("yaml") if "lang: tr" in each)
        geometry = re.search(r"pandoc ders.md .* geometry:(\S+)", TEXT)[1]
        self.assertIn("\n    pdf-engine: pdflatex\n", quartos)
        self.assertIn(f"\n    geometry: {geometry}\n", quartos)

    def test_quarto_renders_no_page_that_has_a_latex_pages_name(self):
        """It writes a .tex file of that name, and then deletes it.

        In a project, it renders pandoc's page too.
        """
        manual = TEXT.replace(PAGES[DOCS / "upgrading.md"], "")
        rendered = set(re.findall(r"(?:quarto render|pandoc) (\S+)\.q?md", manual))
        compiled = set(re.findall(r"pdflatex (\S+)\.tex", manual))
        self.assertTrue(rendered and compiled)
        self.assertEqual(rendered & compiled, set())

    def test_a_captioned_block_is_one_table(self):
        captioned = [page for page in examples("markdown") if "İki kaybın" in page]
        self.assertEqual(len(captioned), 1)
        for page in captioned:
            path = self.save(page)
            self.output("update", path)
            self.assertEqual(path.read_text("utf-8").count("oran"), 1)
            self.assertIn("İki kaybın eğimi", path.read_text("utf-8"))

    def test_every_listed_name_of_a_value_has_a_number(self):
        table = part("Names of values")
        rows = re.findall(r"\n\| `(\w+)`(, with a run)?.*? \| (.*) \|", table)
        self.assertEqual(len(rows), 7)
        for section, of_a_run, names in rows:
            page = f"% kayip {section} --epochs 1,2 --runs 2\n% /kayip\n"
            for name in re.findall(r"\w+", names):
                page += rf"\kayip{{{name}{' kosum=1' if of_a_run else ''}}}{{}}"
            path = self.save(page, "a.tex")
            self.output("update", path)
            self.assertNotIn("}{}", path.read_text("utf-8"))

    def test_every_link_leads_to_a_file_and_to_a_heading_in_it(self):
        for page in PAGES:
            self.assertTrue(links_on(page), page)
            for path, anchor in links_on(page):
                self.assertTrue(path.is_file(), (page, path))
                if anchor:
                    self.assertIn(anchor, anchors_on(path), page)

    def test_the_readme_links_to_every_page(self):
        self.assertLessEqual(set(PAGES), {path for path, _ in links_on(README)})

    def test_every_section_option_and_format_has_a_row(self):
        for name in (*SECTIONS, *SETTING_OPTIONS, *FORMATS):
            self.assertRegex(TEXT, rf"\n\| `{name}[` ]")

    def test_close_seeds_share_their_subscribers_and_distant_ones_do_not(self):
        seeds = re.search(r"Seeds (\d+) and (\d+) look like", part("A new term")).groups()
        first, close = map(int, seeds)
        tables = (set(map(repr, subscribers(n))) for n in (first, close, first + 10**6))
        of_first, of_close, of_distant = tables
        self.assertEqual((len(of_first - of_close), len(of_close - of_first)), (1, 1))
        self.assertEqual(of_first & of_distant, set())

    @sharing()
    def test_the_chosen_candidate_wins_by_one_row(self):
        squared, cross = (
            sum(
                run[25].validation.correct for run in train_runs(Settings(epochs=[25]), f)
            )
            for f in (SQUARED_ERROR, CROSS_ENTROPY)
        )
        self.assertEqual((squared, cross), (416, 415))


class MarksThatArePassedOver(CommandTest):
    """Each example in the manual's section gets the verdict that it is given."""

    SECTION = part("Marks that are passed over")
    BLOCK = "<!-- kayip outlier -->\n<!-- /kayip -->"
    VALUE = '<span data-kayip="oran cikti=0.99">0</span>'

    def verdict(self, text, name="a.md"):
        """What kayip makes of this text, below a block that is current."""
        path = self.save(f"{FILLED}\n{text}\n", name)
        plain, strict = command("check", path), command("check", "--strict", path)
        is_named = name in plain.stderr
        return {
            (0, 0, False): "prose",
            (1, 1, False): "filled in",
            (0, 2, True): "passed over",
            (2, 2, True): "an error",
        }[plain.returncode, strict.returncode, is_named]

    def test_the_places(self):
        places = {  # what stands before the mark, around each of its lines, and after it
            "a fence": ("```\n", "@", "\n```", "a.md"),
            "`<pre>`": ("<pre>\n", "@", "\n</pre>", "a.md"),
            "`verbatim`": ("\\begin{verbatim}\n", "@", "\n\\end{verbatim}", "a.tex"),
            "backticks": ("", "`@`", "", "a.md"),
            "in a comment": ("", "<!-- @ -->", "", "a.md"),
            "a comment": ("", "% @", "", "a.tex"),
            "An indent of four spaces": ("", "    @", "", "a.md"),
        }
        for words, (before, around, after, name) in places.items():
            self.assertIn(words, self.SECTION)
            block = "filled in" if "indent" in words else "passed over"
            for mark, verdict in (self.BLOCK, block), (self.VALUE, "passed over"):
                lines = "\n".join(around.replace("@", line) for line in mark.split("\n"))
                self.assertEqual(
                    self.verdict(before + lines + after, name), verdict, words
                )

    def test_a_comment_with_no_closing_marker(self):
        typo = re.search(r"prose, even `(.*?)`", self.SECTION)[1]
        valid = typo.replace("trce", "trace")
        for text, verdict in {
            typo: "prose",
            f"{typo}\n<!-- /kayip -->": "an error",
            valid: "an error",
            f"`{valid}`": "prose",
            f"```\n{valid}\n```": "passed over",
        }.items():
            self.assertEqual(self.verdict(text), verdict, text)

    def test_the_examples_in_its_sentences(self):
        slip = re.search(r"a slip, such as `(.*?)`", self.SECTION)[1]
        value = self.VALUE.replace("data-kayip", slip)
        self.assertEqual(self.verdict(value), "passed over")
