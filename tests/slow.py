"""Tests that train for long or start many processes, here and in `slow_*.py`.

`.ci/run` adds them, so that `make test` stays quick.
"""

import io
import re
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stdout

from kayip import make_report

from .course_notes import FILLED
from .documents import LatexTest
from .manual import TEXT, examples
from .support import LESSON, ROOT, CommandTest, golden, kayip, process, sharing, what_if
from .tables import SectionsTest, figures


def load_tests(loader, tests, pattern):
    tests.addTests(loader.discover(str(ROOT / "tests"), "slow_*.py", str(ROOT)))
    return tests


class WholeLength(SectionsTest):
    def test_repeat(self):
        expected = figures((LESSON / "repeat-figures.txt").read_text("utf-8"), 7)[1:]
        self.assertEqual(len(expected), 6)
        self.assertEqual(expected, figures(self.output("repeat", run=process), 7))

    def test_a_report_prints_as_the_command_does(self):
        with sharing(), redirect_stdout(io.StringIO()) as out:
            print(make_report())
        self.assertEqual(out.getvalue(), golden("gradients", "compare", "trace"))

    def test_what_if(self):
        for name in "confidently-wrong", "everything", "large-step", "seed":
            arguments, expected = what_if(name)
            self.assertEqual(expected, self.output(arguments, run=process))

    def test_history_and_its_peaks(self):
        rows = self.checked_history("", last=200)
        for run, peak in ("1", (38, "0.7976")), ("2", (6, "0.8016")):
            tests = [(n, rows["capr", run, str(n)][4]) for n in range(1, 201)]
            self.assertEqual(max(tests, key=lambda pair: pair[1]), peak)

    def test_the_manuals_id_chooses_between_two_tables(self):
        (page,) = (page for page in examples("markdown") if "--id buyuk" in page)
        first = examples("markdown")[0].replace('=50">', '=50 id=a">0,8')
        path = self.save(f"{first.replace('0.3', '0.3 --id a')}\n{page}")
        self.assertRegex(self.output("update", path), "(?s)-> 0,7937.*-> 71,83")

    def test_the_figures_quoted_for_the_class_are_printed(self):
        rows = re.findall(r"\n\| .*\? \| `(.*?)` \|.*?(0\.\d{4}.*)", TEXT)
        self.assertEqual(len(rows), 7)
        for command, claim in rows:
            printed = self.output(command)
            for figure in re.findall(r"0\.\d{4}", claim):
                self.assertIn(figure, printed, command)


class Paths(CommandTest):
    def test_a_files_name_may_start_with_a_long_dash(self):
        folder = self.folder()
        self.save(FILLED, "–eski/a.md", folder)
        self.output("check –eski", run=process, cwd=folder)
        self.output("gradients -o –yeni", run=process, cwd=folder)
        self.assertEqual((folder / "–yeni").read_text("utf-8"), golden("gradients"))
        self.assert_fails(kayip("check", "–yok.md"), 2, "cannot read –yok.md")


class Golden(CommandTest):
    def test_the_models_own_demo(self):
        printed = self.output(run=process, command=[sys.executable, "-m", "kayip.demo"])
        self.assertEqual(
            [row.split() for row in golden("compare").splitlines()[:9]],
            [row.split()[:-2] for row in printed.splitlines()],  # it adds two counts
        )

    @unittest.skipUnless(sys.platform == "linux", "exp and log differ in the last bit")
    def test_the_released_digits_at_a_chaotic_step(self):
        """One different bit, as from a sum in another order, reaches these tables."""
        released = (ROOT / "tests" / "release-9c0f147" / "step-30.txt").read_text("utf-8")
        self.assertEqual(released, process("--step", 30).stdout)

    def test_every_setting_at_once(self):
        arguments, expected = what_if("everything")
        rows = expected.splitlines()
        start = next(n for n, row in enumerate(rows) if row.startswith("sinama kumes"))
        printed = self.output(arguments, "trace", "--jobs", 3)
        self.assertEqual(rows[start:], printed.splitlines())


class Slides(LatexTest):
    def test_figures_and_code_fit_a_page_and_one_part_fits_a_slide(self):
        figures = "gradients", "repeat --runs 2 --epochs 25", "errors", "compare --part 1"
        page = [f"{line} --format tikz" for line in figures] + ["code --format latex"]
        tables = "gradients --part 1", "gradients --part 2", "compare", "trace"
        slides = [f"{line} --bare --format latex" for line in tables]
        slides += ["trace --format tikz", "stop --part 1 --miss-cost 2 --format tikz"]
        frame = "\\begin{{frame}}{{Başlık}}\n{}Bir cümle daha.\n\\end{{frame}}"
        fragments = [
            "".join(self.output(line, "--decimal-comma") for line in page),
            "".join(frame.format(self.output(line)) for line in slides),
        ]
        kinds = "[a4paper]{article}", "[aspectratio=169]{beamer}"
        with ThreadPoolExecutor() as both:
            self.assertEqual(list(both.map(self.compile, fragments, kinds))[1], 6)
