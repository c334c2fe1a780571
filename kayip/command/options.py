"""The command's arguments: what they are, and how they are read."""

import argparse
import os
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Callable, NoReturn, Optional

from ..library.ranges import Range, whole
from ..report.formats import TABLES
from ..report.request import DRAWINGS, Request
from ..report.sections import LESSON, SECTIONS
from ..settings import LOSSES, SETTINGS, NamedLoss, flag, typed, with_inks
from . import homework
from .errors import UsageError
from .workers import cores

DESCRIPTION = """\
Print the tables of the Turkish lesson on loss functions.

sections (the first three by default):
{}

commands for files or folders of notes, in which blocks are marked by the lines
<!-- kayip ARGUMENTS --> and <!-- /kayip -->, or % kayip ARGUMENTS and % /kayip:
  update     refresh the blocks, the marked numbers and kayip's SVG files
  check      write nothing, and exit with 1 if one of those is stale"""
EXAMPLES = """\
examples:
  python -m kayip
  python -m kayip compare --output-bias 6
  python -m kayip compare --loss cross-entropy --loss odev.py:PAHALI
  python -m kayip trace --step 3 --epochs 5,20,60
  python -m kayip trace --format svg -o trace.svg
  python -m kayip history --format csv --decimal-comma -o history.csv
  python -m kayip check notes"""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def number(text: str) -> float:
    return float(text.replace(",", "."))


def integers(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split(",")))


READERS: dict[type, tuple[Callable[[str], Any], str]] = {  # by a default's type
    int: (int, "N"),
    float: (number, "X"),
    tuple: (integers, "N,N"),
}
FORMATS = (*TABLES, *DRAWINGS)
FLAGS = {flag(name): name for name in SETTINGS}


def defaults(name: str) -> str:
    others = [
        f"{title}: {typed(section.defaults[name])}"
        for title, section in SECTIONS.items()
        if name in section.defaults
    ]
    return "; ".join([typed(SETTINGS[name].default), *others])


def checked(read: Callable[[str], Any], allowed: Range) -> Callable[[str], Any]:
    def convert(text: str) -> Any:
        try:
            if allowed.holds(value := read(text)):
                return value
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"must be {allowed.words}, not {text!r}")

    return convert


@lru_cache
def parser() -> Parser:
    sections = (f"  {name:10} {section.help}" for name, section in SECTIONS.items())
    result = Parser(
        usage="python -m kayip [SECTION ...] [options]\n"
        "       python -m kayip update|check PATH ... [--jobs N]",
        description=DESCRIPTION.format("\n".join(sections)),
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,  # a later option could make a stored abbreviation ambiguous
        add_help=False,
    )
    add = result.add_argument
    add("words", nargs="*", help=argparse.SUPPRESS)
    for option, name in FLAGS.items():
        about = SETTINGS[name].metadata
        read, metavar = READERS[type(SETTINGS[name].default)]
        meaning = f"{about['help']} ({defaults(name)})"
        add(option, type=checked(read, about["allowed"]), metavar=metavar, help=meaning)
    names = f"{', '.join(LOSSES)} or FILE.py:NAME; may be repeated"
    add("--loss", action="append", metavar="L", help=names)
    add("--format", choices=FORMATS, metavar="F", help=f"{', '.join(FORMATS)} (text)")
    add("--decimal-comma", action="store_true", help="write 0,7579 for 0.7579")
    add("-o", "--output", metavar="FILE", help="write to this file, in UTF-8")
    jobs = checked(int, whole(1, 1000))
    add("--jobs", type=jobs, default=cores(), metavar="N", help="processes (the cores)")
    add("--version", action="store_true", help="show the version")
    add("-h", "--help", action="store_true", help="show this help")
    return result


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    joined: list[str] = []
    for word in arguments:  # argparse would take a value such as -0,5 for an option
        if joined and joined[-1] in FLAGS:
            joined[-1] += "=" + word
        else:
            joined.append(word)
        if re.fullmatch(r"(-o=?|--[a-z-]+=)--", joined[-1]):  # argparse would drop it
            raise UsageError(
                f"argument {joined[-1].rstrip('-=')}: expected a value, not --"
            )
    return parser().parse_intermixed_args(joined)


def losses(words: Sequence[str]) -> tuple[NamedLoss, ...]:
    """Each under its name, or where two files share a name, under FILE.py:NAME."""
    homework.module.cache_clear()
    words = list(dict.fromkeys(words))
    chosen = []
    for word in words:
        if word in LOSSES:
            chosen.append(LOSSES[word])
        elif own := re.fullmatch(r"(?i)(.+\.py):(.+)", word):
            shared = sum(other.endswith(f":{own[2]}") for other in words) > 1
            name = word if shared else own[2]
            chosen.append(NamedLoss(name, name, homework.load(own[1], own[2])))
        else:
            raise UsageError(
                f"--loss takes {', '.join(LOSSES)} or FILE.py:NAME, not {word!r}"
            )
    return with_inks(chosen)


def request(options: argparse.Namespace, default_format: str = "text") -> Request:
    sections = tuple(dict.fromkeys(options.words)) or LESSON
    if stray := next(filter(str.isdecimal, sections), None):
        raise UsageError(f"no section {stray!r}: put a value with a comma in quotes")
    given = vars(options)
    changes = tuple((name, given[name]) for name in SETTINGS if given[name] is not None)
    form = options.format or default_format
    try:
        return Request(
            sections, changes, losses(options.loss or []), form, options.decimal_comma
        )
    except ValueError as error:
        raise UsageError(error) from None


def notes_files(options: argparse.Namespace) -> list[str]:
    command, *paths = map(str, options.words)
    if not paths:
        raise UsageError(
            f"{command} needs a file or a folder: python -m kayip {command} PATH ..."
        )
    for name, value in vars(options).items():
        if name not in ("words", "jobs") and value is not parser().get_default(name):
            raise UsageError(f"{command} takes only --jobs: settings go in the markers")
    return paths


def format_by_name(path: str) -> Optional[str]:
    """The format that a file's ending suggests, other than text."""
    ending = os.path.splitext(path)[1][1:].lower()
    name = {"md": "markdown", "tex": "latex", "htm": "html"}.get(ending, ending)
    return name if name in FORMATS and name != "text" else None
