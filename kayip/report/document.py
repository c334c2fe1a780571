"""Results put together as the document that a request asked for."""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from typing import Any, Union

from ..experiments import Floored, Results
from ..losses import FLOOR
from ..settings import SETTINGS
from .drawing.figure import Figure
from .formats import PAGE, TABLES
from .request import DRAWINGS, Request
from .sections import SECTIONS
from .table import Table, abridged, decimals

Part = Union[Table, Figure]


class Note(UserWarning):
    """Something to know about a result. The command prints it once, at the end."""


def spoken(value: Any) -> str:
    """A setting's value in a sentence.

    >>> spoken(6.0), spoken((25, 100)), spoken(tuple(range(1, 21)))
    ('6', '25, 100', '1, 2, 3, ..., 20')
    """
    if not isinstance(value, tuple):
        return str(value).removesuffix(".0")
    return ", ".join(abridged(value, most=8))


def subtitle(request: Request, sections: Sequence[str]) -> str:
    changed = {k: v for name in sections for k, v in request.differences(name).items()}
    words = [f"{SETTINGS[k].metadata['turkish']} {spoken(v)}" for k, v in changed.items()]
    return f"dersten farklı: {'; '.join(words)}" if words else ""


def numbers(part: Part) -> Iterator[object]:
    if isinstance(part, Table):
        return (cell for row in part.rows for cell in row)
    lines = (line for column in part.columns for panel in column for line in panel.lines)
    return (y for line in lines for _, y in line.joined)


def parts(request: Request, results: Iterable[Results]) -> Iterator[Part]:
    """The tables and figures, each as soon as its section's results have come."""
    for name, found in zip(request.sections, results):
        if found.error:
            raise found.error
        section = SECTIONS[name]
        made: list[Part] = [] if request.format in DRAWINGS else [*section.tables(found)]
        if section.figure and request.draws():
            record = request.arguments(name) if request.format in DRAWINGS else ""
            figure = section.figure(found)._replace(subtitle=subtitle(request, [name]))
            made.append(figure._replace(arguments=record))
        if any(isinstance(n, Floored) for part in made for n in numbers(part)):
            note = f"the {FLOOR} floor on probabilities lowered a cross-entropy loss"
            warnings.warn(note, Note, stacklevel=2)
        yield from made


def written(request: Request, part: Part) -> str:
    if isinstance(part, Table):
        return TABLES[request.format](part, request.comma)
    return DRAWINGS.get(request.format, DRAWINGS["svg"])(part, request.comma)


def html_body(request: Request, made: Iterable[Part]) -> str:
    words = decimals(subtitle(request, request.sections), request.comma)
    opening = f"<p>{escape(words)}</p>\n" if words else ""
    return opening + "".join(written(request, part) for part in made)


def document(request: Request, made: Iterable[Part]) -> Iterator[str]:
    """Text comes a table at a time. Other formats come whole or not at all."""
    pieces = (written(request, part) for part in made)
    if request.format == "text":
        yield from pieces
    elif request.format == "html":
        yield PAGE + html_body(request, made) + "</body>\n</html>\n"
    elif request.format == "csv" and request.comma:
        yield "\ufeff" + "\n".join(pieces)  # the BOM tells a spreadsheet it is UTF-8
    else:
        yield "\n".join(pieces)
