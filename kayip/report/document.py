"""Results put together as the document that a request asked for."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from typing import Any, Callable, Optional, TypeVar, Union

from ..experiments import Results
from ..losses import FLOOR
from ..settings import about
from .drawing.figure import Figure, Panel
from .drawing.svg import svg
from .formats import PAGE_END, PAGE_START, TABLES
from .latex import missing_letters
from .request import DRAWINGS, Request
from .sections import SECTIONS
from .table import Table
from .words import Fact, Notation, Number, Phrase, Words, abridged

Exhibit = Union[Table, Figure]  # anything that a document shows
Part = TypeVar("Part", Table, Panel)


class PartError(ValueError):
    """`--part` is past the section's tables or panels."""


def make_exhibits(
    request: Request, results: Iterable[Results[Any]], warn: Callable[[str], None]
) -> Iterator[Exhibit]:
    """The tables and figures, each as soon as its section's results have come."""
    if request.format in ("latex", "tikz"):
        for named in request.losses:
            if letters := " ".join(missing_letters(named.name)):
                warn(f"pdfLaTeX lacks {letters} in {named.name}: rename that loss")
    for name, found in zip(request.sections, results):
        if found.error:
            raise found.error
        tables = section_tables(request, name, found)
        figure = section_figure(request, name, found)
        panels = figure.panels if figure else []
        if any(t.floored for t in tables) or any(p.floored for p in panels):
            warn(f"the {FLOOR} floor on probabilities lowered a cross-entropy loss")
        yield from tables
        if figure:
            yield figure


def section_tables(request: Request, name: str, found: Results[Any]) -> list[Table]:
    if request.format in DRAWINGS:
        return []
    tables = SECTIONS[name].make_tables(found)
    if request.part is not None:
        table = chosen_part(tables, request.part, f"{name} has no table")
        stands_first = table.above[1:] if "" in table.above[:1] else table.above
        tables = [table._replace(above=stands_first)]
    if request.bare:
        tables = [table._replace(above=(), below=()) for table in tables]
    return tables


def section_figure(request: Request, name: str, found: Results[Any]) -> Optional[Figure]:
    draw = SECTIONS[name].figure
    if not draw or not request.has_figures():
        return None
    figure = draw(found)._replace(subtitle=subtitle(request, [name]), bare=request.bare)
    if request.part is not None:
        panel = chosen_part(figure.panels, request.part, f"{name} has no panel")
        figure = figure._replace(panels=[panel], columns=1)
    return figure


def chosen_part(parts: Sequence[Part], number: int, complaint: str) -> Part:
    if not 1 <= number <= len(parts):
        names = ", ".join(f"{n} ({part.name})" for n, part in enumerate(parts, 1))
        raise PartError(f"{complaint} {number}: --part takes {names}")
    return parts[number - 1]


def subtitle(request: Request, sections: Sequence[str]) -> Words:
    """The settings that differ from the lesson's."""
    facts: dict[str, Fact] = {}
    clauses = {}
    for name in sections:
        for key, value in request.differences(name).items():
            if isinstance(value, tuple):
                value = ", ".join(abridged(value, most=8))
            facts[key] = value if isinstance(value, str) else Number(value, digits=None)
            word = about(key)["turkish"]
            # A count comes first: "koşum 10" would be the tenth run.
            is_count = key in ("runs", "rows")
            clauses[key] = f"{{{key}}} {word}" if is_count else f"{word} {{{key}}}"
    return (
        Phrase(f"dersten farklı: {'; '.join(clauses.values())}", facts) if facts else ""
    )


def html_body(
    request: Request,
    exhibits: Iterable[Exhibit],
    write_figure: Callable[[Figure, bool], str] = svg,
) -> str:
    pieces = []
    if (words := subtitle(request, request.sections)) and not request.bare:
        pieces.append(f"<p>{escape(Notation(request.comma).write(words))}</p>\n")
    for exhibit in exhibits:
        if isinstance(exhibit, Table):
            pieces.append(TABLES["html"](exhibit, request.comma))
        else:
            pieces.append(write_figure(exhibit, request.comma))
    return "".join(pieces)


def write_exhibit(request: Request, exhibit: Exhibit) -> str:
    if isinstance(exhibit, Table):
        return TABLES[request.format](exhibit, request.comma)
    return DRAWINGS[request.format](exhibit, request.comma)


def write_document(request: Request, exhibits: Iterable[Exhibit]) -> Iterator[str]:
    """Text comes a table at a time. Other formats come whole or not at all."""
    if request.format == "html":
        yield PAGE_START + html_body(request, exhibits) + PAGE_END
        return
    pieces = (write_exhibit(request, exhibit) for exhibit in exhibits)
    if request.format == "text" and not request.bare:  # sentences part the tables
        yield from pieces
    elif request.format == "csv" and request.comma:
        yield "\ufeff" + "\n".join(pieces)  # the BOM tells a spreadsheet it is UTF-8
    else:
        yield "\n".join(pieces)
