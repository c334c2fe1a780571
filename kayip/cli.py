"""The command: the order of its steps, and how it ends."""

import argparse
import io
import os
import sys
import warnings
from collections.abc import Sequence
from contextlib import closing
from typing import Optional

from . import __version__
from .command import files
from .command.errors import UsageError, say
from .command.options import format_by_name, notes_files, parse, parser, request
from .command.running import carried_out
from .command.workers import interrupts_held
from .library.errors import DivergenceError, LossError
from .report.document import Note, document, parts


def main(arguments: Optional[Sequence[str]] = None) -> int:
    """Run the command, and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # the same bytes on every system
        sys.stdout.reconfigure(encoding="utf-8", errors="surrogateescape", newline="\n")
    try:
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", Note)
            status = command(parse(sys.argv[1:] if arguments is None else arguments))
        print(end="", flush=True)
        for note in dict.fromkeys(str(w.message) for w in caught if w.category is Note):
            say(f"note: {note}")
        return status
    except KeyboardInterrupt:
        return 130
    except (UsageError, LossError) as error:
        say(error)
        return 2
    except DivergenceError as error:
        say(error)
        return 1
    except OSError as error:
        # Python flushes stdout once more at exit, and would report the failure again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if isinstance(error, BrokenPipeError):
            return 141
        say(error)
        return 2


def command(options: argparse.Namespace) -> int:
    if sys.stdout is None and (options.output is None or options.help or options.version):
        raise UsageError("standard output is closed")
    if options.help:
        print(parser().format_help(), end="")
    elif options.version:
        print(f"kayip {__version__}")
    elif options.words[:1] in (["update"], ["check"]):
        with interrupts_held():
            from .notes import (
                commands as notes,  # only now, so that the tables start sooner
            )
        run = notes.update if options.words[0] == "update" else notes.check
        return run(notes_files(options), options.jobs)
    else:
        show(options)
    return 0


def show(options: argparse.Namespace) -> None:
    wanted, path = request(options), options.output
    if path is not None:
        files.check_writable(path)
    with closing(carried_out(wanted.experiments(), options.jobs, not path)) as results:
        pieces = document(wanted, parts(wanted, results))
        if path:
            files.write(path, "".join(pieces))
            if not options.format and (meant := format_by_name(path)):
                say(f"note: {path} holds plain text: for {meant}, add --format {meant}")
        else:
            for piece in pieces:
                print(piece, end="", flush=True)
