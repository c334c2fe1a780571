"""`code`: every excerpt runs alone, in every format and in notes."""

import ast
import builtins
import dis
import html
import re
import shutil
from types import CodeType

from ..course_notes import CLOSE, NotesTest
from ..support import MODEL_FILES, MODEL_SOURCES, ROOT, CommandTest, kayip, process

NAMES = re.findall(
    r"(?m)^(?:def |class |(?=\w+(?:: .*)? = ))(\w+)", "".join(MODEL_SOURCES)
)


def globals_read(code):
    """By the compiler's account, which is not the way that kayip finds them."""
    loads = ("LOAD_GLOBAL", "LOAD_NAME", "LOAD_FROM_DICT_OR_GLOBALS")
    found = {step.argval for step in dis.get_instructions(code) if step.opname in loads}
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            found |= globals_read(inner)
    return {name for name in found if not name.startswith("__")}


class Model(CommandTest):
    def test_it_imports_only_itself_and_the_standard_library(self):
        imported = re.findall(r"(?m)^\s*(?:from|import) (\S+)", "".join(MODEL_SOURCES))
        standard = {"collections.abc", "itertools", "math", "numbers", "sys", "typing"}
        self.assertLessEqual(
            set(imported), standard | {f".{name}" for name in MODEL_FILES}
        )

    def test_no_two_files_share_a_name(self):
        self.assertEqual(len(NAMES), len(set(NAMES)))


class Excerpts(CommandTest):
    def test_each_runs_alone_with_all_that_it_reads_and_no_more(self):
        self.assertGreater(len(NAMES), 50)
        for name in NAMES:
            with self.subTest(name):
                code, space = compile(self.output("code", name), name, "exec"), {}
                exec(code, space)
                defined = {key for key in space if not key.startswith("__")}
                read = globals_read(code) - set(dir(builtins))
                self.assertLessEqual(read | {name}, defined)
                # An annotation inside a function is in the source, but is not compiled.
                self.assertLessEqual(defined - read, {name, "Network", "Matrix"})

    def test_no_quoted_definition_has_the_guard(self):
        self.assertNotIn("__main__", self.output("code", *NAMES))

    def test_the_layout(self):
        printed = self.output("code CROSS_ENTROPY SQUARED_ERROR")
        self.assertTrue(printed.startswith("from math import log\nfrom typing import "))
        self.assertIn("NamedTuple\n\n\nFLOOR = 1e-12  # the least", printed)
        self.assertRegex(printed, r"\n\n\nCROSS_ENTROPY = .*\nSQUARED_ERROR = .*\n\Z")

    def test_bare_is_only_what_was_named(self):
        nodes = ast.parse(self.output("code --bare backward sigmoid backward")).body
        self.assertEqual([node.name for node in nodes], ["sigmoid", "backward"])

    def test_formats(self):
        line = "code unit_gradient SEED REGIONS --decimal-comma --format"
        text = self.output("code unit_gradient SEED REGIONS")
        self.assertEqual(self.output(line, "text"), text)
        page = re.search("(?s)<code>([^<>]*)</code>", self.output(line, "html"))
        self.assertEqual(html.unescape(page[1]), text)
        self.assertIn('"""∂L/∂w = δ · x and', text)
        spelt = text.replace("∂", "d").replace("δ", "delta").replace("·", ".")
        self.assertEqual(self.output(line, "markdown"), f"```python\n{spelt}```\n")
        self.assertIn(f"\\begin{{verbatim}}\n{spelt}\\end", self.output(line, "latex"))
        whole = self.output("code --format latex")
        self.assertTrue(whole.isascii())
        self.assertTrue(self.output("code --format markdown").isascii())
        self.assertIn("fontsize{9}", whole)

    def test_each_definition_fits_a_slide(self):
        """Under a title, pandoc's 16:9 slide has 16 lines. A4 has 72 columns at 9 pt."""
        whole = self.output("code --format latex").splitlines()
        self.assertEqual([line for line in whole if len(line) > 72], [])
        for name in NAMES:
            self.assertLessEqual(self.output("code --bare", name).count("\n"), 16, name)

    def test_it_is_read_from_wherever_the_package_is(self):
        folder = self.folder()
        archive = shutil.make_archive(str(folder / "wheel"), "zip", ROOT, "kayip")
        printed = self.output(
            "code backward", run=process, cwd=folder, PYTHONPATH=archive
        )
        self.assertEqual(printed, self.output("code backward"))

    def test_mistakes(self):
        for line, words in {
            "code backwards": ["'backwards'", *NAMES],
            "code --bare": ["name a definition"],
            "code relu --format csv": ["text or markdown"],
            "code relu --output-bias 0": ["takes no --output-bias"],
            "code relu --part 1": ["takes no --part"],
            "code --loss odev.py:K": ["takes no --loss"],
        }.items():
            self.assert_fails(kayip(*line.split()), 2, *words)


class InNotes(NotesTest):
    MARKDOWN = f"<!-- kayip code subscriber dot_each -->\n{CLOSE}"
    LATEX = "% kayip code hidden_deltas\n% /kayip\n"

    def test_a_comment_in_the_code_is_no_heading(self):
        for page, name in [
            (self.MARKDOWN, "a.md"),
            (f"> {self.MARKDOWN}".replace("\n<", "\n> <"), "a.md"),
            (self.MARKDOWN.replace("each", "each --format text"), "a.md"),
            (self.LATEX, "a.tex"),
        ]:
            fresh = self.updated(page, name)
            self.assertRegex(fresh, r"\n[> ]+# Zeros|\n +# delta = ")
            for old, new in ("return", "yield"), ("    return", "   return"):
                self.assertEqual(self.updated(fresh.replace(old, new), name), fresh)

    def test_a_heading_beside_the_code_is_still_refused(self):
        fresh = self.updated(self.MARKDOWN)
        self.assert_refused(
            fresh.replace("```python", "# Başlık\n```python"), "3: .*# Başlık"
        )
        self.assert_refused(fresh.replace("```\n", "```\n# Başlık\n"), r"\d+: .*# Başlık")

    def test_plain_code_in_latex_is_spelt_for_it(self):
        page = self.updated(self.LATEX.replace("deltas", "deltas --format text"), "a.tex")
        self.assertTrue(page.isascii())

    def test_what_a_formatter_changes_is_not_stale(self):
        self.assertEqual(
            self.status(self.updated(self.MARKDOWN).replace("```", "~~~")), 0
        )
        page = self.updated(self.LATEX, "a.tex").replace("\\begin{v", "\t\\begin{v")
        self.assertEqual(self.status(page, "a.tex"), 0)
        self.assertEqual(self.status(page.replace("flushleft", "center"), "a.tex"), 2)

    def test_the_marker_is_data(self):
        self.assert_refused("% kayip code os.system\n% /kayip", "1: no definition")
        self.assert_refused("% kayip code -o a.py\n% /kayip", "1: .*-o")
        self.assert_refused("% kayip code relu\n", "1: this marker is never closed")
        remark = "% kayip code burada anlatilacak\n"
        self.assertTrue(self.updated(remark + self.LATEX, "a.tex").startswith(remark))
