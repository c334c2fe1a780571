"""Tables written out: one small function for each format."""

import re
from html import escape

from .latex import latex
from .table import Column, Table, paragraphs
from .words import Notation

ASCII = str.maketrans("çğıöşüÇĞİÖŞÜ–−", "cgiosuCGIOSU--") | {ord("→"): "->"}
PAGE_START = """\
<!DOCTYPE html>
<html lang="tr">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Kayıp Fonksiyonları</title>
<style>
body { font: 20px/1.4 Arial, sans-serif; color: black; background: white }
body { max-width: 1120px; margin: 1em auto; padding: 0 1em }
th { vertical-align: bottom; border-bottom: 2px solid }
td { white-space: nowrap; border-bottom: 1px solid #ddd }
svg { display: block; margin: 1.5em 0 }
@media print { body { font-size: 9pt } }
</style>
</head>
<body>
<h1>Kayıp Fonksiyonları</h1>
"""
PAGE_END = "</body>\n</html>\n"


def aligned(table: Table, grid: list[list[str]], least: list[int]) -> list[list[str]]:
    """The grid with each column padded to one width: words left, numbers right."""
    widths = [max(n, *map(len, column)) for n, column in zip(least, zip(*grid))]

    def pad(cell: str, column: Column, width: int) -> str:
        return cell.ljust(width) if column.digits is None else cell.rjust(width)

    return [list(map(pad, row, table.columns, widths)) for row in grid]


def text(table: Table, comma: bool) -> str:
    """The lesson's own layout, in ASCII."""
    notation = Notation(comma)
    grid = [table.short_titles(notation), *table.cells(notation)]
    rows = aligned(table, grid, [column.width for column in table.columns])
    lines = [
        *map(notation.write, table.above),
        *(" ".join(row).rstrip() for row in rows),
        *map(notation.write, table.below),
    ]
    return "\n".join(lines).translate(ASCII) + "\n"


def escape_markdown(words: str) -> str:
    return re.sub(r"[\\`*_|<>\[\]&$~]", r"\\\g<0>", words)


def markdown_sentence(words: str) -> str:
    """pandoc makes a PDF through pdfLaTeX, which stops at a real minus sign."""
    return escape_markdown(words).replace("−", "-")


def markdown(table: Table, comma: bool) -> str:
    """A pipe table between paragraphs."""
    notation = Notation(comma)
    grid = [table.titles(notation), *table.cells(notation)]
    grid = [list(map(escape_markdown, row)) for row in grid]
    head, *body = aligned(table, grid, [3] * len(table.columns))
    rule = [
        "-" * (len(title) - 1) + ("-" if column.digits is None else ":")
        for title, column in zip(head, table.columns)
    ]
    pieces = [
        *map(markdown_sentence, paragraphs(table.above, notation)),
        "\n".join(f"| {' | '.join(row)} |" for row in (head, rule, *body)),
        *map(markdown_sentence, paragraphs(table.below, notation)),
    ]
    return "\n\n".join(pieces) + "\n"


def html(table: Table, comma: bool) -> str:
    """Part of a page. Each cell has its own style, so that a paste keeps it."""
    notation = Notation(comma)
    sides = ["left" if column.digits is None else "right" for column in table.columns]
    styles = [f'style="text-align:{side};padding:2px 8px"' for side in sides]

    def row(tag: str, words: list[str]) -> str:
        tagged = (f"<{tag} {s}>{escape(w)}</{tag}>" for w, s in zip(words, styles))
        return f"<tr>{''.join(tagged)}</tr>"

    lines = [
        *(f"<p>{escape(line)}</p>" for line in paragraphs(table.above, notation)),
        '<table style="border-collapse:collapse">',
        f"<thead>{row('th', table.titles(notation))}</thead>",
        *(row("td", words) for words in table.cells(notation)),
        "</table>",
        *(f"<p>{escape(line)}</p>" for line in paragraphs(table.below, notation)),
    ]
    return "\n".join(lines) + "\n"


def escape_formula(cell: str) -> str:
    """A ' keeps a spreadsheet from running a name."""
    is_formula = re.match(r" *[=+@-]", cell) and not re.fullmatch(r"-[\d.,]+", cell)
    return f"'{cell}" if is_formula else cell


def csv_cell(cell: str, separator: str) -> str:
    """A comma is quoted even between semicolons: LibreOffice splits at both."""
    cell = escape_formula(cell)
    if any(sign in cell for sign in (separator, ",", '"')):
        return '"' + cell.replace('"', '""') + '"'
    return cell


def csv(table: Table, comma: bool) -> str:
    """Headings and rows only."""
    notation, separator = Notation(comma), ";" if comma else ","
    rows = table.titles(notation), *table.cells(notation)
    lines = (separator.join(csv_cell(cell, separator) for cell in row) for row in rows)
    return "".join(f"{line}\n" for line in lines)


TABLES = {"text": text, "markdown": markdown, "latex": latex, "html": html, "csv": csv}
