"""A student's own `sys.path`, modules and streams, in force while that code runs.

Two students may each have an `ayar.py`, and neither may get the other's. Nor may a file
of theirs, such as a `kayip.py`, hide a module that the command or a worker needs.
"""

import os
import sys
from types import ModuleType

from .streams import Streams


class Workspace:
    """Entered for every call of a loss, so it does little unless a module is new."""

    def __init__(self, folder: str) -> None:
        self.path = [folder, *sys.path]
        self.outer_path = sys.path
        self.modules: dict[str, ModuleType] = {}
        self.shared = set(sys.modules)  # names of the modules that are everyone's
        self.count = 0  # of all modules, on entry
        self.streams = Streams()

    def __enter__(self) -> None:
        self.streams.enter()
        self.outer_path, sys.path = sys.path, self.path
        sys.modules.update(self.modules)
        self.count = len(sys.modules)

    def __exit__(self, *_: object) -> None:
        self.streams.leave()
        self.path = sys.path  # the student may have replaced it
        if len(sys.modules) != self.count:
            for name in sys.modules.keys() - self.shared - self.modules.keys():
                if self.owns(name):
                    self.modules[name] = sys.modules[name]
                else:
                    self.shared.add(name)
        sys.path = self.outer_path
        for name in self.modules:
            sys.modules.pop(name, None)

    def owns(self, name: str) -> bool:
        """Whether it was found in the current folder, or one that only we search."""
        module, package = sys.modules[name], name.partition(".")[0]
        folders = [os.curdir, *(p for p in self.path if p not in self.outer_path)]
        starts = tuple(os.path.abspath(os.path.join(f, package)) for f in folders)
        file = getattr(module, "__file__", None)
        places = [file] if file else getattr(module, "__dict__", {}).get("__path__", [])
        return any(os.path.abspath(place).startswith(starts) for place in places)
