"""The command as a process: on a terminal, in a pipe, and when it is stopped."""

import os
import select
import signal
import subprocess
import sys
import time
import unittest
from contextlib import suppress
from pathlib import Path

from ..support import COMMAND, ENV, CommandTest, after, golden, process

ENDLESS = ["--epochs", "100000", "--jobs"]
FORK = "import multiprocessing, os; multiprocessing.set_start_method('fork')"
FORKING = after(FORK)
PATIENCE = 60  # seconds before a hang fails the test


@unittest.skipUnless(sys.platform == "linux", "needs Linux's terminals and pipes")
class Process(CommandTest):
    def start(self, *arguments, stderr=subprocess.PIPE, command=COMMAND):
        child = subprocess.Popen(
            [*command, *arguments],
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

    def workers_of(self, child):
        """Once both have started, and have set themselves to ignore Ctrl-C."""
        for _ in range(PATIENCE * 100):
            pids = (
                Path(f"/proc/{child.pid}/task/{child.pid}/children").read_text().split()
            )
            states = [Path(f"/proc/{pid}/status").read_text() for pid in pids]
            masks = [int(state.split("SigIgn:")[1].split()[0], 16) for state in states]
            if len(pids) == 2 and all(mask >> (signal.SIGINT - 1) & 1 for mask in masks):
                return list(map(int, pids))
            time.sleep(0.01)
        self.fail("the workers did not start")

    def test_a_busy_worker_is_killed(self):
        for index in 0, 1:
            child = self.start("trace", *ENDLESS, "2", command=FORKING)
            os.kill(self.workers_of(child)[index], signal.SIGKILL)
            out, err = child.communicate(timeout=PATIENCE)
            self.assertEqual((child.returncode, out), (2, b""))
            self.assertEqual(err, b"kayip: a training process was killed\n")

    def test_workers_end_when_the_command_is_killed_in_a_long_epoch(self):
        stuck = (
            "import kayip.command.workers as w; w.train_run = lambda *_: os.read(r, 1)"
        )
        child = self.start(
            "trace", "--jobs", "2", command=after(f"{FORK}; r, _ = os.pipe(); {stuck}")
        )
        self.workers_of(child)
        child.kill()
        self.assert_ends_quietly(child, -signal.SIGKILL)

    def test_ctrl_c_while_a_worker_starts(self):
        hook = "os.register_at_fork(after_in_child=lambda: os.killpg(0, 2))"
        child = self.start("trace", *ENDLESS, "2", command=after(f"{FORK}; {hook}"))
        self.assert_ends_quietly(child, 130)

    def shell(self, line, cwd=None):
        return process("-c", line, "sh", *COMMAND, command=["sh"], cwd=cwd)

    def test_closed_streams(self):
        folder = self.folder()
        self.assert_fails(
            self.shell('"$@" gradients >&-'), 2, "standard output is closed"
        )
        done = self.shell(
            '"$@" gradients -o a.txt >&- && "$@" gradients -o b.txt 2>&-', folder
        )
        self.assertEqual((done.returncode, done.stdout), (0, ""))
        self.assertEqual((folder / "a.txt").read_text(), golden("gradients"))

    def test_a_file_that_the_shell_opened_is_added_to(self):
        log = self.save("1\n", "log")
        (log.parent / "out").symlink_to("/dev/stdout")  # all that a fault could replace
        line = '{ "$@" gradients -o out; echo 2; } >>log; '
        line += '"$@" gradients -o /dev/fd/7 7>>log'
        self.assertEqual(self.shell(line, log.parent).stderr, "")
        self.assertEqual(
            log.read_text(), f"1\n{golden('gradients')}2\n{golden('gradients')}"
        )

    def test_no_room_for_the_output(self):
        done = self.shell('ulimit -f 0; "$@" gradients >out', self.folder())
        self.assert_fails(done, 2, "File too large")
