"""The two kinds of mark, which everything else passes around."""

from collections.abc import Sequence
from typing import NamedTuple, Optional, Union

from ...report.excerpt import Excerpt
from ...report.request import Request
from .captions import Caption
from .percent_signs import Sign


class Block(NamedTuple):
    """A table, a figure or code between two markers, or a whole SVG file."""

    line: int
    start: int  # the place in the text of what lies between the markers
    end: int  # at the closing marker, or at a caption just before it
    extents: Sequence[range]  # of its two markers, or in an SVG file of everything
    request: Union[Request, Excerpt]
    style: str  # "markdown", "latex" or "svg"
    indent: str = ""
    caption: Optional[Caption] = None
    id: Optional[str] = None
    checksum: Optional[str] = None  # of its content, as `update` last wrote it


class Value(NamedTuple):
    """A marked number in a sentence."""

    line: int
    start: int  # of the number
    end: int
    extents: Sequence[range]  # one, of the whole mark
    name: str
    sign: Sign


Mark = Union[Block, Value]
