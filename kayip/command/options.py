"""The command's arguments: what they are, and how they are read."""

import argparse
import re
import shlex
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Callable, NoReturn

from ..library.ranges import INTEGER, Range, whole
from ..report.formats import TABLES
from ..report.request import DRAWINGS
from ..report.sections import SECTIONS
from ..settings import LOSSES, SETTINGS, about, option_name, option_value
from .dashes import refuse_pasted_dashes
from .messages import UsageError
from .shell import command_as_started
from .workers import cores

DESCRIPTION = """\
Print the tables of the Turkish lesson on loss functions.

sections (the first three by default):
{}

the model's code, to paste or to hand out:
  code       the named definitions and what they need; with no name, all of them

commands for files or folders of notes, in which blocks are marked by the lines
<!-- kayip ARGUMENTS --> and <!-- /kayip -->, or % kayip ARGUMENTS and % /kayip:
  update     refresh the blocks, the marked numbers and kayip's SVG files
  check      write nothing, and exit with 1 if one of those is stale"""
EXAMPLES = """\
examples:
  %(prog)s
  %(prog)s compare --output-bias 6
  %(prog)s compare --loss cross-entropy --loss odev.py:PAHALI
  %(prog)s trace --step 3 --epochs 5,20,60
  %(prog)s trace -o trace.svg
  %(prog)s gradients --format tikz --part 1 --bare
  %(prog)s code backward --format markdown
  %(prog)s history --decimal-comma -o history.csv
  %(prog)s check --strict notes"""
LOSS_HELP = (
    f"{', '.join(LOSSES)} or FILE.py:NAME; may be repeated. Only the loss is taken from "
    "a file: the network and the settings are kayip's. Run a handout to see its own "
    "results"
)


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def read_number(text: str) -> float:
    return float(text.replace(",", "."))


def read_integers(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split(",")))


READERS: dict[object, tuple[Callable[[str], Any], str]] = {  # by a setting's annotation
    int: (int, "N"),
    float: (read_number, "X"),
    str: (str, "WORD"),
    Sequence[int]: (read_integers, "N,N"),
}
FORMATS = (*TABLES, *DRAWINGS)
FORMAT_HELP = f"{', '.join(FORMATS)} (as the ending of -o says, or else text)"
SETTING_OPTIONS = {option_name(name): name for name in SETTINGS}
NOTES_COMMANDS = ("update", "check")


def add_setting(parser: Parser, name: str) -> None:
    declared = SETTINGS[name]
    try:
        meaning, allowed = about(name)["help"], about(name)["allowed"]
    except ValueError as error:
        raise UsageError(error) from None
    if declared.type not in READERS:
        raise UsageError(
            f"no option can be made of the setting {name}: "
            "make it an int, a float, a str or a Sequence[int]"
        )
    read, metavar = READERS[declared.type]
    defaults = [option_value(declared.default)]
    for title, section in SECTIONS.items():
        if name in section.defaults:
            defaults.append(f"{title}: {option_value(section.defaults[name])}")
    meaning += f" ({'; '.join(defaults)})"
    parser.add_argument(
        option_name(name),
        type=reader_within(allowed, read),
        metavar=metavar,
        help=meaning.replace("%", "%%"),
    )


def reader_within(allowed: Range, read: Callable[[str], Any]) -> Callable[[str], Any]:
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
        prog=command_as_started(),
        usage="%(prog)s [SECTION ...] [options]\n"
        "       %(prog)s code [NAME ...] [--bare] [--format F] [-o FILE]\n"
        "       %(prog)s update PATH ... [--accept] [--jobs N]\n"
        "       %(prog)s check PATH ... [--strict] [--jobs N]",
        description=DESCRIPTION.format("\n".join(sections)),
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,  # a later option could make a stored abbreviation ambiguous
        add_help=False,
    )
    add = result.add_argument
    add("words", nargs="*", help=argparse.SUPPRESS)
    for name in SETTINGS:
        add_setting(result, name)
    add("--loss", action="append", metavar="L", help=LOSS_HELP)
    add("--format", choices=FORMATS, metavar="F", help=FORMAT_HELP)
    add("--decimal-comma", action="store_true", help="write 0,7579 for 0.7579")
    part = reader_within(INTEGER, int)
    add("--part", type=part, metavar="N", help="only the section's Nth table or panel")
    add("--bare", action="store_true", help="no sentences or title; of code, no helpers")
    add("--accept", action="store_true", help="update: write the numbers it asks about")
    add("--strict", action="store_true", help="check: fail if a mark was passed over")
    add("--id", metavar="NAME", help="in a marker: the name by which a value chooses it")
    add("-o", "--output", metavar="FILE", help="write to this file; - is stdout")
    jobs = reader_within(whole(1, 1000), int)
    add("--jobs", type=jobs, default=cores(), metavar="N", help="processes (the cores)")
    add("--version", action="store_true", help="show the version")
    add("-h", "--help", action="store_true", help="show this help")
    return result


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    refuse_pasted_dashes(arguments)
    joined: list[str] = []
    for word in arguments:  # argparse would take a value such as -0,5 for an option
        if joined and joined[-1] in SETTING_OPTIONS:
            joined[-1] += "=" + word
        else:
            joined.append(word)
        if re.fullmatch(r"(-o=?|--[a-z-]+=)--", joined[-1]):  # argparse would drop it
            raise UsageError(
                f"argument {joined[-1].rstrip('-=')}: expected a value, not --"
            )
    return parser().parse_intermixed_args(joined)


def words_to_record(arguments: Sequence[str]) -> str:
    """Those that say what is drawn. They stay as typed, so that a search finds them.

    >>> words_to_record("trace --step 0,3 -o a.svg --format=svg --bare".split())
    'trace --step 0,3 --bare'
    """
    others = Parser(allow_abbrev=False, add_help=False)
    others.add_argument("-o", "--output", "--format", "--jobs")
    return shlex.join(others.parse_known_args(arguments)[1])


def options_given(options: argparse.Namespace) -> dict[str, Any]:
    """Those that do not have their default."""
    default = parser().get_default
    return {name: v for name, v in vars(options).items() if v is not default(name)}
