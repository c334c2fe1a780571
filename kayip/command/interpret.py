"""What the parsed arguments ask for: sections, code, or files of notes."""

import argparse
from collections.abc import Sequence
from typing import Union

from ..report.excerpt import Excerpt
from ..report.request import Request
from ..report.sections import LESSON
from ..settings import LOSSES, SETTINGS, NamedLoss, option_name
from . import homework
from .messages import UsageError
from .options import options_given
from .shell import command_as_started


def request_from(
    options: argparse.Namespace, default_format: str = "text"
) -> Union[Request, Excerpt]:
    """The sections or the code that is asked for. A student's loss is checked here."""
    if options.strict:
        raise UsageError("--strict is for check")
    form = options.format or default_format
    try:
        if options.words[:1] == ["code"]:
            return excerpt_from(options, form)
        request = sections_from(options, form)
    except ValueError as error:
        raise UsageError(error) from None
    homework.run_file.cache_clear()  # the file may have been edited since the last call
    for address in homework.addresses_in(options.loss or []):
        homework.check_loss(address)  # only now that the request is known to take it
    return request


def excerpt_from(options: argparse.Namespace, form: str) -> Excerpt:
    for name in options_given(options):
        if name in (*SETTINGS, "loss", "part"):
            raise UsageError(
                f"code is quoted as it stands: it takes no {option_name(name)}"
            )
    return Excerpt(tuple(options.words[1:]), form, options.bare)


def sections_from(options: argparse.Namespace, form: str) -> Request:
    sections = tuple(dict.fromkeys(options.words)) or LESSON
    for name in sections:
        if name.isdecimal():  # PowerShell makes two words of 25,100
            raise UsageError(f"no section {name!r}: put a value with a comma in quotes")
    given = options_given(options)
    changes = tuple((name, given[name]) for name in SETTINGS if name in given)
    losses = named_losses(options.loss or [])
    comma, part, bare = options.decimal_comma, options.part, options.bare
    return Request(sections, changes, losses, form, comma, part, bare)


def named_losses(words: Sequence[str]) -> tuple[NamedLoss, ...]:
    """Each under its name, or where two losses share a name, under FILE.py:NAME."""
    words = list(dict.fromkeys(words))
    built_in_names = [LOSSES[word].name for word in words if word in LOSSES]
    chosen = []
    for word in words:
        if word in LOSSES:
            chosen.append(LOSSES[word])
        elif address := homework.address_in(word):
            is_shared = sum(other.endswith(f":{address.name}") for other in words) > 1
            name = word if is_shared or address.name in built_in_names else address.name
            chosen.append(NamedLoss(name, name, address.loss()))
        else:
            raise UsageError(
                f"--loss takes {', '.join(LOSSES)} or FILE.py:NAME, not {word!r}"
            )
    return tuple(chosen)


def notes_paths(options: argparse.Namespace) -> list[str]:
    command, *paths = map(str, options.words)
    if not paths:
        example = f"{command_as_started()} {command} PATH ..."
        raise UsageError(f"{command} needs a file or a folder: {example}")
    allowed = ["jobs", "strict"] if command == "check" else ["jobs"]
    if options_given(options).keys() - {"words", *allowed}:
        names = " and ".join(map(option_name, allowed))
        raise UsageError(f"{command} takes only {names}: settings go in the markers")
    return paths
