"""A figure's shapes, written as TikZ.

The code has no `=`, `:` or `!`, which Turkish babel would take for shorthands.
"""

from itertools import groupby

from ..latex import escape_latex
from .figure import Figure
from .layout import lay_out
from .pens import BLACK, Pen
from .shapes import FONT, Shape, Stroke, Text

PT = 10 / FONT  # points in a pixel, before the picture is scaled
SLIDE_HEIGHT = 202  # points that a 16:9 frame has left, after a title and one more line
TALLEST = 720  # pixels: a taller figure is for a page, and is not scaled for a slide
ANCHORS = {"start": ",left", "middle": "", "end": ",right"}


def pen_of(shape: Shape) -> Pen:
    return Pen(shape.colour, fill=shape.colour) if isinstance(shape, Text) else shape.pen


def pen_commands(pen: Pen) -> str:
    dash = "".join(f"{{{length * PT:g}pt}}" for length in pen.dash)
    colours = "".join(
        rf"\definecolor{{kayip}}{{HTML}}{{{colour[1:].upper()}}}\pgfset{use}color{{kayip}}"
        for use, colour in (("stroke", pen.colour), ("fill", pen.fill or BLACK))
    )
    return (
        rf"{colours}\pgfsetlinewidth{{{pen.width * PT:g}pt}}\pgfsetdash{{{dash}}}{{0pt}}"
    )


def text_command(text: Text) -> str:
    style = r"\color{kayip}\bfseries " if text.bold else r"\color{kayip}"
    return (
        rf"{{\pgftransformshift{{\pgfpointxy{{{text.x:.1f}}}{{{text.y:.1f}}}}}"
        rf"\pgftransformscale{{{text.size / FONT:.2f}}}"
        rf"\pgftext[base{ANCHORS[text.anchor]}]{{{style}{escape_latex(text.words)}}}}}"
    )


def stroke_command(stroke: Stroke) -> str:
    path = " -- ".join(f"({x:.1f},{y:.1f})" for x, y in stroke.points)
    command = r"\filldraw" if stroke.closed and stroke.pen.fill else r"\draw"
    return f"{command} {path}{' -- cycle' if stroke.closed else ''};"


def tikz(figure: Figure, comma: bool) -> str:
    width, height, shapes = lay_out(figure, comma)
    widest = f"{width * min(PT, SLIDE_HEIGHT / min(height, TALLEST)):.0f}pt"
    lines = [
        r"% needs \usepackage{tikz}",
        r"\begin{center}\normalfont\sffamily\fontsize{10}{12}\selectfont",
        rf"\ifdim\linewidth>{widest} \linewidth{widest}\fi",
        rf"\resizebox{{\linewidth}}{{{height / width:.3f}\linewidth}}{{%",
        r"\begin{tikzpicture}\pgfsetroundjoin",
        rf"\pgfsetxvec{{\pgfpoint{{{PT}pt}}{{0pt}}}}\pgfsetyvec{{\pgfpoint{{0pt}}{{-{PT}pt}}}}",
        rf"\useasboundingbox (0,0) rectangle ({width},{height:g});",
    ]
    for pen, group in groupby(shapes, key=pen_of):
        lines.append(pen_commands(pen))
        for shape in group:
            if isinstance(shape, Text):
                lines.append(text_command(shape))
            else:
                lines.append(stroke_command(shape))
    return "\n".join([*lines, r"\end{tikzpicture}}", r"\end{center}"]) + "\n"
