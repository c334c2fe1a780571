"""A figure's shapes, written as TikZ.

The code has no `=`, `:` or `!`, which Turkish babel would take for shorthands.
"""

from itertools import groupby

from ..formats import LATEX
from .figure import BLACK, Figure, Pen
from .layout import FONT, HEIGHT, WIDTH, Shape, Text, layout

PT = 10 / FONT  # points in a pixel, before the picture is scaled
WIDEST = "370pt"  # at which it is still low enough for a 16:9 slide with a title
SIDES = {"start": ",left", "middle": "", "end": ",right"}


def pen_of(shape: Shape) -> Pen:
    return Pen() if isinstance(shape, Text) else shape.pen


def take_up(pen: Pen) -> str:
    dash = "".join(f"{{{length * PT:g}pt}}" for length in pen.dash)
    colours = "".join(
        rf"\definecolor{{kayip}}{{HTML}}{{{colour[1:].upper()}}}\pgfset{use}color{{kayip}}"
        for use, colour in (("stroke", pen.colour), ("fill", pen.fill or BLACK))
    )
    return (
        rf"{colours}\pgfsetlinewidth{{{pen.width * PT:g}pt}}\pgfsetdash{{{dash}}}{{0pt}}"
    )


def drawn(shape: Shape) -> str:
    if isinstance(shape, Text):
        return (
            rf"{{\pgftransformshift{{\pgfpointxy{{{shape.x:.1f}}}{{{shape.y:.1f}}}}}"
            rf"\pgftransformscale{{{shape.size / FONT:.2f}}}"
            rf"\pgftext[base{SIDES[shape.anchor]}]{{{shape.words.translate(LATEX)}}}}}"
        )
    path = " -- ".join(f"({x:.1f},{y:.1f})" for x, y in shape.points)
    command = r"\filldraw" if shape.closed and shape.pen.fill else r"\draw"
    return f"{command} {path}{' -- cycle' if shape.closed else ''};"


def tikz(figure: Figure, comma: bool) -> str:
    lines = [
        r"% needs \usepackage{tikz}",
        r"\begin{center}\normalfont\sffamily\fontsize{10}{12}\selectfont",
        rf"\ifdim\linewidth>{WIDEST} \linewidth{WIDEST}\fi",
        rf"\resizebox{{\linewidth}}{{{HEIGHT / WIDTH:.3f}\linewidth}}{{%",
        r"\begin{tikzpicture}\pgfsetroundjoin",
        rf"\pgfsetxvec{{\pgfpoint{{{PT}pt}}{{0pt}}}}\pgfsetyvec{{\pgfpoint{{0pt}}{{-{PT}pt}}}}",
        rf"\useasboundingbox (0,0) rectangle ({WIDTH},{HEIGHT});",
    ]
    for pen, shapes in groupby(layout(figure, comma), key=pen_of):
        lines += [take_up(pen), *map(drawn, shapes)]
    return "\n".join([*lines, r"\end{tikzpicture}}", r"\end{center}"]) + "\n"
