"""The README and the docstrings say what the code does."""

import doctest
import pkgutil
import re
from importlib import import_module

import kayip
from kayip import CROSS_ENTROPY, SQUARED_ERROR, Settings, train_runs
from kayip.command.options import FORMATS, SETTING_OPTIONS
from kayip.report.sections import SECTIONS

from .support import ROOT, CommandTest, process, sharing

README = ROOT / "README.md"
TEXT = README.read_text(encoding="utf-8")


def load_tests(loader, tests, pattern):
    for module in pkgutil.walk_packages(kayip.__path__, "kayip."):
        tests.addTests(doctest.DocTestSuite(import_module(module.name)))
    return tests


class Readme(CommandTest):
    def test_samples_are_current(self):
        self.assertEqual(self.output("check", README), "")

    @sharing()
    def test_python_examples(self):
        examples = "".join(re.findall(r"```pycon\n(.*?)```", TEXT, re.DOTALL))
        test = doctest.DocTestParser().get_doctest(examples, {}, "README", None, 0)
        report = []
        failed, tried = doctest.DocTestRunner(verbose=False).run(test, out=report.append)
        self.assertEqual((failed, tried), (0, TEXT.count(">>> ")), "".join(report))

    def test_the_homework_runs_as_it_is_written(self):
        code, line = re.search(r"(?s)```python\n(.*?)```.*?kayip (.*?)\n", TEXT).groups()
        folder = self.save(code, "odev.py").parent
        self.output(line, "--epochs", 1, run=process, cwd=folder)
        self.assertIn("PAHALI</text>", (folder / "odev.html").read_text("utf-8"))

    def examples(self, language):
        return re.findall(rf"(?s)```{language}\n(.*?)```", TEXT)

    def test_the_worked_example(self):
        self.assertEqual(self.examples("markdown")[0].count("\n"), 5)
        for language, name in ("markdown", "a.md"), ("latex", "a.tex"):
            path = self.save(self.examples(language)[0], name)
            self.assertIn("0,0 -> 0,7937", self.output("update", path))

    def test_a_value_before_its_table_takes_an_earlier_tables_number(self):
        (page,) = (page for page in self.examples("markdown") if "Adım 1 iken" in page)
        earlier = "<!-- kayip trace --epochs 50 -->\n<!-- /kayip -->\n\n"
        page = page.replace("--bare", "--epochs 50")
        self.assertIn("0,0 -> 0,7937", self.output("update", self.save(earlier + page)))
        self.assertRegex(self.output("update", self.save(page)), r"0,0 -> 0,(?!7937)")

    def test_a_captioned_block_is_one_table(self):
        for language, name, count in ("markdown", "a.md", 2), ("latex", "a.tex", 1):
            captioned = [page for page in self.examples(language) if "İki kaybın" in page]
            self.assertEqual(len(captioned), count)
            for page in captioned:
                path = self.save(page, name)
                self.output("update", path)
                self.assertEqual(path.read_text("utf-8").count("oran"), 1)
                self.assertIn("İki kaybın eğimi", path.read_text("utf-8"))

    def test_every_listed_name_of_a_value_has_a_number(self):
        table = TEXT.split("### Names of values")[1].split("###")[0]
        rows = re.findall(r"\n\| `(\w+)`(, with a run)?.*? \| (.*) \|", table)
        self.assertEqual(len(rows), 7)
        for section, of_a_run, names in rows:
            page = f"% kayip {section} --epochs 1,2 --runs 2\n% /kayip\n"
            for name in re.findall(r"\w+", names):
                page += rf"\kayip{{{name}{' kosum=1' if of_a_run else ''}}}{{}}"
            path = self.save(page, "a.tex")
            self.output("update", path)
            self.assertNotIn("}{}", path.read_text("utf-8"))

    def test_every_link_leads_to_a_heading(self):
        headings = re.findall(r"(?m)^##+ (.*)", TEXT)
        anchors = {heading.lower().replace(" ", "-") for heading in headings}
        self.assertLessEqual(set(re.findall(r"\]\(#(.*?)\)", TEXT)), anchors)

    def test_every_section_option_and_format_has_a_row(self):
        for name in (*SECTIONS, *SETTING_OPTIONS, *FORMATS):
            self.assertRegex(TEXT, rf"\n\| `{name}[` ]")

    @sharing()
    def test_the_chosen_candidate_wins_by_one_row(self):
        squared, cross = (
            sum(
                run[25].validation.correct for run in train_runs(Settings(epochs=[25]), f)
            )
            for f in (SQUARED_ERROR, CROSS_ENTROPY)
        )
        self.assertEqual((squared, cross), (416, 415))
