"""A marker's arguments. They are data: they name no file, and run nothing."""

import re
import shlex
from dataclasses import replace
from difflib import get_close_matches
from functools import lru_cache
from typing import Union

from ..command.interpret import request_from
from ..command.messages import UsageError
from ..command.options import NOTES_COMMANDS, option_names, parse
from ..report.definitions import read_model
from ..report.excerpt import Excerpt
from ..report.request import Request
from ..report.sections import SECTIONS
from ..settings import LOSSES

LONGEST = 2000  # characters
# "trase" is this much like "trace". The Turkish "hata" is less like "data".
LIKENESS = 0.8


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


def could_be_arguments(words: list[str]) -> bool:
    """If not, "% kayip" may be the start of a Turkish comment."""
    if any(re.match("--[a-z]|-o$", word) for word in words):
        return True
    if words[:1] == ["code"]:
        return set(words[1:]) <= read_model().definitions.keys()
    return set(words) <= SECTIONS.keys()


def resemble_arguments(words: list[str]) -> bool:
    """Whether a comment that has these words after "kayıp" may be a mistyped marker.

    >>> resemble_arguments(["trce"]), resemble_arguments(["gradient", "descent", "ile"])
    (True, False)
    """
    for word in map(str.lower, words):
        if word in (*SECTIONS, "code") or resembles_an_option(word):
            return True
        if not resembles_a_section(word):
            return False
    return bool(words)  # each of them is a near miss


def resembles_a_section(word: str) -> bool:
    has_its_letters = any(sorted(word) == sorted(name) for name in SECTIONS)
    return has_its_letters or bool(get_close_matches(word, SECTIONS, cutoff=LIKENESS))


def resembles_an_option(word: str) -> bool:
    """A word processor turns two hyphens into a dash."""
    option = re.sub("^[-–—]+", "--", word.partition("=")[0])
    if not option.startswith("--"):
        return False
    near_misses = get_close_matches(option, option_names(), cutoff=LIKENESS)
    return word == "-o" or bool(near_misses)
