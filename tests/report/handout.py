"""The handout in a student's folder, for the tests that run or edit it."""

import sys

from ..support import CommandTest, golden, kayip, process

COMPARE = golden("compare").splitlines()[:9]


def edited_handout(edits):
    """The handout's text, for one epoch, after these replacements."""
    text = kayip("code").stdout.replace("[25, 100]", "[1]")
    for old, new in edits.items():
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


class HandoutTest(CommandTest):
    def setUp(self):
        self.path = self.folder() / "model.py"
        self.output("code -o", self.path)
        self.text = self.path.read_text("utf-8")

    def python(self, *arguments):
        """The lines that a Python with no kayip prints, in the handout's folder."""
        alone = {"command": [sys.executable, "-E", "-S"], "cwd": self.path.parent}
        return self.output("", *arguments, run=process, **alone).splitlines()
