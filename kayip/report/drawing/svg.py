"""A figure's shapes, written as SVG."""

from html import escape

from .figure import Figure
from .layout import SCREEN, lay_out
from .shapes import Stroke, Text

# `update` knows its own files by this, so it is part of the stored format.
OPENING = '<svg xmlns="http://www.w3.org/2000/svg"'


def text_element(text: Text) -> str:
    weight = ' font-weight="bold"' if text.bold else ""
    return (
        f'<text x="{text.x:.1f}" y="{text.y:.1f}" text-anchor="{text.anchor}" '
        f'font-size="{text.size:.3g}" fill="{text.colour}"{weight}>'
        f"{escape(text.words)}</text>"
    )


def stroke_element(stroke: Stroke) -> str:
    pen, points, closed = stroke
    return (
        f"<{'polygon' if closed else 'polyline'} "
        f'points="{" ".join(f"{x:.1f},{y:.1f}" for x, y in points)}" '
        f'fill="{pen.fill if closed and pen.fill else "none"}" stroke="{pen.colour}" '
        f'stroke-width="{pen.width}" '
        f'stroke-dasharray="{" ".join(map(str, pen.dash)) or "none"}"/>'
    )


def svg(figure: Figure, comma: bool) -> str:
    """As wide as a screen's figure, so one panel comes out larger."""
    width, height, shapes = lay_out(figure, comma)
    zoom = SCREEN[0] / width
    lines = [
        f'{OPENING} width="{width * zoom:.0f}" height="{height * zoom:.0f}" '
        f'viewBox="0 0 {width} {height:g}" style="max-width:100%;height:auto" role="img" '
        'font-family="Arial, Helvetica, sans-serif" stroke-linejoin="round">',
        f"<title>{escape(figure.description())}</title>",
        *(text_element(s) if isinstance(s, Text) else stroke_element(s) for s in shapes),
        "</svg>",
    ]
    return "\n".join(lines) + "\n"
