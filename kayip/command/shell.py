"""This command and its paths, as a hint must spell them for the user's shell."""

import os
import re
import shlex
import shutil
import sys
from functools import cache


@cache
def command_as_started() -> str:
    """After `pipx install` there is a `kayip`, and no `python` that can import it."""
    script = sys.argv[0] if sys.argv else ""
    if re.fullmatch(r"kayip[\w-]*(\.exe)?", os.path.basename(script)):
        return shortest_spelling(script)
    return f"{shortest_spelling(sys.executable or 'python')} -m kayip"


def shortest_spelling(program: str) -> str:
    """Its bare name if the shell would find it by that, and otherwise its path."""
    name = os.path.basename(program)
    found = shutil.which(name)
    if found and folder_of(found) == folder_of(program):
        return name.removesuffix(".exe")
    return shell_quoted(program)


def folder_of(program: str) -> str:
    """Links are not followed: a virtual environment's Python is a link to another."""
    return os.path.normcase(os.path.dirname(os.path.abspath(program)))


def shell_quoted(path: str) -> str:
    """In double quotes, the only ones that `cmd` knows, unless `sh` would look inside."""
    path = os.path.join(".", path) if path.startswith("-") else path
    if re.fullmatch(r"[\w./:+-]+", path):
        return path
    unsafe = sys.platform != "win32" and re.search(r'[$`"!]|\\\\|\\$', path)
    return shlex.quote(path) if unsafe else f'"{path}"'
