"""A `Loss` from a student's own file, and one line for whatever is wrong with it."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import redirect_stderr
from functools import cache, partial
from itertools import product
from traceback import walk_tb
from types import CodeType, ModuleType
from typing import Any, NamedTuple, Optional

from ..library.exceptions import LossError, type_and_message
from ..library.gradient_check import LABELS, check_gradient
from ..library.guards import call_homework
from ..library.ranges import ANY_LOSS
from ..losses import Loss
from ..network import sigmoid
from .streams import system_stdout_to_stderr
from .workspace import Workspace

MODULE_NAME = "__homework__"  # as `__main__` is for a program
# Closely where the gradient is checked, and then out to where the sigmoid reaches 1.
SAMPLED_Z = [n / 50 for n in range(-300, 301)] + list(range(-36, 37))


class Address(NamedTuple):
    """FILE.py:NAME. A lambda cannot be sent to another process, but this can."""

    path: str
    name: str

    def loss(self) -> Loss:
        """Making it does not run the file."""
        return Loss(partial(call, self, "value"), partial(call, self, "gradient"))


def address_in(word: str) -> Optional[Address]:
    found = re.fullmatch(r"(?i)(.+\.py):(.+)", word)
    return Address(found[1], found[2]) if found else None


def addresses_in(words: Sequence[str]) -> list[Address]:
    """Of those `--loss` values that name a file."""
    return [address for address in map(address_in, words) if address]


@system_stdout_to_stderr()
def check_loss(address: Address) -> None:
    """Raise `LossError` unless the file has such a loss, with the right gradient."""
    path, name = address
    module = run_file(path)[0]
    loss = loss_in(module, name)
    if not ANY_LOSS.holds(loss):
        raise LossError(f"{path}: {why_no_loss(module, name)}")
    try:
        check_gradient(address.loss())
    except LossError:
        raise
    except ValueError as error:
        raise LossError(f"{place(path, loss.gradient)}: {name}: {error}") from None


def compared_losses(module: ModuleType) -> dict[Any, Any]:
    """The dict to which a student adds a loss in the handout. Other files have none."""
    compared = vars(module).get("COMPARED_LOSSES")
    return compared if isinstance(compared, dict) else {}


def handout_notes(addresses: Sequence[Address]) -> Iterator[str]:
    """One for each handout, as a student may have edited more of it than its losses."""
    files = {os.path.realpath(address.path): address.path for address in addresses}
    for path in files.values():
        if "COMPARED_LOSSES" in vars(run_file(path)[0]):
            yield (
                f"only the loss is taken from {path}: the network and the settings "
                "are kayip's, so run that file to see its own results"
            )


def loss_in(module: ModuleType, name: str) -> Any:
    """The `Loss` of that name, or else whatever `COMPARED_LOSSES` has under it."""
    variable = vars(module).get(name)
    if ANY_LOSS.holds(variable):
        return variable
    return compared_losses(module).get(name)


def why_no_loss(module: ModuleType, name: str) -> str:
    named = [*compared_losses(module).items(), *vars(module).items()]
    for key, value in named:
        if key == name:
            return ANY_LOSS.complaint(name, value)
    losses = dict.fromkeys(str(key) for key, value in named if ANY_LOSS.holds(value))
    return f"no {name!r} among its losses: {', '.join(losses) or 'it has none'}"


def call(address: Address, part: str, a: float, y: float) -> float:
    path, name = address
    module, workspace = run_file(path)
    function = getattr(loss_in(module, name), part, None)
    try:
        with workspace:
            return call_homework(f"{name}'s {part}", function, a, y)
    except LossError as error:
        raise LossError(f"{place(path, function, error.__cause__)}: {error}") from None


def fingerprint(address: Address) -> list[Optional[float]]:
    """The loss's results at many points, to tell whether two processes have one loss.

    None stands for a failure. `print` is silenced, as the file has had its say.
    """
    results: list[Optional[float]] = []
    with redirect_stderr(None), system_stdout_to_stderr():
        try:
            run_file(address.path)
        except LossError:
            return []
        for function, z, y in product(address.loss(), SAMPLED_Z, LABELS):
            try:
                results.append(function(sigmoid(z), y))
            except LossError:
                results.append(None)
    return results


def place(path: str, function: object, error: object = None) -> str:
    """The file, with the last line of it that the error passed, or the function's."""
    places: list[tuple[Optional[str], Optional[int]]] = []
    code = getattr(function, "__code__", None)
    if isinstance(code, CodeType):  # on PyPy, a built-in function has another kind
        places.append((code.co_filename, code.co_firstlineno))
    for frame, line in walk_tb(getattr(error, "__traceback__", None)):
        places.append((frame.f_code.co_filename, line))
    if isinstance(error, SyntaxError):
        places.append((error.filename, error.lineno))
    lines = [line for file, line in places if file == path and line]
    return f"{path}:{lines[-1]}" if lines else path


@cache
def run_file(path: str) -> tuple[ModuleType, Workspace]:
    """Once in each process. What the file prints goes to stderr."""
    try:
        with open(path, "rb") as file:
            source = file.read()
    except OSError as error:
        raise LossError(f"cannot read {path}: {error.strerror}") from None
    module = ModuleType(MODULE_NAME)
    module.__file__, module.__package__ = os.path.abspath(path), ""
    workspace = Workspace(os.path.dirname(module.__file__))
    workspace.modules[MODULE_NAME] = module
    here = os.getcwd()
    try:
        with workspace:
            try:
                exec(compile(source, path, "exec"), vars(module))
            finally:
                os.chdir(here)
    except (Exception, SystemExit) as error:
        where = place(path, None, error)
        raise LossError(f"{where}: {type_and_message(error)}") from None
    return module, workspace
