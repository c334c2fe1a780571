"""The files that `-o` must not replace, because a person's work may be in them."""

import os
from contextlib import suppress
from typing import Optional, Union

from ..command import files
from ..command.endings import ending_of, format_of
from ..command.messages import UsageError
from ..command.shell import command_as_started, shell_quoted
from ..report.drawing.svg import OPENING
from ..report.excerpt import Excerpt, write_excerpt
from ..report.request import Request
from .reading.outline import has_outline
from .reading.pages import page_without_marks, parse_page, roughly_decoded
from .reading.svg_record import is_edited

ANOTHER_NAME = "choose another name, or delete the file"


def refuse_to_overwrite(path: str, request: Union[Request, Excerpt]) -> None:
    if reason := reason_to_spare(path, request):
        raise UsageError(f"cannot write {path}: {reason}")


def reason_to_spare(path: str, request: Union[Request, Excerpt]) -> Optional[str]:
    names = path, os.path.realpath(path)  # it may be a link
    is_program = ".py" in map(ending_of, names)
    if is_program and isinstance(request, Request):
        return (
            "a table is no Python program. For a loss of yours, use --loss FILE.py:NAME"
        )
    if not os.path.isfile(path) or files.open_descriptor(path) is not None:
        return None  # nothing is replaced
    content = files.read(path)
    text = content.decode("utf-8-sig", errors="replace")
    if isinstance(request, Excerpt):
        if not text.strip() or text.splitlines() == write_excerpt(request).splitlines():
            return None
        if is_program or not request.names:
            return f"it differs from this code, and may hold your edits: {ANOTHER_NAME}"
    if format_of(path) == "svg" or text.startswith(OPENING):
        return f"this figure was edited: {ANOTHER_NAME}" if is_edited(text) else None
    if page_without_marks(path, content) is None:
        return reason_to_spare_marks(path, content)
    for form in set(map(format_of, names)) & {"markdown", "latex"}:
        if has_outline(path, roughly_decoded(content), form):
            return (
                f"it has a heading or a header, so it may be your notes: {ANOTHER_NAME}"
            )
    return None


def reason_to_spare_marks(path: str, content: bytes) -> str:
    with suppress(UsageError):  # a faulty mark, which `update` will name
        if not parse_page(path, roughly_decoded(content)).marks:
            return f"it shows markers or values, so it may be your notes: {ANOTHER_NAME}"
    update = f"{command_as_started()} update {shell_quoted(path)}"
    return f"it holds markers or values. To fill them in, run: {update}"
