"""The command: what it does with its arguments, and how it ends."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from typing import Optional

from . import __version__, files, notes
from .checks import DivergenceError
from .errors import UsageError
from .options import notes_files, parse, parser, request
from .running import Runner


def main(arguments: Optional[Sequence[str]] = None) -> int:
    """Run the command, and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # the same bytes on every system
        sys.stdout.reconfigure(encoding="utf-8", errors="surrogateescape", newline="\n")
    try:
        status = command(sys.argv[1:] if arguments is None else arguments)
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        return 130
    except DivergenceError as error:
        print(f"kayip: {error}", file=sys.stderr)
        return 1
    except UsageError as error:
        print(f"kayip: {error}", file=sys.stderr)
        return 2
    except OSError as error:
        # Python flushes stdout once more at exit, and would report the failure again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if isinstance(error, BrokenPipeError):
            return 141
        print(f"kayip: {error}", file=sys.stderr)
        return 2


def command(arguments: Sequence[str]) -> int:
    options = parse(arguments)
    if options.help:
        print(parser().format_help(), end="")
    elif options.version:
        print(f"kayip {__version__}")
    elif options.words[:1] == ["update"]:
        return notes.update(notes_files(options), options.jobs)
    elif options.words[:1] == ["check"]:
        return notes.check(notes_files(options), options.jobs)
    else:
        show(options)
    return 0


def show(options: argparse.Namespace) -> None:
    wanted = request(options)
    runner = Runner([wanted], options.jobs, to_stdout=options.output is None)
    if options.output is None:
        for piece in runner.render(wanted):
            print(piece, end="", flush=True)
    else:
        files.check_writable(options.output)
        files.write(options.output, "".join(runner.render(wanted)))
    runner.finish()
