"""A figure's shapes, written as SVG."""

import re
from html import escape

from .figure import Figure
from .layout import HEIGHT, WIDTH, Shape, Text, layout

# `update` knows its own files by these two, so they are part of the stored format.
OPENING, RECORD = '<svg xmlns="http://www.w3.org/2000/svg"', "data-kayip-arguments"


def element(shape: Shape) -> str:
    if isinstance(shape, Text):
        words = escape(re.sub(r"(?<!\w)-(?=\d)", "−", shape.words))
        return (
            f'<text x="{shape.x:.1f}" y="{shape.y:.1f}" text-anchor="{shape.anchor}" '
            f'font-size="{shape.size:.3g}">{words}</text>'
        )
    pen, points, closed = shape
    return (
        f"<{'polygon' if closed else 'polyline'} "
        f'points="{" ".join(f"{x:.1f},{y:.1f}" for x, y in points)}" '
        f'fill="{pen.fill if closed and pen.fill else "none"}" stroke="{pen.colour}" '
        f'stroke-width="{pen.width}" '
        f'stroke-dasharray="{" ".join(map(str, pen.dash)) or "none"}"/>'
    )


def svg(figure: Figure, comma: bool) -> str:
    record = f' {RECORD}="{escape(figure.arguments)}"' if figure.arguments else ""
    lines = [
        f'{OPENING}{record} width="{WIDTH}" height="{HEIGHT}" '
        f'viewBox="0 0 {WIDTH} {HEIGHT}" style="max-width:100%;height:auto" role="img" '
        'font-family="Arial, Helvetica, sans-serif" stroke-linejoin="round">',
        f"<title>{escape(figure.title)}</title>",
        '<rect width="100%" height="100%" fill="white"/>',
        *map(element, layout(figure, comma)),
        "</svg>",
    ]
    return "\n".join(lines) + "\n"
