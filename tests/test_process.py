"""The command as a process: on a terminal, in a pipe, and when it is stopped."""

import os
import select
import signal
import subprocess
import sys
import unittest
from contextlib import suppress

from .support import COMMAND, ENV, CommandTest, golden

ENDLESS = ["--epochs", "100000", "--jobs"]
PATIENCE = 60  # seconds before a hang fails the test


@unittest.skipUnless(sys.platform == "linux", "needs Linux's terminals and pipes")
class Process(CommandTest):
    def start(self, *arguments, stderr=subprocess.PIPE):
        child = subprocess.Popen(
            [*COMMAND, *arguments],
            stdout=subprocess.PIPE,
            stderr=stderr,
            env=ENV,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )

        def stop():
            with child, suppress(ProcessLookupError):
                os.killpg(child.pid, signal.SIGKILL)

        self.addCleanup(stop)
        return child

    def read_first_block(self, child):
        expected = golden("gradients").encode()
        self.assertEqual(child.stdout.read(len(expected)), expected)

    def assert_ends_quietly(self, child, status):
        # Workers share stderr, so it reaches its end only once they are all gone.
        self.assertTrue(select.select([child.stderr], [], [], PATIENCE)[0])
        self.assertEqual(child.stderr.read(), b"")
        self.assertEqual(child.wait(PATIENCE), status)

    def test_ctrl_c(self):
        for jobs in "12":
            child = self.start(*ENDLESS, jobs)
            self.read_first_block(child)
            os.killpg(child.pid, signal.SIGINT)
            self.assert_ends_quietly(child, 130)

    def test_closed_pipe(self):
        for jobs in "12":
            child = self.start(*ENDLESS, jobs)
            self.read_first_block(child)
            child.stdout.close()
            self.assert_ends_quietly(child, 141)

    def test_progress_on_a_terminal_then_ctrl_c(self):
        screen, terminal = os.openpty()
        self.addCleanup(os.close, screen)
        child = self.start(*ENDLESS, "2", stderr=terminal)
        os.close(terminal)
        shown = b""
        while b"left" not in shown and select.select([screen], [], [], PATIENCE)[0]:
            shown += os.read(screen, 1000)
        self.assertRegex(shown, rb"training: \d+%, \d+:\d\d left")
        os.killpg(child.pid, signal.SIGINT)
        self.assertEqual(
            child.communicate(timeout=PATIENCE)[0].decode(), golden("gradients")
        )
        with suppress(OSError):  # how a terminal says that it has been read to the end
            while more := os.read(screen, 1000):
                shown += more
        self.assertRegex(shown, rb"left *\r +\r\Z")  # erased, and nothing after that
        self.assertEqual(child.returncode, 130)

    def test_full_disk(self):
        with open("/dev/full", "wb") as full:
            done = subprocess.run(
                COMMAND, stdout=full, stderr=subprocess.PIPE, env=ENV, text=True
            )
        self.assert_fails(done, 2, "No space left")
