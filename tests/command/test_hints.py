"""Hints name the command as it was started. `slow_hints.py` starts real ones."""

import unittest
from unittest import mock

from kayip.command.shell import command_as_started


class CommandName(unittest.TestCase):
    def name_for(self, *words):
        with mock.patch("sys.argv", words):
            return command_as_started.__wrapped__()  # past its cache

    def test_the_first_word_decides_and_not_a_folder_that_is_named_kayip(self):
        self.assertEqual(self.name_for("/yok/kayip", "check", "a.md"), "/yok/kayip")
        self.assertRegex(self.name_for("__main__.py", "check", "kayip"), " -m kayip$")
