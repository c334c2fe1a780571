"""The parts of a page that LaTeX sets as one box, which cannot run over a page's end."""

import re
from typing import NamedTuple

BOX_EDGE = re.compile(
    r"""\\ (?P<edge> begin | end ) [ ]*
    \{ (?P<name> (?: sideways | wrap | sub )? (?: table | figure ) \*? | minipage ) \}""",
    re.VERBOSE,
)


class Box(NamedTuple):
    name: str  # of its environment
    extent: range


def boxes_in(visible: str) -> list[Box]:
    """Each that is both opened and closed."""
    boxes = []
    starts: dict[str, list[int]] = {}  # of those that are still open, by name
    for found in BOX_EDGE.finditer(visible):
        name = found["name"]
        if found["edge"] == "begin":
            starts.setdefault(name, []).append(found.start())
        elif starts.get(name):
            boxes.append(Box(name, range(starts[name].pop(), found.end())))
    return boxes
