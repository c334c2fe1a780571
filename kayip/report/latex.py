"""Text and tables for pdfLaTeX with Turkish babel."""

import re
from collections.abc import Sequence
from unicodedata import normalize

from .table import Table, paragraphs
from .words import Notation, Words

ESCAPES = str.maketrans(
    {c: "\\" + c for c in "#$%&_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\~{}", "^": r"\^{}", "<": "$<$", ">": "$>$"}
    | {"→": r"$\rightarrow$", "–": "--", "−": "$-$"}
    | {"|": "$|$", '"': "''", "[": "{[}", "*": "{*}"}  # `\\` would take a [ or a *
    | {"=": "$=$"}  # outside math mode, Turkish babel takes the space before it
)
# With no font package, pdfLaTeX has these letters, and Latin ones with these accents.
LETTERS = "ıßæÆøØœŒłŁ→–−"
ACCENTS = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327"


def escape_latex(text: str) -> str:
    r"""So that it prints as it was typed.

    >>> print(escape_latex("a--b.py:L_1"))
    a-{}-b.py\string:L\_1
    """
    pieces = re.split("(?<=-)(?=-)", text)  # two hyphens would join into a dash
    text = "{}".join(piece.translate(ESCAPES) for piece in pieces)
    # Turkish babel puts a space before these two, which is right only in a sentence.
    return re.sub(r"!|:(?=\S)", r"\\string\g<0>", text)


def missing_letters(text: str) -> list[str]:
    """Those that pdfLaTeX would stop at.

    >>> missing_letters("Ödev_λ2")
    ['λ']
    """

    def is_there(letter: str) -> bool:
        unaccented = normalize("NFD", letter).rstrip(ACCENTS)
        is_latin = "\xc0" <= letter <= "\u017f" and unaccented.isascii()
        return letter.isascii() or is_latin or letter in LETTERS

    return [letter for letter in dict.fromkeys(text) if not is_there(letter)]


def latex(table: Table, comma: bool) -> str:
    """A fragment for A4. Numbers stay out of math mode, which spaces out a comma."""
    notation = Notation(comma, minus="−")
    dense = sum(column.digits == 4 for column in table.columns) > 7  # four losses or more
    wide = len(table.columns) > 9 or dense
    long = len(table.rows) > 25
    kind = "longtable" if long else "tabular"
    sides = "".join("l" if column.digits is None else "r" for column in table.columns)
    titles = list(map(escape_latex, table.titles(notation)))
    if wide:  # headings on their sides; otherwise on two lines
        head = [[rf"\rotatebox{{90}}{{{title}\,}}" for title in titles]]
    else:
        head = [[title.rpartition(" ")[part] for title in titles] for part in (0, 2)]
    body = [list(map(escape_latex, row)) for row in table.cells(notation)]

    def rows(grid: list[list[str]]) -> list[str]:
        return [" & ".join(row) + r" \\" for row in grid if any(row)]

    def prose(lines: Sequence[Words], end: str) -> list[str]:
        return [escape_latex(line) + end for line in paragraphs(lines, notation)]

    packages = {"graphicx": wide, "longtable": long}
    size = r"\footnotesize" if wide else r"\small"
    lines = [
        *(rf"% needs \usepackage{{{name}}}" for name in packages if packages[name]),
        r"\begin{flushleft}",
        *prose(table.above, r"\par\nopagebreak\smallskip"),
        rf"{{{size}\setlength{{\tabcolsep}}{{{3 if dense else 5}pt}}",
        rf"\begin{{{kind}}}{'[l]' if long else ''}{{{sides}}}",
        r"\hline",
        *rows(head),
        r"\hline\endhead" if long else r"\hline",
        *rows(body),
        r"\hline",
        rf"\end{{{kind}}}\par}}\medskip",
        *prose(table.below, r"\par\smallskip"),
        r"\end{flushleft}",
    ]
    return "\n".join(lines) + "\n"
