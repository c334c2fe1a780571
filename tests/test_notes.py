"""`update` and `check`, on notes as people save them."""

import io
import os
import shlex
import unittest
from contextlib import redirect_stdout
from unittest import mock

from kayip import experiments
from kayip.command import notes
from kayip.command.errors import UsageError

from .support import CommandTest, golden, kayip

OPEN, CLOSE = "<!-- kayip gradients --format text -->\n", "<!-- /kayip -->\n"
EMPTY = f"# Ders\n{OPEN}{CLOSE}son söz\n"
FILLED = f"# Ders\n{OPEN}\n```text\n{golden('gradients')}```\n\n{CLOSE}son söz\n"


class NotesTest(CommandTest):
    def save(self, text, name="ders notları.md"):
        path = self.folder() / name
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    def run_here(self, command, *paths):
        """The status and the report, without the cost of a new process."""
        with redirect_stdout(io.StringIO()) as out:
            status = command(list(map(str, paths)), 1)
        return status, out.getvalue()

    def updated(self, text, name="notes.md"):
        path = self.save(text, name)
        self.assertEqual(self.run_here(notes.update, path)[0], 0)
        self.assertEqual(self.run_here(notes.check, path), (0, ""))
        return path.read_bytes().decode()


class Commands(NotesTest):
    def test_check_then_repair(self):
        stale = FILLED.replace("4.6052", "4.6000")
        path = self.save(stale)
        done = kayip("check", path)
        self.assertEqual((done.returncode, done.stderr), (1, ""))
        self.assertIn(f"{path}:2: stale", done.stdout)
        self.assertRegex(done.stdout, r"\n- +0.99 +4.6000 .*\n\+ +0.99 +4.6052 ")
        self.assertEqual(path.read_bytes(), stale.encode())
        repair = shlex.split(done.stdout.split("python -m kayip")[-1])
        self.assertEqual(self.output("", *repair), f"{path}:2: updated\n")
        self.assertEqual(path.read_bytes(), FILLED.encode())
        self.assertEqual(self.output("check --jobs 1", path), "")

    def test_could_not_check(self):
        cases = [
            (self.save("# Ders\n"), "no kayip marker"),
            (self.save(f"```\n{OPEN}{CLOSE}```\n"), "no kayip marker"),
            (self.save(EMPTY.encode("cp1254")), "not UTF-8"),
            (self.save(EMPTY.encode("utf-16")), "not UTF-8"),
            (self.save(FILLED + " " * 10**7), "10 MB"),
            (self.folder() / "missing.md", "cannot read"),
            (self.folder(), "cannot read"),
            (
                self.save("\n% kayip trace --step 1e300\n% /kayip"),
                ":2: training diverged",
            ),
        ]
        for path, cause in cases:
            self.assert_fails(kayip("check", path), 2, str(path), cause)

    def test_usage(self):
        self.assert_fails(kayip("check"), 2, "needs a file")
        self.assert_fails(kayip("update", self.save(EMPTY), "--seed", 0), 2, "markers")


class Blocks(NotesTest):
    def test_the_comment_style_sets_the_format(self):
        text = self.updated(f"<!--kayip gradients-->\n{CLOSE}%% kayip gradients\n%/kayip")
        self.assertIn("|  0.99 |       4.6052 |", text)
        self.assertIn("\n0.99 & 4.6052 &", text)

    def test_text_in_latex(self):
        opening, closing = "  % kayip gradients --format text\n", "  % /kayip\n"
        block = f"\\begin{{verbatim}}\n{golden('gradients')}\\end{{verbatim}}\n"
        self.assertEqual(
            self.updated(opening + closing, "a.tex"), opening + block + closing
        )

    def test_as_people_save_them(self):
        habits = [
            lambda text: text.replace("\n", "\r\n"),
            lambda text: text.replace("\n", "\r"),
            lambda text: "\ufeff" + text.removeprefix("# Ders\n"),
            lambda text: text.replace("-->", "--> \t"),
            lambda text: text.removesuffix("\nson söz\n"),
            lambda text: text.replace("# Ders\n", "a\u2028b\x0c\x85 \r\n"),
            lambda text: "".join(f"  {x}".rstrip() + "\n" for x in text.splitlines()),
            lambda text: "".join(f"> {x}".rstrip() + "\n" for x in text.splitlines()),
        ]
        for saved in habits:
            self.assertEqual(self.updated(saved(EMPTY)), saved(FILLED))

    def test_trailing_spaces_make_no_block_stale(self):
        text = FILLED.replace("\n", "  \n")
        self.assertEqual(self.updated(text), text)

    def test_decomposed_letters_make_no_block_stale(self):
        composed = self.updated(f"<!-- kayip gradients -->\n{CLOSE}")
        decomposed = composed.replace("ç", "c\u0327")
        self.assertNotEqual(decomposed, composed)
        self.assertEqual(self.updated(decomposed), decomposed)

    def test_examples_are_left_alone(self):
        pair = "% kayip nonsense\n<!-- kayip nonsense -->\n"
        for example in (
            f"```md\n{pair}```\n",
            f"````\n```\n{pair}```\n````\n",
            f"- ~~~\n```\n{pair}  ~~~~\n",
            f"\\begin{{verbatim}}\n{pair}\\end{{verbatim}}\n",
            "`<!-- kayip nonsense -->` yazın\n```kod``` satırı\n% kayip.py\n",
        ):
            self.assertEqual(self.updated(example + EMPTY), example + FILLED)

    def test_tildes_are_spaces_in_latex(self):
        self.assertIn(
            "4.6052", self.updated("~~~\n% kayip gradients\n% /kayip\n~~~", "a.tex")
        )

    def test_a_wrong_marker_gets_its_line_and_no_file_changes(self):
        wrong = {
            "<!-- kayip trace -->\n": "2: this marker is never closed",
            OPEN + OPEN + CLOSE: "3: nested",
            CLOSE: "2: this closing marker",
            "% kayıp trace\n% /kayıp\n": "3: .*no '% kayip'",
            OPEN + "% /kayip\n": "3: this closing marker",
            OPEN + "<!-- /kayip trace -->\n": "3: a closing marker",
            OPEN.strip() + CLOSE: "2: a marker must end",
            "<!-- kayip trace\n": "2: a marker must end",
            "```\n" + OPEN + CLOSE: "2: code that is never closed",
            "% kayip trce\n": "2: no section 'trce'",
            "% kayip $(id)\n": "2: no section",
            "% kayip --rows 757\n": "2: .*--rows.*1 to 756",
            "% kayip 'trace\n": "2: .*quotation",
            "% kayip -o other.md\n": "2: .*-o",
            "% kayip --help\n": "2: .*--help",
            "% kayip update other.md\n": "2: .*cannot run update",
            "% kayip --format html\n": "2: .*format",
            "% kayip" + " trace" * 400: "2: .*2000",
        }
        for text, message in wrong.items():
            good, bad = self.save(EMPTY), self.save("\n" + text)
            with self.assertRaisesRegex(UsageError, f"md:{message}"):
                self.run_here(notes.update, good, bad)
            self.assertEqual(good.read_bytes(), EMPTY.encode())
            self.assertEqual(bad.read_bytes(), f"\n{text}".encode())

    def test_no_file_grows_past_what_can_be_checked(self):
        with self.assertRaisesRegex(UsageError, "10 MB"):
            self.updated(f"<!-- kayip data -->\n{CLOSE}" * 100)

    def test_the_same_settings_train_once(self):
        first = self.save(f"<!-- kayip trace --epochs 2 -->\n{CLOSE}" * 2)
        second = self.save("% kayip compare --epochs 1,3 --step 0,3\n% /kayip")
        with mock.patch.object(experiments, "descend", wraps=experiments.descend) as spy:
            self.run_here(notes.update, first, second)
        self.assertEqual(spy.call_count, 4)  # two losses, two runs

    def test_prose_that_quotes_a_lost_figure_is_listed(self):
        old = FILLED.replace("4.6052", "4.6000").replace("2.3026", "0.6931")
        prose = ["4,6000'dır", "$4{,}6000$", "4.6000.", "14.6000 4.60001 0,6931 0,1234"]
        path = self.save(old.replace("\n\n```text", "\n```text") + "\n".join(prose))
        for command in notes.check, notes.update:
            report = self.run_here(command, path)[1]
            lines = path.read_text("utf-8").split("\n")
            listed = [row.split(":")[-2] for row in report.split("\n") if "quotes" in row]
            self.assertEqual([lines[int(number) - 1] for number in listed], prose[:3])


class Writing(NotesTest):
    def test_an_unchanged_file_is_not_rewritten(self):
        path = self.save(FILLED)
        os.utime(path, (1000, 1000))
        self.assertEqual(self.run_here(notes.update, path), (0, ""))
        self.assertEqual(path.stat().st_mtime, 1000)

    @unittest.skipUnless(os.name == "posix", "needs links and modes")
    def test_permissions_and_a_link_stay(self):
        path, link = self.save(EMPTY), self.folder() / "link.md"
        path.chmod(0o640)
        link.symlink_to(path)
        self.assertEqual(self.run_here(notes.update, path, link)[1].count("updated"), 1)
        self.assertTrue(link.is_symlink())
        self.assertEqual(path.stat().st_mode & 0o777, 0o640)
        self.assertEqual(path.read_bytes(), FILLED.encode())

    def test_a_failed_write_leaves_the_file_and_no_draft(self):
        path = self.save(EMPTY)
        full = mock.patch("os.fsync", side_effect=OSError(28, "No space left"))
        with full, self.assertRaisesRegex(UsageError, "No space left"):
            self.run_here(notes.update, path)
        self.assertEqual(path.read_bytes(), EMPTY.encode())
        self.assertEqual(list(path.parent.iterdir()), [path])

    def test_an_edit_saved_during_training_is_not_lost(self):
        path = self.save(EMPTY)
        edit = mock.patch(
            "kayip.command.files.check_writable", lambda _: path.write_text("new")
        )
        with edit, self.assertRaisesRegex(UsageError, "changed"):
            self.run_here(notes.update, path)
        self.assertEqual(path.read_text(), "new")
