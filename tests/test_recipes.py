"""The README's recipes for a new loss, section and setting, followed on a copy."""

import shutil
import sys

from kayip.report.section import Section

from .support import ROOT, CommandTest, process

ABSOLUTE = """
def absolute_gradient(a: float, y: float) -> float:
    return (1 - 2 * y) * a * (1 - a)


ABSOLUTE = Loss(absolute_error, absolute_gradient)
"""
SECTION = """
from ..section import EPOCH, LOSS, Section
from ..table import Table

def tables(results):
    rows = [[loss.name, n] for loss, _, run in results.numbered_runs() for n in run]
    return [Table("turlar", [LOSS, EPOCH], rows)]

SECTION = Section("mine", tables)
"""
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

    def test_a_loss_a_section_and_two_settings(self):
        self.insert("losses.py", ABSOLUTE, before="\nCROSS_ENTROPY =")
        entry = '"absolute": NamedLoss("mutlak", "mutlak", losses.ABSOLUTE),\n'
        self.insert("settings.py", entry, before='    "cross-entropy"')
        self.insert("settings.py", WORD, before="    miss_cost")
        self.save(SECTION, "kayip/report/sections/mine.py", self.root)
        self.insert("report/sections/__init__.py", "from . import mine\n", "from . ")
        self.insert("report/sections/__init__.py", '"mine": mine.SECTION,\n', '"stop"')

        printed = self.output("mine --epochs 1 --jobs 1", run=self.copy)
        self.assertEqual(printed.count("kare hata"), 2)
        line = (
            "gradients --loss absolute --momentum 0,5 --format svg -o a.svg --optimizer"
        )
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
