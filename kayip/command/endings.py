"""What the name of an output file promises."""

import os

from .messages import UsageError

FORMAT_BY_ENDING = {
    **dict.fromkeys([".md", ".markdown", ".qmd", ".rmd"], "markdown"),
    **dict.fromkeys([".tex", ".latex"], "latex"),
    **dict.fromkeys([".html", ".htm"], "html"),
    **{".csv": "csv", ".svg": "svg", ".tikz": "tikz"},
}
PICTURES = [".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".eps"]
DOCUMENTS = [".doc", ".docx", ".odt", ".rtf", ".epub", ".ppt", ".pptx", ".odp", ".ipynb"]
SPREADSHEETS = [".xls", ".xlsx", ".ods"]
ADVICE_BY_ENDING = {  # for the kinds of file that kayip cannot write
    **dict.fromkeys(PICTURES, "write a .svg file, and convert it with rsvg-convert"),
    **dict.fromkeys(DOCUMENTS, "write a .md file, and convert it with pandoc"),
    **dict.fromkeys(SPREADSHEETS, "write a .csv file, and open that"),
    ".pdf": "write a .html file, and print it to PDF from a browser",
}


def ending_of(path: str) -> str:
    return os.path.splitext(path)[1].lower()


def format_for(path: str) -> str:
    """Raise if the name promises what no format gives.

    >>> format_for("ders.Rmd"), format_for("tablo.txt"), format_for("tablo")
    ('markdown', 'text', 'text')
    """
    ending = ending_of(path)
    if advice := ADVICE_BY_ENDING.get(ending):
        raise UsageError(f"cannot write {path}: kayip makes no {ending} file: {advice}")
    return FORMAT_BY_ENDING.get(ending, "text")
