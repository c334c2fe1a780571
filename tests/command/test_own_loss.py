"""`--loss`: any loss, in every table and figure."""

import csv
import io
import re
import sys

from ..documents import AWKWARD, Page
from ..drawings import BLUE, GREEN, ORANGE, PURPLE, looks
from ..figure_checks import CROSS, SQUARED, FigureTest
from ..homework import HOMEWORK, IMPORT, QUICK, HomeworkTest
from ..support import SPAWNING, kayip, process

BUILT_IN_AS_ON_PYPY = """class BuiltIn:
    __code__ = "an object with no co_filename"
    def __call__(self, a, y): return log(a, y)
K = Loss(BuiltIn(), max)"""


class Tables(HomeworkTest):
    def test_trace_gives_a_named_table_for_each_loss(self):
        printed = self.output(
            "trace --epochs 25", *self.losses("squared-error", "cross-entropy")
        )
        self.assertEqual(printed.count("supheli sayisi"), 1)
        squared, cross = printed.split("\n\n")
        self.assertRegex(squared, r"\nkare hata +1 +25 +0.1556 +\S+ +0.7619 ")
        self.assertIn("kosum 2: kayip 0.1536, sinama 25. turda 0.7897", squared)
        self.assertRegex(
            cross, r"\ncapraz duzensizlik +2 +25 +0.4152 +0.8233 +0.7778 +16\n"
        )
        alone = self.output("trace --epochs 25", *self.losses("squared-error"))
        self.assertEqual(alone, squared + "\n")

    def test_columns_widen_for_five_losses(self):
        for section, start, count in (
            ("gradients", 3, 6),
            ("compare", 0, 21),
            ("history", 0, 21),
        ):
            printed = self.output(f"{section} {QUICK}", *self.many(5))
            rows = printed.splitlines()[start : start + count]
            self.assertEqual(len(set(map(len, rows))), 1)
            self.assertEqual(len(set(re.findall(r"a_long\w+", printed))), 5)

    def test_the_ratio_needs_two_losses_and_survives_zero(self):
        for names, expected in [
            (["DOUBLE"], "1.9800"),
            (["DOUBLE", "cross-entropy"], "2.0"),
            (["DOUBLE", "STILL"], "-"),
            (["STILL", "DOUBLE"], "0.0"),
            (["DOUBLE", "STILL", "cross-entropy"], "0.9900"),
        ]:
            rows = self.output("gradients", *self.losses(*names)).splitlines()
            self.assertEqual(rows[8].split()[-1], expected)
            self.assertEqual(rows[3].endswith("oran"), len(names) == 2)

    def test_counts_that_do_not_fit(self):
        for count in 1, 3:
            done = kayip("gradients", "repeat", *self.many(count))
            self.assert_fails(done, 2, "repeat needs exactly two", count)
            self.assertEqual(done.stdout, "")
        self.assert_fails(kayip(*self.many(9)), 2, "limit is 8")
        self.assert_fails(kayip("outlier", *self.many(1)), 2, "no loss", "outlier")
        self.assertIn("carpan", self.output("outlier gradients", *self.many(1)))

    def test_a_name_stays_text(self):
        line, names = (
            f"gradients compare repeat {QUICK} --format",
            self.losses(AWKWARD, "=1+1"),
        )
        page = Page(self.output(line, "html", *names))
        self.assertIn(f"{AWKWARD} eğim", page.words)
        self.assertIn(f"fark = {AWKWARD} − =1+1", page.words)
        self.assertEqual(page.all("i"), [])
        cells = {
            c
            for row in csv.reader(io.StringIO(self.output(line, "csv", *names)))
            for c in row
        }
        self.assertLessEqual({AWKWARD, "'=1+1", "'=1+1 eğim"}, cells)
        self.assertIn(
            ",-0.50,",
            self.output(
                "repeat --runs 2 --epochs 25 --format csv",
                *self.losses("squared-error", "cross-entropy"),
            ),
        )


class Figures(HomeworkTest, FigureTest):
    def test_a_loss_keeps_its_colour_and_no_other_has_it(self):
        names = self.losses("squared-error", "DOUBLE", "cross-entropy")
        for section in "gradients", "compare":
            panel = self.draw(f"{section} {QUICK} --part 1", *names).panels[0]
            found = [panel.name(colour) for colour in (BLUE, ORANGE, GREEN, PURPLE)]
            self.assertEqual(found, [CROSS, SQUARED, "", "DOUBLE"])

    def test_up_to_eight_losses_fit_and_differ_in_grey(self):
        for section, count in [
            *(("gradients", 1), ("gradients", 8), ("compare", 5), ("compare", 8)),
            *(("trace", 3), ("stop", 3), ("errors", 3), ("repeat", 2)),
        ]:
            with self.subTest(section=section, count=count):
                drawing = self.draw(f"{section} {QUICK}", *self.many(count))
                self.assert_tidy(drawing)
                self.assertLessEqual(drawing.size[1], 720)
                if section in ("gradients", "compare"):
                    lines = [s for s in drawing.panels[0].lines if looks(s)[1] == "3"]
                    self.assertEqual(len({looks(line)[2] for line in lines}), count)

    def test_the_homeworks_legend_is_whole(self):
        drawing = self.draw(f"trace {QUICK}", *self.losses("cross-entropy", "PAHALI"))
        self.assertIn("tablonun en yükseği", drawing.legend)
        self.assert_tidy(drawing, least_size=20)

    def test_wide_letters_keep_clear_of_the_next_legend_entry(self):
        drawing = self.draw("gradients", *self.losses("W" * 14, "PAHALI"))
        self.assertEqual(list(drawing.legend)[:2], ["W" * 14, "PAHALI"])
        self.assert_tidy(drawing)

    def test_the_figure_has_the_students_numbers(self):
        panels = self.draw("gradients", *self.losses("DOUBLE")).panels
        self.assert_near(panels[0].heights(PURPLE), [0.02, 0.2, 1, 1.8, 1.98], 0.002)
        self.assertEqual(len(panels), 4)

    def test_label_1_is_shown_for_a_loss_that_treats_it_differently(self):
        names = self.losses("cross-entropy", "PAHALI")
        panels = self.draw("gradients", *names).panels
        self.assertEqual(
            ["etiket 1" in p.title for p in panels], [False, True, False] * 2
        )
        self.assert_near(
            panels[1].heights(PURPLE), [-2.97, -2.7, -1.5, -0.3, -0.03], 0.01
        )
        self.assertEqual([[*p.notes.values()] for p in panels[:2]], [[], ["3.0 kat"]])
        panel = self.draw(f"errors {QUICK}", *names).panels[0]
        ends = [curve[-1][1] for curve in panel.curves(PURPLE)]
        self.assert_near(ends, [0.99, 2.97], 0.01)

    def test_label_1_is_shown_for_a_loss_that_is_lopsided_at_only_some_outputs(self):
        """A miss costs extra only below an output of 0.3: two of the table's five."""
        text = """def extra(a, y): return y * max(0.3 - a, 0)
K = Loss(lambda a, y: CROSS_ENTROPY.value(a, y) + extra(a, y) ** 2,
         lambda a, y: a - y - 2 * extra(a, y) * a * (1 - a))"""
        path = self.save(IMPORT + text, "odev.py")
        panels = self.draw("gradients --loss", f"{path}:K").panels
        self.assertEqual(sum("etiket 1" in panel.title for panel in panels), 2)


class Names(HomeworkTest):
    def test_a_name_stays_as_it_was_typed(self):
        names = self.losses("odev-1.2", "cross-entropy")
        every = f"gradients compare trace repeat errors stop {QUICK}"
        lines = [f"{every} --format {f}" for f in ("text", "markdown", "latex", "html")]
        for line in *lines, f"repeat {QUICK} --format tikz":
            printed = self.output(line, "--decimal-comma", *names)
            self.assertEqual(set(re.findall(r"odev\S{4}", printed)), {"odev-1.2"}, line)

    def test_a_name_that_is_anothers_short_name_is_told_apart_in_headings(self):
        path = self.save(f"{IMPORT}kare = capraz = CROSS_ENTROPY", "odev.py")
        for built_in, name in ("squared-error", "kare"), ("cross-entropy", "capraz"):
            both = "--loss", built_in, "--loss", f"{path}:{name}"
            headings = self.output("gradients --part 1 --bare", *both).splitlines()[0]
            self.assertRegex(headings, f" {name} egim .*odev.py:{name} egim ")
            self.assertIn(f"\n{name}  ", self.output(f"compare {QUICK}", *both))

    def test_two_students_names_that_differ_in_a_turkish_letter_are_told_apart(self):
        one = self.save(f"{IMPORT}pahalı = CROSS_ENTROPY", "bir.py")
        other = self.save(f"{IMPORT}pahali = CROSS_ENTROPY", "iki.py")
        both = "--loss", f"{one}:pahalı", "--loss", f"{other}:pahali"
        printed = self.output("gradients", *both)
        self.assertRegex(printed, "bir.py:pahali egim .*iki.py:pahali egim")

    def test_a_negative_number_keeps_its_minus_in_latex(self):
        turned = self.losses("squared-error", "cross-entropy")
        printed = self.output("repeat --runs 2 --epochs 25 --format latex", *turned)
        self.assertIn("& $-$0.50 &", printed)

    def test_a_letter_that_pdflatex_lacks_is_noted(self):
        for form in "latex", "tikz":
            done = kayip("gradients", "--format", form, *self.losses("λ--1"))
            self.assert_fails(done, 0, "note: pdfLaTeX lacks λ in λ--1")
            self.assertIn("λ-{}-1", done.stdout)
        self.assertIn(
            "λ--1", self.output("gradients --format html", *self.losses("λ--1"))
        )


class Files(HomeworkTest):
    def test_each_mistake_gets_one_line_with_its_place(self):
        for text, words in {
            "K = 1 +": ":2: SyntaxError",
            "\nimport absent": ":3: ModuleNotFoundError",
            "def f():\n    raise KeyError('a')\nf()": ":3: KeyError",
            "raise OSError('two\\nlines')": ":2: OSError: two lines",
            "from . import a": ":2: ImportError: attempted relative import with no known",
            "exit(3)": ":2: SystemExit",
            "OTHER = CROSS_ENTROPY": ": no 'K' among its losses: CROSS_ENTROPY, OTHER",
            "K = max, min": ": K must be a Loss of two functions, value and gradient",
            "K = Loss(1, 2)": ": K must be a Loss of two functions",
            "K = Loss(abs, abs)": ": K's value at output",
            "K = Loss(log, log)": ": K's value at output",
            BUILT_IN_AS_ON_PYPY: ":4: K's value at output",
            "def f(a, y):\n  a - y\nK = Loss(max, f)": ":2: K's gradient at",
            "K = Loss(lambda a, y: '1', max)": ":2: K's value at",
            "K = Loss(lambda a, y: float('nan'), max)": ":2: K's value at",
            "def f(a, y):\n  b = 0\n  a / b\nK = Loss(f, f)": ":4: K's value at",
            "K = Loss(lambda a, y: a,\n  lambda a, y: 1)": ":3: K: at output",
        }.items():
            path = self.save(IMPORT + text, "odev.py")
            done = kayip("--loss", f"{path}:K")
            self.assert_fails(done, 2, f"kayip: {path}{words}")
            self.assertEqual(done.stdout, "")
        path.write_bytes("K = 'ş'".encode("cp1254"))  # the same path is read afresh
        done = kayip("--loss", f"{path}:K")
        self.assert_fails(done, 2, path)
        self.assertIn("utf-8", done.stderr.lower())
        self.assert_fails(kayip("--loss", "absent.py:K"), 2, "cannot read absent.py")
        for word in "hinge", path, f"{path}:":
            self.assert_fails(kayip("--loss", word), 2, "squared-error or FILE.py:NAME")

    def two_students(self, code, neighbour):
        """The ratio of their gradients, where each has a file that sets K to 1 or 5."""
        folder, names = self.folder(), []
        for student, factor in ("bir", 1), ("iki", 5):
            self.save(f"K = {factor}", neighbour, folder / student)
            text = f"""{IMPORT}import os, sys
def k():
    {code}
    return ayar.K
L = Loss(lambda a, y: k() * CROSS_ENTROPY.value(a, y), lambda a, y: k() * (a - y))"""
            names += ["--loss", f"{self.save(text, 'odev.py', folder / student)}:L"]
        return self.output("gradients --part 1 --bare", *names).split()[-1]

    def test_each_student_has_their_own_neighbours_wherever_they_import_them(self):
        search = "sys.path.append(os.path.dirname(__file__) + '/lib')"
        before = sys.path[:]
        for code, neighbour in {
            "import ayar": "ayar.py",
            "from paket import ayar": "paket/ayar.py",  # which has no __init__.py
            f"sys.path[-1].endswith('/lib') or {search}; import ayar": "lib/ayar.py",
        }.items():
            self.assertEqual(self.two_students(code, neighbour), "0.2", code)
        self.assertEqual(sys.path, before)
        self.assertFalse({"ayar", "paket", "__homework__"} & sys.modules.keys())

    def test_a_loss_written_against_the_handout(self):
        text = "from model import Loss, squared_error, squared_error_gradient\n"
        path = self.save(text + "L = Loss(squared_error, squared_error_gradient)", "a.py")
        self.output("code -o", path.parent / "model.py")
        printed = self.output("compare --epochs 25 --loss", f"{path}:L")
        self.assertRegex(printed, r"\nL +25 +1 +0.1556 +0.8135 +0.7619\n")
        self.assert_fails(kayip("--loss", f"{path}:K"), 2, "among its losses: L\n")

    def test_a_key_of_compared_losses_is_found_after_a_loss_of_that_name(self):
        text = f"""{HOMEWORK}
def mutlak(a, y):
    return abs(a - y)
COMPARED_LOSSES = {{
    "mutlak": Loss(mutlak, lambda a, y: (1 - 2 * y) * a * (1 - a)),
    "iki kat": DOUBLE, "STILL": DOUBLE, "yanlis": Loss(mutlak, max), "yarim": mutlak,
}}"""
        self.path.write_text(text, "utf-8")
        for name, gradient in {"mutlak": 0.0099, "iki kat": 1.98, "STILL": 0}.items():
            done = kayip("gradients", "--part", 1, "--bare", *self.losses(name))
            self.assertEqual(float(done.stdout.split()[-1]), gradient)
        line, names = f"compare {QUICK} --jobs 2", self.losses("mutlak", "iki kat")
        done = process(*line.split(), *names, command=SPAWNING)
        self.assert_fails(done, 0, "note: only the loss is taken")
        self.assertIn("\niki kat ", done.stdout)
        for name, words in {
            "yanlis": ": yanlis: at output",
            "yarim": ": yarim must be a Loss",
            "iki": "its losses: mutlak, iki kat, STILL, yanlis, CROSS_ENTROPY, PAHALI",
        }.items():
            self.assert_fails(kayip(*self.losses(name)), 2, words)

    def test_a_compared_losses_that_is_no_dict_has_no_keys(self):
        path = self.save("COMPARED_LOSSES = ['K']", "odev.py")
        self.assert_fails(kayip("--loss", f"{path}:K"), 2, "its losses: it has none")

    def test_a_file_can_pickle_its_own_class(self):
        text = "import pickle\nclass A: pass\npickle.loads(pickle.dumps(A()))\n"
        path = self.save(f"{IMPORT}{text}K = CROSS_ENTROPY", "odev-1.2.py")
        self.assertIn("K egim", self.output("gradients --loss", f"{path}:K"))

    def test_a_warning_is_shown(self):
        text = "import warnings\nwarnings.warn('dikkat')\nK = CROSS_ENTROPY"
        path = self.save(IMPORT + text, "odev.py")
        done = process("gradients", "--loss", f"{path}:K")
        self.assertEqual(done.returncode, 0)
        self.assertIn("odev.py:3: UserWarning: dikkat", done.stderr)

    def test_no_output_goes_over_a_students_file(self):
        helper = self.save("", "yardimci.py")
        own = self.save(
            f"{IMPORT}import yardimci\nK = CROSS_ENTROPY", "odev.py", helper.parent
        )
        for path in own, helper, own.parent / "." / "odev.py":
            before = path.read_bytes()
            done = kayip("gradients", "--loss", f"{own}:K", "-o", path)
            self.assert_fails(done, 2, "cannot write", "no Python program")
            self.assertEqual(path.read_bytes(), before)
        self.output("gradients --loss", f"{own}:K", "-o", own.parent / "odev.txt")

    def test_a_request_that_takes_no_such_loss_runs_no_file(self):
        path = self.save("raise SystemExit('judged')", "odev.py")
        for section, words in ("outlier", "no loss can be"), ("repeat", "exactly two"):
            self.assert_fails(kayip(section, "--loss", f"{path}:K"), 2, words)

    def test_an_upside_down_loss_gets_a_note_and_trains_on(self):
        text = "L = Loss(lambda a, y: -CROSS_ENTROPY.value(a, y), lambda a, y: y - a)"
        path = self.save(IMPORT + text, "odev.py")
        done = kayip("compare", "--epochs", 2, "--loss", f"{path}:L")
        self.assert_fails(done, 0, "note: L costs more for the right", "rewards wrong")
        self.assertIn(" 0.2381", done.stdout)

    def test_a_loss_that_is_right_under_either_label_gets_none(self):
        for value, gradient in [
            ("CROSS_ENTROPY.value(a, y) - 100", "a - y"),
            ("-a", "-a * (1 - a)"),
            ("a", "a * (1 - a)"),
            ("-1", "0"),
        ]:
            text = f"L = Loss(lambda a, y: {value}, lambda a, y: {gradient})"
            path = self.save(IMPORT + text, "odev.py")
            self.assertIn("L egim", self.output("gradients --loss", f"{path}:L"))

    def test_log_of_zero_is_not_divergence(self):
        text = "K = Loss(lambda a, y: -log(a if y else 1 - a), lambda a, y: a - y)"
        path = self.save(IMPORT + text, "odev.py")
        for jobs in 1, 2:
            done = kayip(
                "trace", "--output-bias", 99, "--loss", f"{path}:K", "--jobs", jobs
            )
            self.assert_fails(done, 2, f"{path}:2: K's value at output 1.0 and label 0")
            self.assertNotRegex(done.stderr, "diverged|smaller step")
        self.assertIn(">K<", self.output("gradients --format svg --loss", f"{path}:K"))
