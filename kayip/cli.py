"""The command: the order of its steps, and how it ends.

`experiments.py` tells the whole way from a command to its tables.
"""

import argparse
import errno
import io
import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import closing
from typing import Optional

from . import __version__
from .command import files, homework
from .command.endings import format_to_write
from .command.interpret import notes_paths, request_from
from .command.messages import UsageError, say, say_notes
from .command.options import NOTES_COMMANDS, parse, parser, words_to_record
from .command.supervisor import train_with_progress
from .command.workers import interrupts_held
from .library.exceptions import DivergenceError, LossError
from .library.upside_down import upside_down_notes
from .notes.blocks.svg_writer import svg_file
from .report.document import PartError, make_exhibits, write_document
from .report.excerpt import Excerpt, write_excerpt

STDOUT = "-"  # as a file's name


def main(arguments: Optional[Sequence[str]] = None) -> int:
    """Run the command, and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # the same bytes on every system
        sys.stdout.reconfigure(encoding="utf-8", errors="surrogateescape", newline="\n")
    if isinstance(sys.stderr, io.TextIOWrapper) and not sys.stderr.isatty():
        sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        status = run_command(sys.argv[1:] if arguments is None else arguments)
        print(end="", flush=True)
        return status
    except KeyboardInterrupt:
        return 130
    except (UsageError, LossError, PartError) as error:
        say(error)
        return 2
    except DivergenceError as error:
        say(error)
        return 1
    except OSError as error:
        # Python flushes stdout once more at exit, and would report the failure again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if is_closed_pipe(error):
            return 141
        say(error)
        return 2


def is_closed_pipe(error: OSError) -> bool:
    """Windows says EINVAL, and Wine can say EBADF in the middle of a long write."""
    as_on_windows = sys.platform == "win32" and error.errno in (errno.EINVAL, errno.EBADF)
    return isinstance(error, BrokenPipeError) or as_on_windows


def run_command(arguments: Sequence[str]) -> int:
    options = parse(arguments)
    to_stdout = options.output in (None, STDOUT) or options.help or options.version
    if sys.stdout is None and to_stdout:
        raise UsageError("standard output is closed")
    if options.help:
        print(parser().format_help(), end="")
    elif options.version:
        print(f"kayip {__version__}")
    elif options.words and options.words[0] in NOTES_COMMANDS:
        with interrupts_held():
            from .notes import check_and_update  # only now, so tables start sooner
        paths = notes_paths(options)
        if options.words[0] == "update":
            return check_and_update.update(paths, options.jobs, options.accept)
        return check_and_update.check(paths, options.jobs, options.strict)
    else:
        show(options, arguments)
    return 0


def show(options: argparse.Namespace, arguments: Sequence[str]) -> None:
    """Tables, a figure or code, on stdout or in the file that `-o` names."""
    if options.id is not None:
        raise UsageError("--id is for a marker in course notes")
    path = None if options.output == STDOUT else options.output
    request = request_from(options, default_format=format_to_write(path or ""))
    addresses = homework.addresses_in(options.loss or [])
    if path is not None:
        files.check_writable(path)
        with interrupts_held():
            from .notes.overwriting import refuse_to_overwrite  # as above
        refuse_to_overwrite(path, request)
    notes: list[str] = []
    if isinstance(request, Excerpt):
        deliver([write_excerpt(request)], path)
    else:
        say_notes(homework.handout_notes(addresses))
        for named in request.losses:  # now, since the training may be long or diverge
            say_notes(upside_down_notes(named.name, named.loss))
        results = train_with_progress(
            request.experiments(), options.jobs, addresses, for_stdout=not path
        )
        with closing(results):
            exhibits = make_exhibits(request, results, notes.append)
            pieces: Iterable[str] = write_document(request, exhibits)
            if request.format == "svg":  # a record may not name a student's file
                record = None if addresses else words_to_record(arguments)
                pieces = [svg_file("".join(pieces), record)]
            deliver(pieces, path)
    say_notes(notes)


def deliver(pieces: Iterable[str], path: Optional[str]) -> None:
    if path:
        files.write(path, "".join(pieces))
    else:
        for piece in pieces:
            print(piece, end="", flush=True)
