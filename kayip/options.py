"""The command's arguments: what they are, and how they are read."""

import argparse
import os
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Callable, NoReturn

from .errors import UsageError
from .report.request import FORMATS, Request
from .report.sections import LESSON, SECTIONS
from .settings import RANGES, Range, Settings, whole

DESCRIPTION = """\
Print the tables of the Turkish lesson on loss functions.

sections (the first three by default):
  gradients  what each loss sends back for the same error
  compare    the same network under two losses
  trace      loss, accuracy and caught suspects along the way
  repeat     the two losses over 30 initialisations
  history    every epoch of every run
  data       the subscriber table

commands for Markdown or LaTeX notes, in which blocks are marked by the lines
<!-- kayip ARGUMENTS --> and <!-- /kayip -->, or % kayip ARGUMENTS and % /kayip:
  update     fill or refresh the blocks
  check      write nothing, and exit with 1 if a block is stale"""
EXAMPLES = """\
examples:
  python -m kayip
  python -m kayip compare --output-bias 6
  python -m kayip trace --step 3 --epochs 5,20,60
  python -m kayip trace --format svg -o trace.svg
  python -m kayip history --format csv --decimal-comma -o history.csv
  python -m kayip check notes.md"""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def number(text: str) -> float:
    return float(text.replace(",", "."))


def integers(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split(",")))


SETTINGS: dict[str, tuple[Callable[[str], Any], str, str]] = {
    "seed": (int, "N", f"seed of table, split and weights ({Settings.seed})"),
    "step": (number, "X", f"learning step ({Settings.step})"),
    "epochs": (integers, "N,N", "epochs to report (25,100; trace: 10,25,50,100,200)"),
    "runs": (int, "N", f"initialisations ({Settings.runs}; repeat: 30)"),
    "hidden": (integers, "N,N", f"widths of the hidden layers ({Settings.hidden[0]})"),
    "rows": (int, "N", f"training rows used ({Settings.rows})"),
    "threshold": (number, "X", f"outputs above it are flagged ({Settings.threshold})"),
    "output_bias": (number, "X", "the output unit's initial bias (0)"),
}
FLAGS = {"--" + name.replace("_", "-"): name for name in SETTINGS}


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
    result = Parser(
        usage="python -m kayip [SECTION ...] [options]\n"
        "       python -m kayip update|check FILE ... [--jobs N]",
        description=DESCRIPTION,
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,  # a later option could make a stored abbreviation ambiguous
        add_help=False,
    )
    add = result.add_argument
    add("words", nargs="*", help=argparse.SUPPRESS)
    for flag, name in FLAGS.items():
        read, metavar, meaning = SETTINGS[name]
        add(flag, type=checked(read, RANGES[name]), metavar=metavar, help=meaning)
    add("--format", choices=FORMATS, metavar="F", help=f"{', '.join(FORMATS)} (text)")
    add("--decimal-comma", action="store_true", help="write 0,7579 for 0.7579")
    add("-o", "--output", metavar="FILE", help="write to this file, in UTF-8")
    jobs, cores = checked(int, whole(1, 1000)), os.cpu_count() or 1
    add("--jobs", type=jobs, default=cores, metavar="N", help="processes (the cores)")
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
    return parser().parse_intermixed_args(joined)


def request(options: argparse.Namespace, default_format: str = "text") -> Request:
    sections = tuple(dict.fromkeys(options.words)) or LESSON
    for name in sections:
        if name not in SECTIONS:
            raise UsageError(f"no section {name!r}: choose from {', '.join(SECTIONS)}")
    drawn = [name for name in SECTIONS if SECTIONS[name].figure]
    if options.format == "svg" and (len(sections) > 1 or sections[0] not in drawn):
        raise UsageError(
            f"--format svg draws one section: name one of {', '.join(drawn)}"
        )
    given = vars(options)
    changes = tuple((name, given[name]) for name in SETTINGS if given[name] is not None)
    return Request(
        sections, changes, options.format or default_format, options.decimal_comma
    )


def notes_files(options: argparse.Namespace) -> list[str]:
    command, *paths = map(str, options.words)
    if not paths:
        raise UsageError(f"{command} needs a file: python -m kayip {command} FILE ...")
    for name, value in vars(options).items():
        if name not in ("words", "jobs") and value is not parser().get_default(name):
            raise UsageError(f"{command} takes only --jobs: settings go in the markers")
    return paths
