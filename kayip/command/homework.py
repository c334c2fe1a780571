"""A `Loss` from a student's own file, and one line for whatever is wrong with it."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache, partial
from traceback import extract_tb
from types import ModuleType

from ..library.errors import LossError, type_and_message
from ..library.gradient_check import check_gradient
from ..library.guards import call_homework
from ..losses import Loss


def load(path: str, name: str) -> Loss:
    """The loss, with its gradient checked. It can be sent to another process."""
    names = vars(module(path))
    if name not in names:
        found = ", ".join(key for key in names if isinstance(names[key], Loss))
        raise LossError(f"{path}: no {name!r} among its losses: {found or 'it has none'}")
    if not isinstance(names[name], Loss):
        kind = type(names[name]).__name__
        raise LossError(f"{path}: {name} must be a Loss(value, gradient), not a {kind}")
    # A lambda cannot be pickled, but the way to find it again can.
    loss = Loss(*(partial(call, path, name, part) for part in Loss._fields))
    try:
        check_gradient(loss)
    except LossError:
        raise
    except ValueError as error:
        raise LossError(f"{place(path, names[name].gradient)}: {name}: {error}") from None
    return loss


def call(path: str, name: str, part: str, a: float, y: float) -> float:
    function = getattr(getattr(module(path), name, None), part, None)
    try:
        with redirect_stdout(sys.stderr):
            return call_homework(f"{name}'s {part}", function, a, y)
    except LossError as error:
        raise LossError(f"{place(path, function, error.__cause__)}: {error}") from None


def place(path: str, function: object, error: object = None) -> str:
    """The file, with the last line of it that the error passed, or the function's."""
    lines = []
    if code := getattr(function, "__code__", None):
        lines.append((code.co_filename, code.co_firstlineno))
    lines += [frame[:2] for frame in extract_tb(getattr(error, "__traceback__", None))]
    if isinstance(error, SyntaxError):
        lines.append((error.filename, error.lineno))
    return [path, *(f"{path}:{n}" for file, n in lines if file == path and n)][-1]


@cache
def module(path: str) -> ModuleType:
    """The file, run once in each process. What it prints goes to stderr."""
    try:
        with open(path, "rb") as file:
            source = file.read()
    except OSError as error:
        raise LossError(f"cannot read {path}: {error.strerror}") from None
    own = sys.modules[f"<{path}>"] = ModuleType(f"<{path}>")
    own.__file__ = os.path.abspath(path)
    try:
        with neighbours(os.path.dirname(own.__file__)), redirect_stdout(sys.stderr):
            exec(compile(source, path, "exec"), vars(own))
    except (Exception, SystemExit) as error:
        raise LossError(
            f"{place(path, None, error)}: {type_and_message(error)}"
        ) from None
    return own


@contextmanager
def neighbours(folder: str) -> Iterator[None]:
    """Let a file import from its folder, and keep that from the next student's file."""
    known, here = set(sys.modules), os.getcwd()
    sys.path.insert(0, folder)
    try:
        yield
    finally:
        os.chdir(here)
        # Last from now on: a `kayip.py` in the folder must not hide us from a worker.
        sys.path.append(folder)
        sys.path.remove(folder)
        for name in set(sys.modules) - known:
            file = getattr(sys.modules[name], "__file__", None) or ""
            if file.startswith(os.path.join(folder, name.partition(".")[0])):
                del sys.modules[name]
