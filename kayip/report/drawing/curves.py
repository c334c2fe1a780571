"""Lines for panels that follow runs, epoch by epoch."""

from collections.abc import Iterable, Mapping, Sequence
from math import fsum

from .axes import round_ticks
from .figure import Line
from .pens import DASHES, WHITE, Pen, faint

Curve = Mapping[int, float]  # a height at each epoch, in rising order
MOST_RUNS = 3  # more than these are drawn as their mean and their extremes


def epoch_ticks(first: int, last: int, marked: Sequence[int]) -> dict[float, str]:
    if first == last:  # an axis needs two ends
        first -= 1
    inner: Iterable[float] = marked
    if len(marked) < 3:
        inner = (n for n in round_ticks([first, last], most=5) if first < n < last)
    return {tick: f"{tick:.0f}" for tick in (last, first, *marked, *inner)}


def epoch_line(label: str, pen: Pen, curve: Curve, marked: Iterable[int]) -> Line:
    return Line(label, pen, list(curve.items()), [(n, curve[n]) for n in marked])


def run_pen(pen: Pen, run: int) -> Pen:
    """The loss's colour and mark, with the run's dash and fill."""
    fills = pen.fill, WHITE, "#bbbbbb"
    return pen._replace(dash=DASHES[run - 1], fill=fills[run - 1])


def mean_and_extremes(
    label: str, pen: Pen, curves: Sequence[Curve], marked: Iterable[int]
) -> list[Line]:
    heights = {epoch: [curve[epoch] for curve in curves] for epoch in curves[0]}
    lowest = {epoch: min(ys) for epoch, ys in heights.items()}
    highest = {epoch: max(ys) for epoch, ys in heights.items()}
    mean = {epoch: fsum(ys) / len(ys) for epoch, ys in heights.items()}
    thin = faint(pen)._replace(dash=pen.dash)
    return [
        epoch_line("", thin, lowest, ()),
        epoch_line("", thin, highest, ()),
        epoch_line(label, pen, mean, marked),
    ]


def summary_heading(runs: int) -> str:
    return f"{runs} koşumun ortalaması ve uçları"


def loss_heading(name: str, runs: int) -> str:
    return name if runs <= MOST_RUNS else f"{name}, {summary_heading(runs)}"
