"""The README's lines for CI, on a kayip that pip has installed."""

import os
import re
import shutil
import subprocess
import sys
import unittest

from .course_notes import EMPTY, WRITTEN
from .manual import part
from .support import ROOT, CommandTest

IN_CI = part("In CI")


@unittest.skipUnless(os.name == "posix", "needs a shell")
class Installed(CommandTest):
    def install(self):
        """The variables of a shell in which a new virtual environment is active."""
        folder = self.folder()
        shutil.copytree(ROOT / "kayip", folder / "clone" / "kayip")
        for name in "pyproject.toml", "README.md":
            shutil.copy(ROOT / name, folder / "clone")
        subprocess.run([sys.executable, "-m", "venv", folder / "env"], check=True)
        variables = {**os.environ, "PATH": f"{folder}/env/bin:{os.environ['PATH']}"}
        variables.pop("PYTHONPATH", None)
        pip = "pip install --quiet --no-cache-dir --disable-pip-version-check ."
        subprocess.run(pip, shell=True, cwd=folder / "clone", env=variables, check=True)
        return variables

    def test_a_stale_page_fails_beside_the_lessons_own_program(self):
        variables = self.install()
        lines = re.findall(r"(?m)^(?: *entry: )?(.* check --strict notes)$", IN_CI)
        self.assertEqual(len(lines), 2)  # for CI, and for pre-commit
        course = self.save("print('ders')", "kayip.py").parent
        for page, status in (EMPTY, 1), (WRITTEN, 0):
            self.save(page, "notes/hafta1.md", course)
            for line in lines:
                done = subprocess.run(
                    line, shell=True, cwd=course, env=variables, capture_output=True
                )
                self.assertEqual(done.returncode, status, done.stderr)
                self.assertIn(b"checked 1 block", done.stderr)
