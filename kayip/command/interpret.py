"""What the parsed arguments ask for: sections, code, or files of notes."""

import argparse
from collections import Counter
from collections.abc import Sequence
from typing import Union

from ..report.excerpt import Excerpt
from ..report.formats import ASCII
from ..report.request import Request
from ..report.sections import LESSON, SECTIONS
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
    if options.accept:
        raise UsageError("--accept is for update")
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
        if name in (*SETTINGS, "loss", "part", "id"):
            raise UsageError(
                f"code is quoted as it stands: it takes no {option_name(name)}"
            )
    return Excerpt(tuple(options.words[1:]), form, options.bare)


def sections_from(options: argparse.Namespace, form: str) -> Request:
    sections = tuple(dict.fromkeys(options.words)) or LESSON
    unknown = [name for name in sections if name not in SECTIONS]
    given = options_given(options)
    changes = tuple((name, given[name]) for name in SETTINGS if name in given)
    if changes and unknown and unknown[0].isdecimal():
        raise UsageError(  # PowerShell makes two words of 10,50
            f"no section {unknown[0]!r}: write a list with a comma and no space, as in "
            '10,50. In PowerShell, put a value with a comma in quotes: "10,50"'
        )
    losses = named_losses(options.loss or [], form)
    comma, part, bare = options.decimal_comma, options.part, options.bare
    return Request(sections, changes, losses, form, comma, part, bare)


def named_loss(word: str) -> NamedLoss:
    if word in LOSSES:
        return LOSSES[word]
    if address := homework.address_in(word):
        return NamedLoss(address.name, address.name, address.loss())
    raise UsageError(f"--loss takes {', '.join(LOSSES)} or FILE.py:NAME, not {word!r}")


def named_losses(words: Sequence[str], form: str) -> tuple[NamedLoss, ...]:
    """A student's loss is called FILE.py:NAME wherever NAME would look like another."""

    def printed(name: str) -> str:
        return name.translate(ASCII) if form == "text" else name

    given = {word: named_loss(word) for word in words}
    names = Counter(printed(named.name) for named in given.values())
    short_names = Counter(printed(named.short) for named in given.values())
    chosen = []
    for word, named in given.items():
        if word in LOSSES:
            chosen.append(named)
        elif names[printed(named.name)] > 1:
            chosen.append(named._replace(name=word, short=word))
        elif short_names[printed(named.short)] > 1:
            chosen.append(named._replace(short=word))
        else:
            chosen.append(named)
    return tuple(chosen)


def notes_paths(options: argparse.Namespace) -> list[str]:
    command, *paths = map(str, options.words)
    if not paths:
        example = f"{command_as_started()} {command} PATH ..."
        raise UsageError(f"{command} needs a file or a folder: {example}")
    if options.accept and command != "update":
        raise UsageError("--accept is for update")
    allowed = ["jobs", "strict" if command == "check" else "accept"]
    if options_given(options).keys() - {"words", *allowed}:
        names = " and ".join(map(option_name, allowed))
        raise UsageError(f"{command} takes only {names}: settings go in the markers")
    return paths
