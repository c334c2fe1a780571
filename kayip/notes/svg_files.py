"""What an SVG file carries besides its drawing, so that `update` can draw it again."""

import re
from html import escape, unescape
from typing import Optional

from ..report.drawing.svg import OPENING

RECORD = "data-kayip-arguments"  # the words of the command that drew it


def record_in(svg: str) -> Optional[str]:
    """That of its outermost element."""
    root = re.search(r"<svg\s[^<>]*", svg)
    record = re.search(rf'\s{RECORD}="([^"]*)"', root[0]) if root else None
    return unescape(record[1]) if record else None


def drawing_in(svg: str) -> str:
    return re.sub(f' {RECORD}="[^"]*"', "", svg, count=1)


def svg_file(drawing: str, record: Optional[str]) -> str:
    attribute = f' {RECORD}="{escape(record)}"' if record else ""
    return OPENING + attribute + drawing.removeprefix(OPENING)
