"""What the tests share: the lesson's figures, and two ways to run the command."""

import atexit
import io
import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from contextlib import (
    ExitStack,
    contextmanager,
    redirect_stderr,
    redirect_stdout,
    suppress,
)
from copy import copy
from functools import cache
from inspect import signature
from itertools import islice, tee
from pathlib import Path
from unittest import mock

from kayip import Examples, cli, descend, make_data, records, runs, subscribers
from kayip.command import homework, options
from kayip.report.drawing import layout, svg, tikz
from kayip.report.sections import data, errors, outlier, stop

ROOT = Path(__file__).resolve().parent.parent
LESSON = ROOT / "tests" / "lesson"
REFERENCE = json.loads((LESSON / "reference.json").read_text("utf-8"))
SEED = 20260218
COMMAND = [sys.executable, "-m", "kayip"]
BYTECODE = tempfile.TemporaryDirectory()  # so that only the first process compiles kayip
atexit.register(BYTECODE.cleanup)
ENV = {
    **os.environ,
    "PYTHONPATH": str(ROOT),
    "PYTHONIOENCODING": "utf-8",
    "PYTHONPYCACHEPREFIX": BYTECODE.name,
    "PYTHONDONTWRITEBYTECODE": "",
}
DESCENTS, PASSED = {}, set()
ACCOUNT = re.compile(
    r"(?m)^kayip: ((checked|changed \d+ of) \d+ block|.*: passed over ).*\n"
)
MODEL_FILES = (
    "losses",
    "network",
    "training",
    "slopes",
    "generator",
    "subscribers",
    "demo",
)
MODEL_SOURCES = [
    (ROOT / "kayip" / f"{name}.py").read_text("utf-8") for name in MODEL_FILES
]
XOR = Examples([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0])


def golden(*sections):
    paths = (LESSON / "golden" / f"{name}.txt" for name in sections)
    return "".join(path.read_text("utf-8") for path in paths)


def published(name):
    """The rows of a table that the lesson's listing gave, without its headings."""
    lines = (LESSON / f"{name}.csv").read_text("utf-8").splitlines()
    return [line.split(",") for line in lines[1:]]


def what_if(name):
    """Other arguments, and what the lesson's listing prints under them."""
    text = (LESSON / "what-if" / f"{name}.txt").read_text("utf-8")
    return text.removeprefix("$ python -m kayip").split("\n", 1)


def after(code):
    """The command, in a Python that runs this code first."""
    start = "import sys, kayip.cli\nsys.exit(kayip.cli.main())"
    return [sys.executable, "-c", f"{code}\n{start}"]


SPAWNING = after("import multiprocessing; multiprocessing.set_start_method('spawn')")


def process(*arguments, command=COMMAND, cwd=None, typed="", **env):
    """The command in a process of its own. Line ends stay as they were written."""
    done = subprocess.run(
        [*command, *map(str, arguments)],
        input=typed.encode(),
        capture_output=True,
        cwd=cwd,
        env={**ENV, **env},
        timeout=300,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode(errors="replace")
    return done


def shared_descent(*arguments, **keywords):
    """`descend`, but epochs that an earlier test has trained are not trained again."""
    given = signature(descend).bind(*arguments, **keywords).arguments
    network, examples, epochs = map(given.pop, ["network", "examples", "epochs"])
    key = repr(network), tuple(examples.rows[0]), len(examples.rows), *given.items()
    if key not in DESCENTS:
        endless = descend(network=network, examples=examples, epochs=10**6, **given)
        DESCENTS[key] = tee(endless)[0]
    try:
        yield from islice(copy(DESCENTS[key]), epochs)
    except (ArithmeticError, ValueError):
        del DESCENTS[key]  # a generator raises only once
        raise


def shared(function, known_by=id):
    """It is not called again with the same arguments, which no test changes.

    They are known by their `id`, or by their `repr` if each call makes them anew.
    """
    known = {}

    def once(*arguments):
        key = tuple(map(known_by, arguments))
        if key not in known:  # the arguments are kept, so that no others get their ids
            known[key] = function(*arguments), arguments
        return known[key][0]

    return once


def shared_check(address, check=homework.check_loss):
    """A loss that has passed is not judged again in a copy of its file."""
    with suppress(OSError):
        if (Path(address.path).read_bytes(), address.name) in PASSED:
            return
    check(address)
    PASSED.add((Path(address.path).read_bytes(), address.name))


shared_table = cache(subscribers.subscribers)
shared_layout = shared(layout.lay_out, known_by=repr)
MEASURES = {
    name: shared(getattr(records, name))
    for name in ("predict", "mean_loss", "tally", "is_floored")
}
SHARED = {
    homework: {"check_loss": shared_check},
    runs: {"descend": shared_descent},
    records: {**MEASURES, "shared_data": cache(make_data)},
    stop: MEASURES,
    outlier: {
        "subscribers": shared_table,
        "fit": shared(outlier.fit, known_by=repr),
        "true_readings": cache(outlier.true_readings),
    },
    errors: {"predict": MEASURES["predict"]},
    **{user: {"lay_out": shared_layout} for user in (svg, tikz)},
    **{user: {"subscribers": shared_table} for user in (subscribers, data)},
}


@contextmanager
def sharing():
    """What an earlier test has computed is not computed again."""
    with ExitStack() as stack:
        for module, names in SHARED.items():
            stack.enter_context(mock.patch.multiple(module, **names))
        yield


def kayip(*arguments):
    """The command in this process, and with one job unless it is given more."""
    options.parser().set_defaults(jobs=1)
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err), sharing():
        status = cli.main(list(map(str, arguments)))
    return subprocess.CompletedProcess(arguments, status, out.getvalue(), err.getvalue())


def complaints(done):
    """Stderr, without the account that `check` and `update` always give."""
    return ACCOUNT.sub("", done.stderr)


class CommandTest(unittest.TestCase):
    maxDiff = None

    def output(self, line="", *more, run=kayip, **how):
        """What a command prints, which must succeed with no complaint."""
        done = run(*line.split(), *more, **how)
        self.assertEqual((done.returncode, complaints(done)), (0, ""))
        return done.stdout

    def assert_fails(self, done, status, *words):
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertEqual(len(complaints(done).splitlines()), 1, done.stderr)
        for word in words:
            self.assertIn(str(word), done.stderr)

    def folder(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        return Path(folder.name)

    def save(self, text, name="ders notları.md", folder=None):
        path = (folder or self.folder()) / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path
