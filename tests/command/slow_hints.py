"""Hints and `--help` name the command as it was started."""

import os
import sys
import unittest

from ..course_notes import EMPTY
from ..support import CommandTest, process

SCRIPT = "import sys, kayip.cli\nsys.exit(kayip.cli.main())"  # as pip writes one


@unittest.skipUnless(os.name == "posix", "needs links and an executable script")
class CommandName(CommandTest):
    def assert_called(self, name, command, path):
        how = {"command": list(map(str, command)), "PATH": str(path)}
        notes = self.save(EMPTY, "a.md")
        stale = process("check", "a.md", cwd=notes.parent, **how)
        self.assertTrue(stale.stdout.endswith(f"To repair: {name} update a.md\n"), stale)
        self.assert_fails(process("update", **how), 2, f": {name} update PATH")
        text = self.output("--help", run=process, **how)
        self.assertTrue(text.startswith(f"usage: {name} [SECTION"), text)
        self.assertIn(f"\n  {name} check --strict notes", text)
        self.assertEqual(" -m kayip" in text, " -m kayip" in name)

    def test_an_installed_script(self):
        script = self.save(SCRIPT, "100% araç/kayip")
        script.chmod(0o755)
        self.assert_called("kayip", [sys.executable, script], script.parent)
        self.assert_called(f'"{script}"', [sys.executable, script], self.folder())

    def test_a_python_of_another_name(self):
        python = self.folder() / "python3"
        python.symlink_to(sys.executable)
        self.assert_called("python3 -m kayip", [python, "-m", "kayip"], python.parent)
