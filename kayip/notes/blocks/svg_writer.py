"""A drawing as an SVG file, with the record and the checksum that `update` reads."""

from html import escape
from typing import Optional

from ...report.drawing.svg import OPENING
from ..reading.svg_record import CHECKSUM_ATTRIBUTE, RECORD_ATTRIBUTE, checksum_of_drawing


def svg_file(drawing: str, record: Optional[str]) -> str:
    attributes = f' {RECORD_ATTRIBUTE}="{escape(record)}"' if record else ""
    attributes += f' {CHECKSUM_ATTRIBUTE}="{checksum_of_drawing(drawing)}"'
    return OPENING + attributes + drawing.removeprefix(OPENING)
