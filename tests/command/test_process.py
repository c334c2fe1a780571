"""Workers that cannot start or must end, the progress line, and the ways of Windows."""

import errno
import io
import multiprocessing
import os
import signal
import sys
import unittest
from contextlib import ExitStack, redirect_stderr
from unittest import mock

from kayip.command import progress, workers

from ..support import CommandTest, after, kayip, process

KILL_THE_COMMAND = """
import multiprocessing, os, signal, time
from kayip.command import workers

def train_run(*_, command=os.getpid()):
    os.kill(command, signal.SIGKILL)
    time.sleep(20)  # only a worker that fails the test waits this out
    os.write(1, b"a worker has outlived the command")
    os._exit(0)

multiprocessing.set_start_method("fork")
workers.train_run = train_run
"""


class Workers(CommandTest):
    LINE = "trace --epochs 2 --runs 3 --rows 9"

    def test_an_idle_worker_may_die(self):
        expected, killed, start = self.output(self.LINE), [], workers.start_workers

        def with_a_spare(count, stack):
            pipes = start(4, stack)  # for three runs; the first is the last to be used
            spare = min(multiprocessing.active_children(), key=lambda w: w._identity)
            spare.kill()
            killed.append(spare)
            return pipes

        with mock.patch.object(workers, "start_workers", with_a_spare):
            self.assertEqual(self.output(self.LINE, "--jobs", 2), expected)
        self.assertEqual((len(killed), multiprocessing.active_children()), (1, []))

    @unittest.skipUnless(hasattr(os, "fork"), "the workers must inherit the change")
    def test_a_busy_worker_ends_when_the_command_is_killed(self):
        """`process` reads stdout to its end, which comes once every worker has gone."""
        done = process(*self.LINE.split(), "--jobs", 2, command=after(KILL_THE_COMMAND))
        self.assertEqual(
            (done.returncode, done.stdout, done.stderr), (-signal.SIGKILL, "", "")
        )

    def test_a_system_with_no_semaphores_or_no_processes(self):
        expected = self.output(self.LINE)
        for missing in "synchronize", "connection":
            with mock.patch.dict(sys.modules, {f"multiprocessing.{missing}": None}):
                self.assertEqual(self.output(self.LINE, "--jobs", 2), expected)
        with mock.patch("multiprocessing.Process.start", side_effect=OSError(38, "no")):
            self.assertEqual(self.output(self.LINE, "--jobs", 2), expected)

    def test_no_more_processes_than_runs_or_than_windows_allows(self):
        for runs, jobs, count in (70, 1000, 61), (3, 9, 3), (3, 2, 2):
            with mock.patch.object(workers, "start_workers", return_value=[]) as start:
                self.output(
                    f"trace --epochs 1 --rows 1 --hidden 1 --runs {runs} --jobs {jobs}"
                )
            self.assertEqual(start.call_args[0][0], count)
        with ExitStack() as stack:
            self.assertEqual(workers.start_workers(1, stack), [])

    def test_the_cores_are_those_that_the_process_may_use(self):
        with mock.patch.object(workers, "os", mock.Mock(cpu_count=lambda: 64)) as system:
            system.sched_getaffinity.return_value = {3, 5}
            self.assertEqual(workers.cores(), 2)
            del system.sched_getaffinity
            self.assertEqual(workers.cores(), 64)


class Progress(CommandTest):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    def shown(self, screen, *steps):
        """After each (seconds, run, epoch) of 200 epochs in all."""
        clock = mock.patch.object(
            progress, "monotonic", side_effect=[5] + [5 + s[0] for s in steps]
        )
        with clock, redirect_stderr(screen):
            line = progress.Progress(total=200)
            for _, run, epoch in steps:
                line.reach(run, epoch)
        return [words.strip() for words in screen.getvalue().split("\r")[:-1]]

    def test_the_share_and_the_time_left(self):
        steps = (0.5, 0, 1), (30, 0, 20), (30, 1, 30), (90, 0, 100)
        lines = [
            "training: 10%, 4:30 left",
            "training: 25%, 1:30 left",
            "training: 65%, 0:49 left",
        ]
        self.assertEqual(self.shown(self.Terminal(), *steps), lines)
        self.assertEqual(self.shown(io.StringIO(), *steps), [])

    def test_quick_work_shows_nothing(self):
        self.assertEqual(self.shown(self.Terminal(), (1.5, 0, 180)), [])

    def test_every_epoch_is_counted_and_the_line_is_erased_before_each_table(self):
        for jobs in 1, 2:
            seen = []
            spy = lambda bar, line, s=seen: s.append((bar.done, bar.total, line))  # noqa: E731
            with mock.patch.object(progress.Progress, "show", spy):
                kayip("gradients", "trace", "--epochs", 3, "--jobs", jobs)
            self.assertEqual(seen, [(0, 6, ""), (6, 6, ""), (6, 6, "")])


class Windows(CommandTest):
    def test_a_closed_pipe_raises_other_errors_there(self):
        for platform, number, status in [
            ("win32", errno.EINVAL, 141),
            ("win32", errno.EBADF, 141),
            ("win32", errno.ENOSPC, 2),
            ("linux", errno.EINVAL, 2),
        ]:
            closed = mock.patch("kayip.cli.deliver", side_effect=OSError(number, "no"))
            quiet = mock.patch.multiple(os, dup2=mock.DEFAULT, open=mock.DEFAULT)
            with closed, quiet, mock.patch.object(sys, "platform", platform):
                self.assertEqual(kayip("gradients").returncode, status)

    def test_piped_stderr_is_utf8(self):
        self.assert_fails(process("eğim", PYTHONIOENCODING="cp1252"), 2, "'eğim'")
