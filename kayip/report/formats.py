"""Tables written out: one small function for each format."""

import io
import re
from csv import writer
from html import escape

from .table import Column, Table, cells, decimals, sentences

ASCII = str.maketrans("çğıöşüÇĞİÖŞÜ–−", "cgiosuCGIOSU--") | {ord("→"): "->"}
LATEX = str.maketrans(
    {c: "\\" + c for c in "#$%&_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\~{}", "^": r"\^{}", "<": "$<$", ">": "$>$"}
    | {"→": r"$\rightarrow$", "–": "--", "−": "$-$", "-": "$-$"}
    | {"|": "$|$", '"': "''", "[": "{[}", "*": "{*}"}  # `\\` would take a [ or a *
    | {"=": "$=$"}  # outside math mode, Turkish babel takes the space before it
)
PAGE = """\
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


def aligned(table: Table, grid: list[list[str]], least: list[int]) -> list[list[str]]:
    """The grid with each column padded to one width: words left, numbers right."""
    widths = [max(n, *map(len, column)) for n, column in zip(least, zip(*grid))]

    def pad(cell: str, column: Column, width: int) -> str:
        return cell.ljust(width) if column.digits is None else cell.rjust(width)

    return [list(map(pad, row, table.columns, widths)) for row in grid]


def text(table: Table, comma: bool) -> str:
    """The lesson's own layout, in ASCII."""
    grid = [[c.short or c.title for c in table.columns], *cells(table, comma)]
    rows = aligned(table, grid, [column.width for column in table.columns])
    lines = [*table.above, *(" ".join(row).rstrip() for row in rows), *table.below]
    return decimals("\n".join(lines), comma).translate(ASCII) + "\n"


def markdown(table: Table, comma: bool) -> str:
    """A pipe table between paragraphs."""

    def safe(words: str) -> str:
        return re.sub(r"[\\`*_|<>\[\]&$~]", r"\\\g<0>", words)

    grid = [[column.title for column in table.columns], *cells(table, comma)]
    head, *body = aligned(
        table, [list(map(safe, row)) for row in grid], [3] * len(grid[0])
    )
    rule = [
        "-" * (len(title) - 1) + ("-" if column.digits is None else ":")
        for title, column in zip(head, table.columns)
    ]
    pipes = "\n".join(f"| {' | '.join(row)} |" for row in (head, rule, *body))
    above, below = sentences(table.above, comma), sentences(table.below, comma)
    return "\n\n".join([*map(safe, above), pipes, *map(safe, below)]) + "\n"


def latex(table: Table, comma: bool) -> str:
    """A fragment for A4. Numbers stay out of math mode, which spaces out a comma."""
    dense = sum(column.digits == 4 for column in table.columns) > 7  # four losses or more
    long, wide = len(table.rows) > 25, len(table.columns) > 9 or dense
    packages = ["graphicx"] * wide + ["longtable"] * long
    kind = "longtable" if long else "tabular"
    titles = [column.title.translate(LATEX) for column in table.columns]
    if wide:  # headings on their sides; otherwise on two lines
        head = [[rf"\rotatebox{{90}}{{{title}\,}}" for title in titles]]
    else:
        head = [[title.rpartition(" ")[part] for title in titles] for part in (0, 2)]
    body = [[cell.translate(LATEX) for cell in row] for row in cells(table, comma)]
    sides = "".join("l" if column.digits is None else "r" for column in table.columns)

    def rows(grid: list[list[str]]) -> list[str]:
        return [" & ".join(row) + r" \\" for row in grid if any(row)]

    def paragraphs(lines: list[str], end: str) -> list[str]:
        return [line.translate(LATEX) + end for line in lines]

    lines = [
        *(rf"% needs \usepackage{{{package}}}" for package in packages),
        r"\begin{flushleft}",
        *paragraphs(sentences(table.above, comma), r"\par\nopagebreak\smallskip"),
        (r"{\footnotesize" if wide else r"{\small")
        + rf"\setlength{{\tabcolsep}}{{{3 if dense else 5}pt}}",
        rf"\begin{{{kind}}}{'[l]' * long}{{{sides}}}",
        r"\hline",
        *rows(head),
        r"\hline" + r"\endhead" * long,
        *rows(body),
        r"\hline",
        rf"\end{{{kind}}}\par}}\medskip",
        *paragraphs(sentences(table.below, comma), r"\par\smallskip"),
        r"\end{flushleft}",
    ]
    return "\n".join(lines) + "\n"


def html(table: Table, comma: bool) -> str:
    """Part of `PAGE`. Each cell has its own style, so that a paste keeps it."""
    sides = ["left" if column.digits is None else "right" for column in table.columns]
    styles = [f'style="text-align:{side};padding:2px 8px"' for side in sides]

    def row(tag: str, words: list[str]) -> str:
        tagged = (f"<{tag} {s}>{escape(w)}</{tag}>" for w, s in zip(words, styles))
        return f"<tr>{''.join(tagged)}</tr>"

    lines = [
        *(f"<p>{escape(line)}</p>" for line in sentences(table.above, comma)),
        '<table style="border-collapse:collapse">',
        f"<thead>{row('th', [column.title for column in table.columns])}</thead>",
        *(row("td", words) for words in cells(table, comma)),
        "</table>",
        *(f"<p>{escape(line)}</p>" for line in sentences(table.below, comma)),
    ]
    return "\n".join(lines) + "\n"


def csv(table: Table, comma: bool) -> str:
    """Headings and rows only. A ' keeps a spreadsheet from running a name."""
    out = io.StringIO()
    grid = [[column.title for column in table.columns], *cells(table, comma)]
    grid = [[re.sub(r"^(?= *[=+@-])(?!-[\d.,]+$)", "'", c) for c in row] for row in grid]
    writer(out, delimiter=";" if comma else ",", lineterminator="\n").writerows(grid)
    return out.getvalue()


TABLES = {"text": text, "markdown": markdown, "latex": latex, "html": html, "csv": csv}
