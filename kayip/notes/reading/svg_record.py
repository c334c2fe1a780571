"""What an SVG file carries besides its drawing, so that `update` can draw it again."""

import re
from html import unescape
from typing import Optional
from unicodedata import normalize

from ...report.drawing.svg import OPENING
from .checksums import checksum_of

RECORD_ATTRIBUTE = "data-kayip-arguments"  # the words of the command that drew it
CHECKSUM_ATTRIBUTE = "data-kayip-checksum"  # of the drawing, and not of the record


def root_attribute(svg: str, name: str) -> Optional[str]:
    root = re.search(r"<svg\s[^<>]*", svg)
    attribute = re.search(rf'\s{name}="([^"]*)"', root[0]) if root else None
    return unescape(attribute[1]) if attribute else None


def record_in(svg: str) -> Optional[str]:
    return root_attribute(svg, RECORD_ATTRIBUTE)


def checksum_in(svg: str) -> Optional[str]:
    return root_attribute(svg, CHECKSUM_ATTRIBUTE)


def drawing_in(svg: str) -> str:
    """Without the record and the checksum."""
    ours = f' ({RECORD_ATTRIBUTE}|{CHECKSUM_ATTRIBUTE})="[^"]*"'
    return re.sub(ours, "", normalize("NFC", svg))


def checksum_of_drawing(svg: str) -> str:
    return checksum_of(drawing_in(svg).split())


def is_as_kayip_saves_it(svg: str) -> bool:
    """A drawing program writes the start of a recorded figure in its own way."""
    return svg.startswith(f"{OPENING} {RECORD_ATTRIBUTE}=")


def is_edited(svg: str) -> bool:
    """Whether kayip drew it, and it has changed since."""
    record, checksum = record_in(svg), checksum_in(svg)
    if checksum is not None:
        return checksum != checksum_of_drawing(svg)
    return record is not None and not is_as_kayip_saves_it(svg)
