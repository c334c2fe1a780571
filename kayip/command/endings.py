"""A note for an output file whose name promises what it does not hold."""

import os
from typing import Optional

from .options import FORMATS

FORMAT_BY_ENDING = {
    **{name: name for name in FORMATS if name != "text"},
    **{"md": "markdown", "tex": "latex", "htm": "html"},
}
FOR_A_PICTURE = "save --format svg, and convert that to PNG with rsvg-convert"
FOR_A_DOCUMENT = "save --format markdown, and convert that with pandoc"
FOR_A_SPREADSHEET = "save --format csv, and open that"
ADVICE_BY_ENDING = {  # for the kinds of file that kayip cannot write
    **dict.fromkeys(["png", "jpg", "jpeg", "gif", "webp"], FOR_A_PICTURE),
    **dict.fromkeys(["doc", "docx", "odt", "pptx"], FOR_A_DOCUMENT),
    **dict.fromkeys(["xls", "xlsx", "ods"], FOR_A_SPREADSHEET),
    "pdf": "save --format html, and print that to PDF from a browser",
}


def ending_notes(path: str, chosen_format: Optional[str]) -> list[str]:
    ending = os.path.splitext(path)[1][1:].lower()
    held = "plain text" if chosen_format in (None, "text") else chosen_format
    if advice := ADVICE_BY_ENDING.get(ending):
        return [f"{path} holds {held}, as kayip writes no .{ending} file: {advice}"]
    if not chosen_format and (meant := FORMAT_BY_ENDING.get(ending)):
        return [f"{path} holds {held}: for {meant}, add --format {meant}"]
    return []
