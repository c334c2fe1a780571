"""The manual's recipes for a new loss, section and setting, followed on a copy."""

import re
import shutil
import sys

from kayip.report.section import Section

from .manual import part
from .support import ROOT, CommandTest, golden, process

PIECE = re.compile(r"(?s)```python\n# (\S+), ([^\n]*)\n(.*?)```")
WORD = """    optimizer: str = setting(
        "sgd", Range("a word", lambda w: isinstance(w, str)), "yöntem", "100% mine"
    )
    momentum: float = setting(0, FINITE, "ivme", "momentum")
"""


class Recipes(CommandTest):
    def setUp(self):
        self.root = self.folder()
        shutil.copytree(ROOT / "kayip", self.root / "kayip")

    def insert(self, name, text, before):
        path = self.root / "kayip" / name
        source = path.read_text("utf-8")
        self.assertIn(before, source)
        path.write_text(source.replace(before, text + before, 1), "utf-8")

    def copy(self, *arguments, **how):
        return process(*arguments, cwd=self.root, PYTHONPATH=str(self.root), **how)

    def follow(self, title):
        """Put in the recipe's code, and give the rows that its command then prints."""
        recipe = part(f"Recipe: {title}")
        for name, place, code in PIECE.findall(recipe):
            path = self.root / name
            source = "" if place == "a new file" else path.read_text("utf-8")
            if code in source:  # someone has followed the recipe in this clone
                continue
            position = len(source)
            if place not in ("a new file", "at the end"):
                start = place.removeprefix("below the line that starts with: ")
                (line,) = re.finditer(rf"(?m)^ *{re.escape(start)}.*\n", source)
                position = line.end()
            path.write_text(source[:position] + code + source[position:], "utf-8")
        command = re.search(r"```sh\npython -m kayip (.*)", recipe)[1]
        return [row.split() for row in self.output(command, run=self.copy).splitlines()]

    def test_a_new_loss(self):
        rows = self.follow("a new loss")
        self.assertEqual(
            [row[:4] for row in rows[1:3]], [["mutlak", "hata", "3", run] for run in "12"]
        )
        check = "import kayip; kayip.check_gradient(kayip.losses.ABSOLUTE_ERROR)"
        self.output(run=self.copy, command=[sys.executable, "-c", check])

    def test_a_new_section_has_the_same_rows_alone_and_beside_history(self):
        rows = self.follow("a new section")
        both = self.output("alarms history --epochs 3", run=self.copy).splitlines()
        self.assertEqual((len(rows), len(both)), (1 + 4, 1 + 4 + 1 + 12))
        self.assertEqual(rows, [row.split() for row in both[:5]])
        at_epoch_3 = both[8::3]
        self.assertEqual([r[-1] for r in rows[1:]], [r.split()[-1] for r in at_epoch_3])

    def test_a_section_with_a_curve_has_the_same_rows_in_every_format(self):
        self.follow("a new section")
        path = self.root / "kayip/report/sections/alarms.py"
        path.write_text(
            path.read_text("utf-8").removesuffix(")\n") + ', epochs="drawn")\n', "utf-8"
        )
        page = self.output("alarms --epochs 2,5 --format html", run=self.copy)
        self.assertEqual(page.count("<tr>"), 1 + 2 * 2 * 2)

    def test_a_new_setting(self):
        first_run = self.follow("a new setting")[2]
        lessons_second_run = golden("trace").splitlines()[7].split()
        self.assertEqual(first_run[1:], lessons_second_run[1:])

    def test_a_setting_that_is_a_word_or_has_a_whole_default(self):
        self.insert("settings.py", WORD, before="    miss_cost")
        line = "gradients --momentum 0,5 --format svg -o a.svg --optimizer"
        self.output(line, "two words", run=self.copy)
        self.assertIn("yöntem two words", (self.root / "a.svg").read_text("utf-8"))
        done = self.copy("check", "a.svg")
        self.assertEqual(done.returncode, 0)
        self.assertIn("and 1 figure", done.stderr)
        self.assertIn("100% mine (sgd)", self.output("--help", run=self.copy))

    def test_a_setting_that_no_option_can_take(self):
        self.insert(
            "settings.py", WORD.replace(": str", ": bool"), before="    miss_cost"
        )
        self.assert_fails(
            self.copy("--version"), 2, "setting optimizer", "a float, a str"
        )

    def test_a_plain_field_is_named(self):
        self.insert("settings.py", "    momentum: float = 0.0\n", before="    miss_cost")
        message = "the setting momentum is a plain field: declare it with setting("
        self.assert_fails(self.copy("gradients"), 2, message)
        script = [sys.executable, "-c", "import kayip; kayip.Settings()"]
        self.assertIn(message, self.copy(command=script).stderr)

    def test_a_section_that_would_train_no_loss(self):
        with self.assertRaisesRegex(ValueError, "no loss to train"):
            Section("mine", list, losses=())
