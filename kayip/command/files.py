"""Reading a file, and replacing one whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Optional

from .messages import UsageError

LIMIT = 10_000_000  # bytes in a notes file
OVER_LIMIT = f"over the limit of {LIMIT // 10**6} MB"


def read(path: str) -> bytes:
    """Up to one byte past the limit."""
    try:
        with open(path, "rb") as file:
            return file.read(LIMIT + 1)
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None


def is_device_or_pipe(path: str) -> bool:
    """Such a file is written to, and never replaced."""
    null = path.lower() == os.devnull  # on Windows, `nul`
    return null or (os.path.exists(path) and not os.path.isfile(path))


def open_descriptor(path: str) -> Optional[int]:
    """Where the shell has opened this file for us, as in `-o /dev/stdout >> log`."""
    folder, name = os.path.split(path)
    names_its_number = folder.endswith("/fd") and name.isdecimal()
    for number in [int(name)] if names_its_number else [1, 2]:
        with suppress(OSError):
            if os.path.isfile(path) and os.path.samestat(os.stat(path), os.fstat(number)):
                return number
    return None


@contextmanager
def write_errors_in_words(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        hint = ": if it is open in Excel or another program, close it and run this again"
        cause = f"{error.strerror}{hint if isinstance(error, PermissionError) else ''}"
        raise UsageError(f"cannot write {path}: {cause}") from None


def check_writable(path: str) -> None:
    """Fail now, before the training, where `write` would fail after it."""
    if os.path.isdir(path) or not os.path.basename(path):
        raise UsageError(f"cannot write {path!r}: name a file, not a folder")
    if is_device_or_pipe(path) or open_descriptor(path) is not None:
        return
    folder = os.path.dirname(os.path.realpath(path))
    if not os.path.isdir(folder):
        raise UsageError(f"cannot write {path}: its folder does not exist")
    if not os.access(folder, os.W_OK):
        raise UsageError(f"cannot write {path}: its folder is read-only")
    if os.path.exists(path):
        if not os.access(path, os.W_OK):
            raise UsageError(f"cannot write {path}: the file is read-only")
        with write_errors_in_words(path):
            open(path, "ab").close()


def check_unchanged(path: str, expected: str) -> None:
    if is_device_or_pipe(path) or read(path) != expected.encode():
        raise UsageError(f"{path}: the file changed meanwhile: run this again")


def write(path: str, text: str, expected: Optional[str] = None) -> None:
    """If a text is `expected`, the file must still have it when it is replaced."""
    content = text.encode(errors="surrogateescape")
    number = open_descriptor(path) if expected is None else None
    with write_errors_in_words(path):
        if number is not None or is_device_or_pipe(path):
            with open(path if number is None else os.dup(number), "wb") as file:
                file.write(content)
        else:
            replace(path, content, expected)


def copy_group_and_owner(source: str, target: str) -> None:
    """One at a time: any member may set the group, but only root the owner."""
    status, unchanged = os.stat(source), -1
    for owner, group in (unchanged, status.st_gid), (status.st_uid, unchanged):
        with suppress(AttributeError, OSError):  # not on Windows, or not allowed
            os.chown(target, owner, group)


def replace(path: str, content: bytes, expected: Optional[str]) -> None:
    real = os.path.realpath(path)  # a symbolic link stays one
    draft = os.path.join(os.path.dirname(real), f".kayip-{os.urandom(8).hex()}")
    try:
        with open(draft, "xb") as file:
            if os.path.exists(real):
                shutil.copymode(real, draft)
                copy_group_and_owner(real, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if expected is not None:
            check_unchanged(path, expected)
        os.replace(draft, real)
    finally:
        with suppress(FileNotFoundError):
            os.remove(draft)
