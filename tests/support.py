"""What the tests share: the lesson's published figures, and the real command."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LESSON = ROOT / "tests" / "lesson"
REFERENCE = json.loads((LESSON / "reference.json").read_text())
SEED = 20260218
COMMAND = [sys.executable, "-m", "kayip"]
ENV = {**os.environ, "PYTHONPATH": str(ROOT)}


def golden(*sections):
    return "".join((LESSON / "golden" / f"{name}.txt").read_text() for name in sections)


def kayip(*arguments, command=COMMAND, cwd=None, **env):
    """Run the command. Its output is decoded, with line ends as they were written."""
    done = subprocess.run(
        [*command, *map(str, arguments)], capture_output=True, cwd=cwd, env={**ENV, **env}
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


class CommandTest(unittest.TestCase):
    maxDiff = None

    def output(self, line="", *more, **options):
        """What a command prints, which must succeed and leave stderr empty."""
        done = kayip(*line.split(), *more, **options)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def assert_fails(self, done, status, *words):
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertEqual(len(done.stderr.splitlines()), 1, done.stderr)
        for word in words:
            self.assertIn(word, done.stderr)

    def folder(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        return Path(folder.name)
