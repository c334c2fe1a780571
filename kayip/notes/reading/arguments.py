"""A marker's arguments. They are data: they name no file, and run nothing."""

import re
import shlex
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple, Optional, Union
from unicodedata import normalize

from ...command.interpret import request_from
from ...command.messages import UsageError
from ...command.options import NOTES_COMMANDS, parse
from ...report.excerpt import Excerpt
from ...report.request import Request
from ...settings import LOSSES

LONGEST = 2000  # characters
# Of any kind, such as a no-break one. But `--epochs 1,2` and `--step=3` stay whole.
SPACES_BETWEEN_WORDS = re.compile(r"(?<![,=\s])\s+(?![,\s])")


class Arguments(NamedTuple):
    request: Union[Request, Excerpt]
    id: Optional[str]  # by which a value can choose the block


@lru_cache(maxsize=1000)
def read_arguments(style: str, arguments: str) -> Arguments:
    """The style is "markdown", "latex" or "svg", and gives the default format."""
    if len(arguments) > LONGEST:
        raise UsageError(f"a marker's limit is {LONGEST} characters")
    try:
        options = parse(shlex.split(SPACES_BETWEEN_WORDS.sub(" ", arguments)))
    except ValueError as error:
        raise UsageError(f"cannot split the marker into words: {error}") from None
    if options.output is not None or options.help or options.version:
        raise UsageError("a marker cannot have -o, --help or --version")
    if not set(options.loss or []) <= LOSSES.keys():
        raise UsageError(f"a marker names no file: its losses are {', '.join(LOSSES)}")
    if options.words and options.words[0] in NOTES_COMMANDS:
        raise UsageError(f"a marker names sections, and cannot run {options.words[0]}")
    formats = ["svg"] if style == "svg" else ["text", "markdown", "latex", "tikz"]
    if options.format not in (None, *formats):
        raise UsageError(f"this marker's format must be {' or '.join(formats)}")
    if options.id is not None:
        check_id(style, options.id)
    request = request_from(options, default_format=style)
    if isinstance(request, Excerpt) and (style, request.format) == ("latex", "text"):
        request = replace(request, format="latex")  # pdfLaTeX would stop at a plain δ
    return Arguments(request, options.id)


def check_id(style: str, name: str) -> None:
    if style == "svg":
        raise UsageError("an SVG file takes no --id: its id is its file name")
    if not re.fullmatch(r"[\w.-]+", normalize("NFC", name)):
        raise UsageError(f"an id is one word of letters, digits, - and _, not {name!r}")
