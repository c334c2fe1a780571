"""Reading a file, and replacing one whole or not at all."""

import os
import shutil
from contextlib import suppress

from .errors import UsageError

LIMIT = 10_000_000  # bytes in a notes file
OVER_LIMIT = f"over the limit of {LIMIT // 10**6} MB"


def read(path: str) -> str:
    """The text, with its line ends and its BOM as they are."""
    try:
        with open(path, "rb") as file:
            content = file.read(LIMIT + 1)
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None
    if len(content) > LIMIT:
        raise UsageError(f"{path}: the file is {OVER_LIMIT}")
    try:
        return content.decode()
    except UnicodeDecodeError:
        raise UsageError(f"{path}: the file is not UTF-8: save it as UTF-8") from None


def special(path: str) -> bool:
    """A device or a pipe, which is written to and never replaced."""
    return os.path.exists(path) and not os.path.isfile(path)


def check_writable(path: str) -> None:
    """Fail now, before the training, where `write` would fail after it."""
    folder = os.path.dirname(os.path.realpath(path))
    if os.path.isdir(path) or not os.path.basename(path):
        raise UsageError(f"cannot write {path!r}: name a file, not a folder")
    if not os.path.isdir(folder):
        raise UsageError(f"cannot write {path}: its folder does not exist")
    if os.path.exists(path) and not os.access(path, os.W_OK):
        raise UsageError(f"cannot write {path}: the file is read-only")
    if not special(path) and not os.access(folder, os.W_OK):
        raise UsageError(f"cannot write {path}: its folder is read-only")


def write(path: str, text: str) -> None:
    try:
        if special(path):
            with open(path, "wb") as file:
                file.write(text.encode())
        else:
            replace(os.path.realpath(path), text.encode())  # a symbolic link stays one
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from None


def replace(path: str, content: bytes) -> None:
    draft = os.path.join(os.path.dirname(path), f".kayip-{os.urandom(8).hex()}")
    try:
        with open(draft, "xb") as file:
            if os.path.exists(path):
                shutil.copymode(path, draft)
                with suppress(AttributeError, OSError):  # not on Windows, or not allowed
                    os.chown(draft, os.stat(path).st_uid, os.stat(path).st_gid)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        with suppress(FileNotFoundError):
            os.remove(draft)
