"""A marker's arguments. They are data: they name no file, and run nothing."""

import shlex
from dataclasses import replace
from functools import lru_cache
from typing import Union

from ..command.interpret import request_from
from ..command.messages import UsageError
from ..command.options import NOTES_COMMANDS, parse
from ..report.excerpt import Excerpt
from ..report.request import Request
from ..settings import LOSSES

LONGEST = 2000  # characters


@lru_cache(maxsize=1000)
def read_arguments(style: str, arguments: str) -> Union[Request, Excerpt]:
    """The style is "markdown", "latex" or "svg", and gives the default format."""
    if len(arguments) > LONGEST:
        raise UsageError(f"a marker's limit is {LONGEST} characters")
    try:
        options = parse(shlex.split(arguments))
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
    request = request_from(options, default_format=style)
    if isinstance(request, Excerpt) and (style, request.format) == ("latex", "text"):
        return replace(request, format="latex")  # pdfLaTeX would stop at a plain δ
    return request
