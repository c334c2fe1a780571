"""What the tests of `check` and `update` share: some pages, and ways to try one."""

import re
import zlib

from .support import ROOT, CommandTest, golden, kayip, published

OPEN, CLOSE = "<!-- kayip gradients --format text -->\n", "<!-- /kayip -->\n"
EMPTY = f"# Ders\n{OPEN}{CLOSE}son söz\n"
FILLED = f"# Ders\n{OPEN}\n```text\n{golden('gradients')}```\n\n{CLOSE}son söz\n"
# A fence's checksum is the CRC-32 of three backticks, its text and its language.
CHECKSUM = zlib.crc32("\0".join(["```", golden("gradients")[:-1], "text"]).encode())
WRITTEN = FILLED.replace("/kayip", f"/kayip {CHECKSUM:08x}")
TEX = "% kayip gradients\n% /kayip\n"
COLUMNS = "egt_kayip", "egitimde", "sinamada", "yakalanan"
LISTING = {
    (step, run, epoch): dict(zip(COLUMNS, (n.replace(".", ",") for n in numbers)))
    for step, run, epoch, *numbers in published("steps")
}
PAIR = OPEN + CLOSE
VALUE = '<span data-kayip="oran cikti=0.99">{}</span>'
STORED = ROOT / "tests" / "stored-notes"


def without_checksums(page):
    page = re.sub(' data-kayip-checksum="[0-9a-f]{8}"', "", page)
    return re.sub(r"(?i)(/kay[iı]p) [0-9a-f]{8}\b", r"\1", page)


def block(arguments):
    return f"<!-- kayip {arguments} -->\n{CLOSE}\n"


def span(name, number=""):
    return f'<span data-kayip="{name}">{number}</span>'


def macro(name, number):
    return f"\\kayip{{{name}}}{{{number}}}"


def numbers_in(page):
    return re.findall(r'(?:data-kayip="[^"]*">|\\kayip\{[^}]*\}\{)([\d,.]*)', page)


class NotesTest(CommandTest):
    def updated(self, text, name="notes.md", command="update"):
        """As `written`, but with no checksums, as releases before 1.7 stored it."""
        return without_checksums(self.written(text, name, command))

    def written(self, text, name="notes.md", command="update"):
        """The text after an update, which `check` passes and a second update leaves."""
        path = self.save(text, name)
        self.output(command, path)
        result = path.read_bytes()
        self.assertEqual(self.output("check", path) + self.output("update", path), "")
        self.assertEqual(path.read_bytes(), result)
        return result.decode()

    def assert_refused(self, text, message, name="notes.md"):
        """Both commands give one line, and neither this file nor another changes."""
        good, bad = self.save(EMPTY), self.save(text, name)
        for command in "update", "check":
            done = kayip(command, good, bad)
            self.assert_fails(done, 2)
            self.assertRegex(done.stderr, f"{name}:{message}")
        self.assertEqual(
            (good.read_bytes(), bad.read_bytes()), (EMPTY.encode(), text.encode())
        )

    def status(self, text, name="notes.md"):
        return kayip("check", self.save(text, name)).returncode
