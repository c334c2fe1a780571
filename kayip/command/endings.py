"""What a file's ending means: to `-o`, and to `update` and `check`."""

import os

from .messages import UsageError

FORMAT_BY_ENDING = {
    **dict.fromkeys([".md", ".markdown", ".mkd", ".qmd", ".rmd"], "markdown"),
    **dict.fromkeys([".tex", ".latex", ".ltx", ".rnw"], "latex"),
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


def format_of(path: str) -> str:
    """The format that its name promises.

    >>> format_of("ders.Rmd"), format_of("tablo.txt"), format_of("tablo")
    ('markdown', 'text', 'text')
    """
    return FORMAT_BY_ENDING.get(ending_of(path), "text")


def format_to_write(path: str) -> str:
    """Raise if the name promises what no format gives."""
    ending = ending_of(path)
    if advice := ADVICE_BY_ENDING.get(ending):
        raise UsageError(f"cannot write {path}: kayip makes no {ending} file: {advice}")
    return format_of(path)
