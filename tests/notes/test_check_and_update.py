"""`update` and `check`, on notes as people save them."""

import os
import re
import shlex
import sys
import unittest
from functools import partial
from pathlib import Path
from unittest import mock

from kayip.command import files, workers
from kayip.command.shell import command_as_started

from ..course_notes import (
    CLOSE,
    EMPTY,
    FILLED,
    OPEN,
    WRITTEN,
    NotesTest,
    without_checksums,
)
from ..support import ROOT, complaints, golden, kayip


class Commands(NotesTest):
    def test_check_then_repair(self):
        stale = FILLED.replace("4.6052", "4.6000")
        path = self.save(stale)
        done = kayip("check", path)
        self.assertEqual((done.returncode, complaints(done)), (1, ""))
        self.assertIn(f"{path}:2: stale", done.stdout)
        self.assertRegex(done.stdout, r"\n- +0.99 +4.6000 .*\n\+ +0.99 +4.6052 ")
        self.assertEqual(path.read_bytes(), stale.encode())
        repair = shlex.split(done.stdout.split(" -m kayip")[-1])
        self.assertEqual(self.output("", *repair).split("\n")[0], f"{path}:2: updated")
        self.assertEqual(path.read_bytes(), WRITTEN.encode())
        self.assertEqual(self.output("check --jobs 1", path), "")

    def test_could_not_check(self):
        cases = [
            (self.save("# Ders\n"), "no kayip marker"),
            (self.save(f"```\n{OPEN}{CLOSE}```\n"), "no kayip marker"),
            (self.save(EMPTY.encode("cp1254")), "not UTF-8"),
            (self.save(EMPTY.encode("utf-16")), "not UTF-8"),
            (self.save(FILLED + " " * 10**7), "10 MB"),
            (self.folder() / "missing.md", "cannot read"),
            (self.save(EMPTY.encode("utf-16-le")), "not UTF-8"),
            (self.folder(), "no kayip marker"),
            (self.folder() / "*.md", "no file fits"),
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
        self.assert_fails(
            kayip("update", self.save(EMPTY), "--strict"), 2, "--jobs and --accept:"
        )
        self.assert_fails(kayip("check", self.save(EMPTY), "--bare"), 2, "and --strict:")
        self.assert_fails(kayip("gradients", "--strict"), 2, "--strict is for check")
        self.assert_fails(kayip("gradients", "--id", "a"), 2, "--id is for a marker")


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
            f"~~~\n```\n{pair}  ~~~~\n",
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
            "<!-- kayip trace\n" + CLOSE: "2: a marker must end",
            "```\n" + OPEN + CLOSE: "2: code that is never closed",
            "% kayip trce\n% /kayip": "2: no section 'trce'",
            "% kayip $(id)\n% /kayip": "2: no section",
            "% kayip --rows 757\n% /kayip": "2: .*--rows.*1 to 756",
            "% kayip 'trace\n% /kayip": "2: .*quotation",
            "% kayip -o other.md\n% /kayip": "2: .*-o",
            "% kayip trce --step 3\n% /kayip": "2: no section 'trce'",
            "% kayip --loss odev.py:K\n% /kayip": "2: a marker names no file",
            "% kayip --format svg trace\n% /kayip": "2: .*format",
            "% kayip --id 'iki söz'\n% /kayip": "2: an id is one word",
            "% kayip --id=\n% /kayip": "2: an id is one word",
            "% kayip code relu --id a\n% /kayip": "2: .*takes no --id",
            "% kayip --help\n% /kayip": "2: .*--help",
            "% kayip update other.md\n% /kayip": "2: .*cannot run update",
            "% kayip --format html\n% /kayip": "2: .*format",
            "% kayip" + " trace" * 400 + "\n% /kayip": "2: .*2000",
        }
        for text, message in wrong.items():
            self.assert_refused("\n" + text, message)

    def test_a_marker_may_name_the_built_in_losses(self):
        text = self.updated(
            f"<!-- kayip trace --epochs 25 --loss squared-error -->\n{CLOSE}"
        )
        self.assertRegex(text, r"kare hata \| +1 \| +25 \| +0.1556 ")

    def test_a_marker_runs_no_file(self):
        folder = self.folder()
        code = self.save(f"open({str(folder / 'ran')!r}, 'w')", "odev.py", folder)
        self.assert_refused(f"% kayip --loss='{code}:K'\n% /kayip\n", "1: .*no file")
        self.assertEqual(list(folder.iterdir()), [code])

    def test_no_file_grows_past_what_can_be_checked(self):
        with mock.patch.object(files, "LIMIT", 2 * len(WRITTEN.encode())):
            self.assertEqual(self.updated(EMPTY * 2), FILLED * 2)
            self.assert_refused(EMPTY * 2 + "x", "6: .*over the limit")
            self.assert_refused(EMPTY * 5, "6: .*over the limit")  # and goes no further

    def test_what_is_replaced_does_not_count_towards_the_limit(self):
        with mock.patch.object(files, "LIMIT", len(WRITTEN.encode())):
            self.assertEqual(self.written(FILLED.replace("4.6052", "4.6000")), WRITTEN)

    def test_the_same_settings_train_once(self):
        first = self.save(f"<!-- kayip trace --epochs 2 -->\n{CLOSE}" * 2)
        second = self.save("% kayip compare --epochs 1,3 --step 0,3\n% /kayip")
        with mock.patch.object(workers, "train_run", wraps=workers.train_run) as spy:
            self.output("update", first, second)
        self.assertEqual(spy.call_count, 4)  # two losses, two runs

    def test_prose_that_quotes_a_lost_figure_is_listed(self):
        old = FILLED.replace("4.6052", "4.6000").replace("2.3026", "0.6931")
        prose = ["4,6000'dır", "$4{,}6000$", "4.6000.", "14.6000 4.60001 0,6931 0,1234"]
        path = self.save(old.replace("\n\n```text", "\n```text") + "\n".join(prose))
        for command in "check", "update":
            report = kayip(command, path).stdout
            lines = path.read_text("utf-8").split("\n")
            listed = [row.split(":")[-2] for row in report.split("\n") if "quotes" in row]
            self.assertEqual([lines[int(number) - 1] for number in listed], prose[:3])


class Writing(NotesTest):
    def test_an_unchanged_file_is_not_rewritten(self):
        path = self.save(WRITTEN)
        os.utime(path, (1000, 1000))
        self.assertEqual(self.output("update", path), "")
        self.assertEqual(path.stat().st_mtime, 1000)

    @unittest.skipUnless(os.name == "posix", "needs links and modes")
    def test_permissions_and_a_link_stay(self):
        path, link = self.save(EMPTY), self.folder() / "link.md"
        path.chmod(0o640)
        link.symlink_to(path)
        self.assertEqual(self.output("update", path, link).count("updated"), 1)
        self.assertTrue(link.is_symlink())
        self.assertEqual(path.stat().st_mode & 0o777, 0o640)
        self.assertEqual(path.read_bytes(), WRITTEN.encode())

    @unittest.skipUnless(os.name == "posix", "needs owners")
    def test_the_group_stays_even_if_the_owner_cannot(self):
        path, groups, owners = self.save(EMPTY), [], []

        def chown_as_a_member(_, owner, group):
            if owner != -1:
                owners.append(owner)
                raise PermissionError(1, "Operation not permitted")
            groups.append(group)

        with mock.patch("os.chown", chown_as_a_member):
            self.output("update", path)
        self.assertEqual((groups, owners), ([path.stat().st_gid], [path.stat().st_uid]))

    def test_a_failed_write_leaves_the_file_and_no_draft(self):
        path = self.save(EMPTY)
        full = mock.patch("os.fsync", side_effect=OSError(28, "No space left"))
        with full:
            self.assert_fails(kayip("update", path), 2, "No space left", "no file")
        self.assertEqual(path.read_bytes(), EMPTY.encode())
        self.assertEqual(list(path.parent.iterdir()), [path])

    def test_an_edit_saved_during_training_stops_every_write(self):
        first, second = self.save(EMPTY), self.save(EMPTY)
        with mock.patch.object(
            files, "check_writable", lambda _: second.write_text("new")
        ):
            self.assert_fails(kayip("update", first, second), 2, second, "changed")
        self.assertEqual(
            (first.read_bytes(), second.read_text()), (EMPTY.encode(), "new")
        )

    def test_an_edit_saved_while_writing_is_not_lost(self):
        for moment in 0, 1:  # while the first file is written, and while its own draft is
            first, second = self.save(EMPTY), self.save(EMPTY)
            edits = iter([lambda: None] * moment + [partial(second.write_text, "new")])
            with mock.patch("os.fsync", lambda _, e=edits: next(e, lambda: None)()):
                done = kayip("update", first, second)
            self.assert_fails(
                done, 2, f"{second}: the file changed", f"updated: {first}\n"
            )
            self.assertEqual(done.stdout, f"{first}:2: updated\n")
            self.assertEqual(
                (first.read_bytes(), second.read_text()), (WRITTEN.encode(), "new")
            )

    def test_ctrl_c_between_files_says_which_were_changed(self):
        first, second = self.save(EMPTY), self.save(EMPTY)
        with mock.patch("os.fsync", side_effect=[None, KeyboardInterrupt]):
            done = kayip("update", first, second)
        self.assertEqual((done.returncode, done.stdout), (130, f"{first}:2: updated\n"))
        self.assertEqual(list(second.parent.iterdir()), [second])

    def test_a_read_only_file_stops_every_write(self):
        first, second = self.save(EMPTY), self.save(EMPTY)
        for locked in second, second.parent:
            with mock.patch("os.access", lambda p, _, x=locked: not x.samefile(p)):
                self.assert_fails(kayip("update", first, second), 2, second, "read-only")
            self.assertEqual(first.read_bytes(), EMPTY.encode())


class Course(NotesTest):
    def course(self, pages):
        folder = self.folder()
        for name, text in pages.items():
            self.save(text, name, folder)
        return folder

    def test_folders_and_patterns(self):
        found = ["a.md", "b.QMD", "hafta 1/c.tex", "hafta 1/deep/d.markdown"]
        found.insert(2, "b.Rmd")
        passed = [".git/e.md", "hafta 1/.old/f.md", "g.txt", "._a.md"]
        folder = self.course(
            dict.fromkeys(found + passed, EMPTY) | {"plain.md": "# Ders"}
        )
        for word, names in [
            (folder, found),
            (folder / "*.md", found[:1]),
            (folder / "hafta*", found[3:]),
            (folder / "**" / "d.*", found[4:]),
        ]:
            done = kayip("check", word, folder / "plain.md")
            self.assertEqual((done.returncode, complaints(done)), (1, ""))
            stale = re.findall(r"(.*):2: stale", done.stdout)
            self.assertEqual(list(map(Path, stale)), [folder / name for name in names])

    def test_an_ending_means_the_same_in_a_folder_and_to_the_scanner(self):
        """In LaTeX this % starts a comment, and in Markdown it is a sign."""
        page = "% kayip outlier\n% /kayip\n\\kayip{taban_cizgisi}{0,8}%\n"
        numbers = dict.fromkeys(["a.tex", "a.latex", "a.ltx", "a.Rnw"], "0,7579")
        numbers |= dict.fromkeys(["a.md", "a.mkd"], "75,79")
        for name, number in numbers.items():
            for word in name, ".":
                folder = self.course({name: page})
                self.assertIn(f"-> {number}, ", self.output("update", folder / word))
        self.assertIn("-> 0,7579, ", self.output("update", self.save(page, "a.tikz")))

    def test_a_file_with_no_mark_may_have_any_encoding(self):
        prose = "# Başlık\n% kayip fonksiyonu\n"
        others = {f"{name}.tex": prose.encode(name) for name in ("cp1254", "utf-16")}
        folder = self.course({"a.md": EMPTY, **others})
        self.assertEqual(self.output("update", folder), f"{folder / 'a.md'}:2: updated\n")
        for mark in "% kayip trace", "% /kayıp", '<b data-kayıp="a">':
            path = self.save((prose + mark).encode("cp1254"))
            self.assert_fails(kayip("check", folder, path), 2, path, "not UTF-8")

    @unittest.skipUnless(hasattr(os, "mkfifo"), "needs named pipes and links")
    def test_a_dangling_link_or_a_pipe_stops_nothing(self):
        folder = self.course({"a.md": FILLED})
        (folder / "link.md").symlink_to("gone.md")
        os.mkfifo(folder / "pipe.md")
        for word in folder, folder / "*.md":
            done = kayip("check", "--strict", word)
            self.assertEqual(done.returncode, 0)
            self.assertEqual(
                re.findall(r"(\w+).md is a pipe or", done.stderr), ["link", "pipe"]
            )
        self.assert_fails(kayip("check", folder / "link.md"), 2, "cannot read")

    def test_a_name_that_looks_like_a_pattern(self):
        self.assertEqual(self.updated(EMPTY, "ders[1].md"), FILLED)

    def test_every_files_errors_in_one_run(self):
        folder = self.course(
            {
                "a.md": EMPTY,
                "b.md": "% kayip trce\n% /kayip\n% kayip --runs 1\n% /kayip\n",
                "c.md": EMPTY.encode("cp1254"),
                "d.tex": "% kayip trace --step 1e300\n% /kayip\n",
                "e.md": EMPTY
                + '<span data-kayip="a"></span>\n<span data-kayip="b"></span>',
                "f.md": f"{OPEN}# Başlık\n{CLOSE}",
            }
        )
        places = [
            "b.md:1",
            "b.md:3",
            "c.md",
            "absent.md",
            "d.tex:1",
            "e.md:5",
            "e.md:6",
            "f.md:2",
        ]
        for command in "update", "check":
            done = kayip(command, folder, folder / "absent.md")
            self.assertEqual(done.returncode, 2)
            self.assertEqual(
                re.findall(r"(\w+\.(?:md|tex)(?::\d)?): ", done.stderr), places
            )
        self.assertIn("a.md:2: stale", done.stdout)

    def test_a_folder_that_cannot_be_read_is_not_passed(self):
        denied = PermissionError(13, "Permission denied", "gizli")
        with mock.patch("os.scandir", side_effect=denied):
            done = kayip("check", self.save(FILLED), ROOT / "tests")
        self.assert_fails(done, 2, "cannot read gizli")

    def test_the_repair_line_suits_every_shell(self):
        self.addCleanup(os.chdir, os.getcwd())
        command = command_as_started()
        for platform, name, expected in [
            ("linux", "notları.md", "notları.md"),
            ("linux", "ders notu'nun.md", '"ders notu\'nun.md"'),
            ("linux", "$HOME.md", "'$HOME.md'"),
            ("win32", "a&b $.md", '"a&b $.md"'),
        ]:
            path = self.save(EMPTY, name)
            os.chdir(path.parent)
            with mock.patch.object(sys, "platform", platform):
                last = kayip("check", name).stdout.splitlines()[-1]
            os.chdir(ROOT)
            self.assertEqual(last, f"To repair: {command} update {expected}")


class SvgFiles(NotesTest):
    LINE = "trace --epochs 2,3 --loss squared-error --decimal-comma --output-bias -0.5"

    def test_a_figure_follows_its_record(self):
        old, new = (
            self.output(f"{self.LINE} --format svg --step {x}") for x in (0.1, 0.2)
        )
        self.assertEqual(self.written(old, "a.svg"), old)
        stored = without_checksums(new).replace(">tur<", ">x<")
        for stale in old.replace("--step 0.1", "--step 0.2"), stored:
            path = self.save(stale, "a.svg")
            done = kayip("check", path.parent)
            self.assertEqual(
                (done.returncode, done.stdout.split("\n")[0]),
                (1, f"{path}:1: stale figure"),
            )
            self.assertEqual(self.written(stale, "a.svg"), new)
        saved = "\ufeff" + old.replace("\n", "\r\n")
        self.assertEqual(self.written(saved, "a.svg"), saved)
        redrawn = self.written(saved.replace("--step 0.1", "--step 0.2"), "a.svg")
        self.assertEqual(redrawn, "\ufeff" + new.replace("\n", "\r\n"))

    def test_the_record_keeps_the_settings_as_they_were_typed(self):
        typed = "trace --step 0,3 --epochs=2 --loss cross-entropy --output-bias -0,5"
        path = self.folder() / "a.svg"
        self.output(f"--jobs 1 --format svg {typed} -o", path)
        self.assertIn(f'data-kayip-arguments="{typed}"', path.read_text("utf-8"))
        replaced = path.read_text("utf-8").replace("--step 0,3", "--step 1")
        expected = self.output(typed.replace("0,3", "1"), "--format", "svg")
        self.assertIn("adım 1;", expected)
        self.assertEqual(self.written(replaced, "a.svg"), expected)

    def test_no_other_svg_is_changed(self):
        ours = self.output("gradients --format svg").replace("çıktı", "x")
        code = self.save("from kayip import CROSS_ENTROPY as K", "odev.py")
        for other in (
            self.output("gradients --format svg --loss", f"{code}:K").encode() + b" ",
            f'<svg width="9">{ours}</svg>'.encode(),
            f"<svg>\n{EMPTY}</svg>".encode(),
            "<svg>ş</svg>".encode("cp1254"),
            b"<svg>" + b" " * 10**7,
        ):
            path = self.save(other, "a.svg")
            self.assertEqual(self.output("update", self.save(WRITTEN), path.parent), "")
            self.assertEqual(path.read_bytes(), other)

    def test_the_record_is_data(self):
        ours = self.output("gradients --format svg")
        for record, words in {
            "gradients -o b.svg": "-o",
            "gradients --loss odev.py:K": "no file",
            "gradients --format text": "format must be svg",
            "gradients --id a": "its id is its file name",
            "data": "draws one section",
            "code": "format of code",
        }.items():
            text = ours.replace('"gradients"', f'"{record}"')
            self.assert_refused(text, f"1: .*{words}", "a.svg")

    def test_a_figure_that_another_program_saved_is_neither_passed_nor_replaced(self):
        ours = self.output("gradients --format svg")
        self.assert_refused(
            f'<?xml version="1.0"?>\n{ours}', "1: another program", "a.svg"
        )
        self.assert_fails(
            kayip("check", self.save(ours.encode("utf-16"), "a.svg")), 2, "UTF-8"
        )
